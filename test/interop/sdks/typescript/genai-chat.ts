import { GoogleGenAI, Type } from '@google/genai';

const parameters = { type: Type.OBJECT, properties: { city: { type: Type.STRING } } };
const chat = new GoogleGenAI({}).chats.create({
  model: 'gemini-2.5-flash',
  config: {
    systemInstruction: 'Be brief.',
    tools: [{ functionDeclarations: [{ name: 'predict', parameters }] }],
    topK: 5,
    thinkingConfig: { includeThoughts: true },
  },
});
const {
  responseId,
  functionCalls = [],
  usageMetadata,
} = await chat.sendMessage({ message: '北京 or Oslo?' });
console.log(JSON.stringify({ responseId, functionCalls, usageMetadata }));
const message = functionCalls.map(({ id, name, args }) => ({
  functionResponse: { id, name, response: { output: `Sunny in ${args?.city}` } },
}));
for await (const chunk of await chat.sendMessageStream({ message }))
  console.log(JSON.stringify(chunk.candidates));

// A script on the bare SDK whose tool is a sub-agent, and the replies that it gets.
import { setTimeout as sleep } from 'node:timers/promises';
import { asks, says } from './endpoint';

export const TEAM = `import OpenAI from "openai";

const client = new OpenAI();
const offer = (name: string, description: string) => ({
  type: "function" as const,
  function: { name, description, parameters: { type: "object", properties: { city: { type: "string" } } } },
});

async function agent(question: string, tool: ReturnType<typeof offer>, run: (city: string) => unknown) {
  const messages: OpenAI.ChatCompletionMessageParam[] = [{ role: "user", content: question }];
  for (;;) {
    const stream = client.chat.completions.stream({ model: "gpt-4o", messages, tools: [tool] });
    const reply = await stream.finalMessage();
    if (!reply.tool_calls?.length) return reply.content;
    messages.push(reply);
    const results = reply.tool_calls.map(async ({ id, function: called }) => {
      const content = String(await run(JSON.parse(called.arguments).city));
      messages.push({ role: "tool", tool_call_id: id, content });
    });
    await Promise.all(results);
  }
}

const measure = (city: string) => (console.log("MEASURED", city), "\\x1b[32m3 °C in " + city + "\\x1b[0m");
const forecaster = (city: string) => agent("Forecast for " + city, offer("measure", "Reads a city's thermometer."), measure);
console.log(await agent("Oslo or Lima?", offer("forecaster", "Asks the forecaster about a city."), forecaster));
`;

export async function teamReplies({ body: { messages, tools } }) {
  const { name } = tools[0].function;
  const city = messages[0].content.split(' ').at(-1);
  // Long enough for the two forecasters' requests to overlap.
  await sleep(city === 'Oslo' ? 300 : 500);
  if (messages.length > 1) return says(name === 'measure' ? `It is cold in ${city}.` : 'Both are cold.');
  return asks((name === 'measure' ? [city] : ['Oslo', 'Lima']).map((city) => ({ name, args: { city } })));
}

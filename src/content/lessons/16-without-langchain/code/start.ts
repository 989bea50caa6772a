import OpenAI from "openai";

// Invented sample data, in °C.
const ROOMS: Record<string, number> = {
  kitchen: 23, cellar: 12,
};

function getTemperature({ room }: { room: string }) {
  return `${ROOMS[room]} °C`;
}

const TOOL: OpenAI.ChatCompletionTool = {
  type: "function",
  function: {
    name: "get_temperature",
    description: "Read the thermometer in one room.",
    parameters: {
      $schema: "https://json-schema.org/draft/2020-12/schema",
      type: "object",
      properties: {
        room: {
          type: "string",
          description: "The room's name",
        },
      },
      required: ["room"],
      additionalProperties: false,
    },
  },
};

const client = new OpenAI();
const question = "How warm are the kitchen and the cellar?";
const messages: OpenAI.ChatCompletionMessageParam[] = [
  { role: "user", content: question },
];

while (true) {
  const response = await client.chat.completions.create({
    model: "any",
    messages,
    tools: [TOOL],
    stream: false,
  });
  const reply = response.choices[0].message;
  messages.push(reply);
  if (!reply.tool_calls?.length) break;
  for (const call of reply.tool_calls) {
    if (call.type !== "function") continue;
    const args = JSON.parse(call.function.arguments);
    const result = getTemperature(args);
    console.log(call.id, result);
    // Add the result here.
  }
}
console.log(messages.at(-1)?.content);

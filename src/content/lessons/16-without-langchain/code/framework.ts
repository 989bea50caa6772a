import {
  type BaseMessage,
  HumanMessage,
} from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { ChatOpenAI } from "@langchain/openai";
import { z } from "zod";

// Invented sample data, in °C.
const ROOMS: Record<string, number> = {
  kitchen: 23, cellar: 12,
};

const getTemperature = tool(
  ({ room }) => `${ROOMS[room]} °C`,
  {
    name: "get_temperature",
    description: "Read the thermometer in one room.",
    schema: z.object({
      room: z.string().describe("The room's name"),
    }),
  },
);

const llm = new ChatOpenAI({ model: "any" });
const model = llm.bindTools([getTemperature]);
const question = "How warm are the kitchen and the cellar?";
const messages: BaseMessage[] = [new HumanMessage(question)];

while (true) {
  const reply = await model.invoke(messages);
  messages.push(reply);
  if (!reply.tool_calls?.length) break;
  for (const call of reply.tool_calls) {
    messages.push(await getTemperature.invoke(call));
  }
}
console.log(messages.at(-1)?.content);

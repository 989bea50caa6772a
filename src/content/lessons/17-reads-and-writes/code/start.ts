import { tool } from "@langchain/core/tools";
import { z } from "zod";

// Invented sample data, in °C.
export const getTemperature = tool(
  ({ room }) => `Room ${room} is at 21 °C.`,
  {
    name: "get_temperature",
    description: "Read the thermometer in one room.",
    schema: z.object({
      room: z.number().describe("The room's number"),
    }),
  },
);

import { tool } from "@langchain/core/tools";
import { z } from "zod";

// Sample data. Change a number and ask again.
const cities = new Map([["Beijing", 21], ["Oslo", 3]]);

export const getWeather = tool(
  async ({ city }) => {
    const c = cities.get(city);
    if (c === undefined) throw new Error("Unknown city");
    return `${c} °C in ${city}`;
  },
  {
    name: "get_weather",
    description: "Get the current temperature in one city.",
    schema: z.object({
      city: z.string().describe("The city's name in English"),
    }),
  },
);

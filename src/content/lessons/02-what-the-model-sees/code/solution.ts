import { tool } from "@langchain/core/tools";
import { z } from "zod";

export const quotePostage = tool(
  async ({ weight }) => {
    // The weight is in grams.
    const price = 3 + Math.ceil(weight / 500);
    return `$${price}`;
  },
  {
    name: "quote_postage",
    description: "Get the price of posting one parcel.",
    schema: z.object({
      weight: z.number().describe("The parcel's weight in grams"),
    }),
  },
);

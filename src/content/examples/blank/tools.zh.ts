import { tool } from "@langchain/core/tools";
import { z } from "zod";

export const add = tool(({ a, b }) => a + b, {
  name: "add",
  description: "计算两个数的和。",
  schema: z.object({
    a: z.number().describe("第一个数"),
    b: z.number().describe("第二个数"),
  }),
});

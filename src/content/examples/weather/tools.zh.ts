import { tool } from "@langchain/core/tools";
import { z } from "zod";

// 示例数据。改一个数字，再问一次试试。
const cities = new Map([["北京", 21], ["奥斯陆", 3]]);

export const getWeather = tool(
  async ({ city }) => {
    const c = cities.get(city);
    if (c === undefined) throw new Error("没有这个城市");
    return `${city} ${c} °C`;
  },
  {
    name: "get_weather",
    description: "查询一个城市当前的气温。",
    schema: z.object({
      city: z.string().describe("城市的中文名称"),
    }),
  },
);

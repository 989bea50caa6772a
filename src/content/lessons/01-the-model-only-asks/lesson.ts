import { resultsOf } from '../seen';
import type { LessonSource } from '../lesson';

const TOOL = 'count_stock';

export default {
  chinese: {
    'Invented data. No model could know it.': '虚构的数据，哪个模型都不可能知道。',
    'Count how many of one item the shop has.': '查询店里某种商品还剩多少。',
    'Such as umbrella or scarf': '商品名，如雨伞、围巾',
    umbrella: '雨伞',
    scarf: '围巾',
  },
  plan: ({ say, data, byCode, unlessFailed }) => ({
    title: say('The model only asks', '模型只会提请求'),
    summary: say('Define, bind, execute, feed back.', '定义、绑定、执行、回传。'),
    task: say(
      'The tool is defined, but not bound. Bind it, then press **Step** until there is an answer. Watch who does what.',
      '工具已经定义好，但还没有绑定。先绑定它，再一次次点**单步**，直到得出回答。留意每一步是谁做的。',
    ),
    goals: [
      {
        text: say(
          `Switch on [${TOOL}](tool:${TOOL}) to bind it`,
          `打开 [${TOOL}](tool:${TOOL}) 的开关，完成绑定`,
        ),
        check: ({ tool }) => tool(TOOL)?.isBound === true,
      },
      {
        text: say('The model asks for it', '模型请求调用它'),
        check: ({ runs, run }) =>
          runs.some(({ calls }) => calls.some(({ name }) => name === TOOL)) ||
          (run?.answer !== undefined &&
            say('That reply asked for no tool. Ask again.', '这次回复没有请求任何工具，请再问一次。')),
      },
      {
        text: say('Your app runs it', '你的应用执行它'),
        check: ({ runs }) => runs.some((run) => resultsOf(run, TOOL).length > 0),
      },
      {
        text: say('The model gets the result, and answers', '模型拿到结果，给出回答'),
        check: ({ runs }) => runs.some((run) => resultsOf(run, TOOL).length > 0 && !!run.answer),
      },
    ],
    hints: [
      say(
        `The switch is at the top right of [the tool’s card](tool:${TOOL}), under the code.`,
        `开关在代码下方[工具卡片](tool:${TOOL})的右上角。`,
      ),
      say(
        '**Step** is under the question. Each press does one thing, and the button says what comes next.',
        '**单步**按钮在问题下方。每点一次只做一件事，按钮上会写明下一步是什么。',
      ),
    ],
    takeaway: say(
      'One question took two requests. The model never touched the tool: your app did.',
      '一个问题，发了两次请求。模型自始至终没有碰过工具，动手的是你的应用。',
    ),
    lines: { body: byCode('stock.get(', 'STOCK.get(') },
    isRight: ({ answer = '' }) => answer.includes('17') && /umbrella|伞/i.test(answer),
    question: data('How many umbrellas are left in the shop?', '店里还剩多少把雨伞？'),
    replies: [
      {
        calls: [{ name: TOOL, args: { item: data('umbrella', '雨伞') } }],
        instead: [
          {
            ifNoTool: TOOL,
            content: data('I have no way to see the shop’s stock.', '我没有办法查看店里的库存。'),
          },
        ],
      },
      unlessFailed(1, {
        content: data('The shop has {{result 1}} umbrellas left.', '店里还剩 {{result 1}} 把雨伞。'),
      }),
    ],
    start: { settings: { disabledTools: [TOOL] } },
    solution: { settings: { disabledTools: [] } },
  }),
} satisfies LessonSource;

import { resultsOf, textOf } from '../seen';
import type { LessonSource } from '../lesson';

const TOOLS = ['double', 'halve', 'square', 'negate'];

export default {
  chinese: {
    'Any number': '任意一个数',
    'Wrap a function.': '包装函数。',
    'Build a structured tool. This one is async.': '构造结构化工具。这个是异步的。',
    'Write a subclass.': '写一个子类。',
    'Convert a runnable.': '转换 Runnable。',
    'Multiply a number by two.': '计算一个数的两倍是多少。',
    'Divide a number into two equal parts.': '把给定的数除以二，得到一半。',
    'Raise a number to the second power.': '求平方，也就是让它乘以自己。',
    'Change the sign of a number.': '改变正负号，返回相反数。',
    'Cannot square ${n} yet': '还不会求 ${n} 的平方',
    'Cannot square {n} yet': '还不会求 {n} 的平方',
    'Arguments in, a bare value out.': '传入参数，得到返回值本身。',
    'A tool call in, a ToolMessage out.': '传入工具调用，得到 ToolMessage。',
  },
  plan({ say, data, byCode, unlessFailed }) {
    const method = byCode('_call', '_run');
    return {
      title: say('Four ways to make a tool', '创建工具的四种写法'),
      summary: say('Function, structured tool, subclass, runnable.', '函数、结构化工具、子类、Runnable。'),
      task: say(
        'The subclass is unfinished. Write [its method](line:method), then send the question.',
        '子类还没写完。补全[它的方法](line:method)，然后发送问题。',
      ),
      goals: [
        {
          text: say('[square](tool:square) squares any number', '[square](tool:square) 能求任意数的平方'),
          async check({ call }) {
            for (const n of [6, -1.5]) {
              const outcome = await call('square', { n });
              if ('failure' in outcome) return false;
              if (Number(textOf(outcome)) === n * n) continue;
              return say(
                `For ${n} it should return just the number ${n * n}.`,
                `传入 ${n} 时，它应该只返回 ${n * n} 这个数。`,
              );
            }
            return true;
          },
        },
        {
          text: say('The model gets a result from all four', '模型拿到全部四个工具的结果'),
          check({ runs, run }) {
            const lacking = TOOLS.filter((name) => !runs.some((each) => resultsOf(each, name).length));
            return (
              !lacking.length ||
              (run?.answer !== undefined &&
                say(
                  `There is no result from \`${lacking[0]}\` yet. Ask again.`,
                  `还没有拿到 \`${lacking[0]}\` 的结果，请再问一次。`,
                ))
            );
          },
        },
      ],
      hints: [
        say(
          `In a subclass, \`${method}\` is the tool’s body. What it returns is the result.`,
          `在子类里，\`${method}\` 就是工具的函数体，它返回什么，结果就是什么。`,
        ),
        say(
          'Replace [the line that fails](line:failing) with `return n * n`.',
          '把[抛出错误的那一行](line:failing)换成 `return n * n`。',
        ),
      ],
      takeaway: say(
        'In [the request](view:request), all four have the same shape. A model cannot tell how a tool was made, so use the simplest way.',
        '在[请求](view:request)里，四个工具的格式一模一样。模型分不出它们是怎么写的，所以挑最简单的写法就好。',
      ),
      lines: {
        wrap: byCode('double = tool(', '@tool('),
        structured: 'halve = ',
        subclass: 'class Square',
        runnable: byCode('.asTool(', '.as_tool('),
        method: `${method}(`,
        failing: byCode('throw new', 'raise Not'),
        arguments: byCode('invoke({ n', 'invoke({"n"'),
        call: '"tool_call"',
      },
      question: data(
        'Use your tools to double, halve, square and negate 6.',
        '请用工具分别算出 6 的两倍、一半、平方和相反数。',
      ),
      isRight: ({ calls }) =>
        TOOLS.every((tool) => calls.some(({ name, args }) => name === tool && args?.n === 6)),
      replies: [
        { calls: TOOLS.map((name) => ({ name, args: { n: 6 } })) },
        unlessFailed(3, {
          content: data(
            'Doubled {{result 1}}, halved {{result 2}}, squared {{result 3}}, negated {{result 4}}.',
            '两倍是 {{result 1}}，一半是 {{result 2}}，平方是 {{result 3}}，相反数是 {{result 4}}。',
          ),
        }),
      ],
    };
  },
} satisfies LessonSource;

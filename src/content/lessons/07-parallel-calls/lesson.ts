import { textOf, type Run, type Seen } from '../seen';
import type { Call } from '../../../kernel/step';
import { requestsOn } from '../../../kernel/stored-request';
import { THERMOMETER } from '../phrases';
import type { LessonSource } from '../lesson';

const TOOL = 'get_temperature';
const ROOMS = [101, 102, 103];
const QUESTION = ['How warm are rooms 101, 102 and 103?', '101、102 和 103 房间各是多少度？'] as const;

const ownRuns = ({ runs }: Seen): Run[] =>
  runs.filter(({ replies, calls }) => calls.length && replies.every(({ byScript }) => byScript));

/** The trace also draws a result that the script never sent, so this reads the requests themselves. */
function unanswered({ path, replies }: Run, { decode }: Seen): Call[] {
  const requests = requestsOn(path);
  return replies.flatMap(({ calls }, index) => {
    const sent = requests.get(replies[index + 1]?.id ?? '');
    const ids = (sent ? decode(sent).messages : []).map(
      (message) => message.role === 'tool' && message.callId,
    );
    return calls.filter(({ id }) => !ids.includes(id));
  });
}

export default {
  file: 'main',
  chinese: { ...THERMOMETER, [QUESTION[0]]: QUESTION[1] },
  plan: ({ say, data, byCode }) => ({
    title: say('Parallel calls', '并行调用'),
    summary: say(
      'Several calls in one reply, each answered by its id.',
      '一条回复多个调用，结果靠 id 对应。',
    ),
    task: say(
      'Fix [the loop](line:loop), and press **Run script** again.',
      '修好[这个循环](line:loop)，再点一次**运行脚本**。',
    ),
    goals: [
      {
        text: say('Run the file’s own loop', '运行文件里的循环'),
        check: (seen) =>
          ownRuns(seen).length > 0 ||
          (!!seen.run?.answer &&
            seen.printed === undefined &&
            say(
              '**Send** uses the page’s loop. Press **Run script**, above the code, to use this file’s.',
              '**发送**用的是页面自带的循环。要运行这个文件里的循环，请点代码上方的**运行脚本**。',
            )),
      },
      {
        text: say('The next request answers every call', '下一次请求带上了每个调用的结果'),
        check(seen) {
          const run = ownRuns(seen).at(-1);
          if (!run) return false;
          const [missing, all] = [unanswered(run, seen).length, run.calls.length];
          return (
            !missing ||
            say(
              `The model got a result for ${all - missing} of its ${all} calls.`,
              `模型发起了 ${all} 个调用，只收到 ${all - missing} 个结果。`,
            )
          );
        },
      },
      {
        text: say('Each result goes with the right id', '每个结果都对应正确的 id'),
        async check(seen) {
          const run = ownRuns(seen).at(-1);
          if (!run || unanswered(run, seen).length) return false;
          for (const { name, args = {}, argsText, result } of run.calls) {
            const right = textOf(await seen.call(name, args));
            if (right && result?.content.includes(right)) continue;
            return say(
              `The result sent for \`${argsText}\` is not what the tool gives for it.`,
              `为 \`${argsText}\` 回传的结果，并不是工具对这组参数的返回值。`,
            );
          }
          return true;
        },
      },
    ],
    hints: [
      say(
        '`tool_calls` is a list, and `[0]` takes only the first.',
        '`tool_calls` 是一个列表，`[0]` 只取了第一个。',
      ),
      say(
        `Append a result inside ${byCode('`for (const call of reply.tool_calls)`', '`for call in reply.tool_calls:`')}, and ask the model again only after that loop.`,
        `在 ${byCode('`for (const call of reply.tool_calls)`', '`for call in reply.tool_calls:`')} 里逐个追加结果，等这个循环结束了再去问模型。`,
      ),
    ],
    takeaway: say(
      'One ToolMessage for every call, before the next request. Invoking a tool with the whole call copies the id for you.',
      '发下一次请求之前，每个调用都要有一条 ToolMessage。把整个调用传给工具的 `invoke`，id 就会自动带上。',
    ),
    lines: { loop: 'tool_calls[0]' },
    question: data(...QUESTION),
    replies: [
      {
        content: data('I will read all three thermometers.', '我来看看这三个房间的温度计。'),
        calls: ROOMS.map((room, index) => ({
          id: `call_${Math.min(index + 1, 2)}`,
          name: TOOL,
          args: { room },
        })),
      },
      {
        content: ROOMS.map((room, index) =>
          data(`- Room ${room}: {{result ${index + 1}}}`, `- ${room} 房间：{{result ${index + 1}}}`),
        ).join('\n'),
      },
    ],
    solution: { moves: [{ runScript: byCode('main.ts', 'main.py') }] },
  }),
} satisfies LessonSource;

import { dequal } from 'dequal/lite';
import { compareRequests, requestsOf } from '../compare-requests';
import type { LessonSource } from '../lesson';
import { lastRunOf, type Run, type Seen } from '../seen';

const TOOL = 'get_temperature';
const QUESTION = ['How warm are the kitchen and the cellar?', '厨房和地窖各是多少度？'] as const;

const firstReplyOf = ({ replies: [reply] }: Run): unknown => [
  reply?.content,
  reply?.calls.map(({ name, args }) => [name, args]),
];

export default {
  file: 'bare',
  given: ['framework'],
  chinese: {
    'Invented sample data, in °C.': '虚构的示例数据，单位是 °C。',
    'Read the thermometer in one room.': '读取某个房间的温度计。',
    "The room's name": '房间的名称',
    kitchen: '厨房',
    cellar: '地窖',
    'Add the result here.': '在这里追加结果。',
    [QUESTION[0]]: QUESTION[1],
  },
  plan({ say, data, byCode }) {
    const extension = byCode('ts', 'py');
    const [framework, bare] = [`framework.${extension}`, `bare.${extension}`];
    const missingLine = byCode(
      '`messages.push({ role: "tool", tool_call_id: call.id, content: result })`',
      '`messages.append({"role": "tool", "tool_call_id": call.id, "content": result})`',
    );

    /** True if the two runs' requests at this place are alike, and otherwise why not. */
    function isAlike(index: number, { runs, decode }: Seen): boolean | string {
      const [left, right] = [lastRunOf(runs, framework), lastRunOf(runs, bare)];
      if (!left || !right) return false;
      const [wanted, sent] = [requestsOf(left)[index], requestsOf(right)[index]];
      const number = index + 1;
      if (!wanted || !sent) {
        const file = wanted ? bare : framework;
        return say(
          `\`${file}\` did not get as far as request ${number}.`,
          `\`${file}\` 没有发出第 ${number} 次请求。`,
        );
      }
      if (wanted.url !== sent.url || wanted.body.model !== sent.body.model)
        return say(
          'The two runs asked different models. Run both files again.',
          '两次运行问的不是同一个模型，请把两个文件都再运行一次。',
        );
      if (index && !dequal(firstReplyOf(left), firstReplyOf(right)))
        return say(
          'The model replied differently in the two runs, so their histories differ. Run both files again, or use prepared replies.',
          '模型在两次运行里的回复不一样，历史自然也不同。请把两个文件都再运行一次，或者改用预设回复。',
        );

      const part = compareRequests([wanted, sent], decode).find(({ likeness }) => likeness === 'different');
      if (!part) return true;
      return part.values[1] === undefined
        ? say(
            `Request ${number} of \`${bare}\` lacks \`${part.name}\`. **Compare requests** shows what LangChain sent there.`,
            `\`${bare}\` 的第 ${number} 次请求缺少 \`${part.name}\`。点**对比请求**，看看 LangChain 在那里发了什么。`,
          )
        : say(
            `Request ${number} differs at \`${part.name}\`. **Compare requests** shows how.`,
            `第 ${number} 次请求的 \`${part.name}\` 不一样。点**对比请求**看看差在哪里。`,
          );
    }

    return {
      title: say('The same loop without LangChain', '不用 LangChain 的同一个循环'),
      summary: say('The plain openai package sends the same requests.', '直接用 openai 包，发出同样的请求。'),
      task: say(
        'Run both files, and press **Compare requests**. Then [finish the bare loop](line:result), and run it again.',
        '运行两个文件，点**对比请求**。然后[补全第二个循环](line:result)，再运行一次。',
      ),
      goals: [
        {
          text: say('Run both files', '运行两个文件'),
          check({ runs, run, printed }) {
            const [file, other] = [framework, bare].filter((each) => !lastRunOf(runs, each));
            if (!file) return true;
            if (!other) return say(`Now run \`${file}\`.`, `现在运行 \`${file}\`。`);
            return (
              !!run?.answer &&
              printed === undefined &&
              say(
                '**Send** uses the page’s loop. The buttons below run the files’ own.',
                '**发送**用的是页面自带的循环。要运行文件里的循环，请点下面的按钮。',
              )
            );
          },
        },
        {
          text: say('Their first requests are the same', '两边的第 1 次请求一致'),
          check: (seen) => isAlike(0, seen),
        },
        {
          text: say('Their second requests are the same', '两边的第 2 次请求一致'),
          check(seen) {
            const verdict = isAlike(1, seen);
            const sent = requestsOf(lastRunOf(seen.runs, bare))[1];
            if (verdict !== true || !sent) return verdict;
            return (
              seen.decode(sent).messages.some(({ role }) => role === 'tool') ||
              say('Neither second request holds a result.', '两边的第 2 次请求里都没有结果。')
            );
          },
        },
      ],
      hints: [
        say(
          `A ToolMessage is only ${byCode('an object', 'a dict')} with three keys. **Compare requests** shows LangChain’s, at \`messages[2]\`.`,
          `ToolMessage 不过是一个有三个键的${byCode('对象', '字典')}。点**对比请求**，\`messages[2]\` 就是 LangChain 发出的那一条。`,
        ),
        say(
          `Write ${missingLine} in [the inner loop](line:result).`,
          `在[内层循环](line:result)里写上 ${missingLine}。`,
        ),
      ],
      takeaway: say(
        'Both files ask the model the same thing. LangChain writes the schema, checks the arguments and copies the id, and the loop is the same.',
        '两个文件向模型发出的内容是一样的。LangChain 替你生成 schema、校验参数、带上 id，循环本身并没有变。',
      ),
      lines: {
        schema: byCode('const TOOL', 'TOOL = '),
        parse: 'call.function.arguments',
        result: 'Add the result here.',
      },
      question: data(...QUESTION),
      replies: [
        {
          // The same ids in every run, so that the two histories can be read against each other.
          calls: [data('kitchen', '厨房'), data('cellar', '地窖')].map((room, index) => ({
            id: `call_${index + 1}`,
            name: TOOL,
            args: { room },
          })),
        },
        {
          content: data('No temperature came back for my calls.', '我的调用没有收到温度。'),
          instead: [
            {
              ifResultHas: '°C',
              content: data(
                '- Kitchen: {{result 1}}\n- Cellar: {{result 2}}',
                '- 厨房：{{result 1}}\n- 地窖：{{result 2}}',
              ),
            },
          ],
        },
      ],
      isRight: ({ answer = '' }) => answer.includes('23') && answer.includes('12'),
      compared: [framework, bare],
      solution: { moves: [{ runScript: framework }, { runScript: bare }] },
    };
  },
} satisfies LessonSource;

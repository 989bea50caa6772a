import { lastRequest, toolsOf } from '../../../kernel/stored-request';
import type { LessonSource } from '../lesson';
import type { Run } from '../seen';

const TOOL = 'quote_postage';
const GRAMS = /(?<![a-z.])(g|grams?|grammes?)(?![a-z])|(?<![千毫])克/i;

const namesGrams = (definition: unknown): boolean =>
  GRAMS.test(JSON.stringify(definition ?? '').replaceAll('\\n', ' '));

const sentTools = ({ path }: Run): unknown => {
  const sent = lastRequest(path);
  return sent?.toolsField && toolsOf(sent);
};

export default {
  chinese: {
    'The weight is in grams.': '重量的单位是克。',
    'Get the price of posting one parcel.': '查询寄一个包裹的邮费。',
    "The parcel's weight": '包裹的重量',
    "The parcel's weight in grams": '包裹的重量 (weight in grams)',
    '$${price}': '${price} 元',
    '"${price}"': '"{price} 元"',
  },
  plan({ say, data, byCode, unlessFailed }) {
    const question = data('What does it cost to post a 2 kg parcel?', '寄一个 2 kg 的包裹要多少钱？');
    const vague = data("The parcel's weight", '包裹的重量');
    const likely = [
      data('The weight in grams', '包裹的重量，单位是克'),
      data("The parcel's weight, in grams", '包裹的重量（克）'),
    ];
    return {
      title: say('What the model sees', '模型看得到什么'),
      summary: say('A name, a description and a schema. Never the code.', '名称、描述和 schema，没有代码。'),
      task: say(
        'Put the unit where a model can read it, and ask again.',
        '把单位写到模型读得到的地方，再问一次。',
      ),
      goals: [
        {
          text: say(
            `[The card](tool:${TOOL}) says that the weight is in grams`,
            `[工具卡片](tool:${TOOL})上写明重量的单位是克`,
          ),
          check: ({ tools }) =>
            tools.some(({ description, parameters }) => namesGrams([description, parameters])),
        },
        {
          text: say('Send the question, so that a request carries it', '发送问题，让请求把它带给模型'),
          check: ({ runs, run }) =>
            runs.some((each) => namesGrams(sentTools(each))) ||
            (!!run?.replies.length &&
              say(
                '[The last request](view:request) went out without the unit. Ask again.',
                '[上一次的请求](view:request)里还没有单位，请再问一次。',
              )),
        },
      ],
      hints: [
        say(
          'Edit the code and watch the card. Changing a comment changes nothing there.',
          '一边改代码，一边看卡片。只改注释的话，卡片不会有任何变化。',
        ),
        say(
          'End [the argument’s description](line:argument) with “in grams”. That wording is in the recording.',
          '在[参数的描述](line:argument)里写上单位。录制里有两种写法：`包裹的重量，单位是克` 和 `包裹的重量 (weight in grams)`，可以都试试。',
        ),
      ],
      takeaway: say(
        'Open [the request](view:request): your words are under `tools`, and the code is nowhere. With “in grams” there, the recorded model sends `2000` and not `2`.',
        '打开[请求](view:request)看看：你写的说明就在 `tools` 里，代码一行也没有。写上“weight in grams”，录制的模型传的就是 `2000` 而不是 `2`。不过这个小模型的中文较弱：写成“单位是克”，它仍然传 `2`。',
      ),
      lines: {
        body: 'price = 3',
        unit: 'The weight is in grams.',
        argument: byCode('weight: z.', 'weight: Annotated'),
      },
      question,
      replies: [
        { calls: [{ name: TOOL, args: { weight: 2000 } }] },
        unlessFailed(1, { content: data('Posting it costs {{result 1}}.', '邮费是 {{result 1}}。') }),
      ],
      recorded: {
        standIn: 'scripted',
        start: [{ ask: question }],
        edits: likely.map((words) => [`"${vague}"`, `"${words}"`]),
      },
    };
  },
} satisfies LessonSource;

import type { LessonSource } from '../lesson';
import { resultsOf, textOf, type Seen, type SeenTool } from '../seen';

/** `about` is wide on purpose: it only tells words that say something from words that say nothing. */
const JOBS = {
  order: {
    code: 'A17',
    gives: '2026-03-02',
    about: /order|ship|deliver|dispatch|track|parcel|package|purchase|dingdan|订单|发货|物流|快递|配送|包裹/i,
  },
  stock: {
    code: 'P42',
    gives: '36',
    about: /stock|invent|product|item|goods|avail|quantit|warehouse|sku|kucun|库存|存货|商品|产品|有货|仓库/i,
  },
};

/** The learner names the tools, so each is known by what it does. */
async function toolsByJob({ tools, call }: Seen): Promise<Partial<Record<keyof typeof JOBS, SeenTool>>> {
  const found: Partial<Record<keyof typeof JOBS, SeenTool>> = {};
  for (const tool of tools) {
    const [input, ...others] = tool.inputs;
    if (!tool.isBound || !input || others.length) continue;
    const does = async ({ code, gives }: typeof JOBS.order): Promise<boolean> =>
      textOf(await call(tool.name, { [input.name]: code })).includes(gives);
    const [order, stock] = [await does(JOBS.order), await does(JOBS.stock)];
    if (order !== stock) found[order ? 'order' : 'stock'] = tool;
  }
  return found;
}

export default {
  chinese: {
    'Invented sample data.': '虚构的示例数据。',
    'shipped on 2026-03-02': '已于 2026-03-02 发货',
    '36 in stock': '库存 36 件',
    'not found': '没有找到',
    'Gets information.': '获取信息。',
    '1 or 2': '1 或 2',
    'A code': '编号',
    'Find out whether an order has been shipped.': '查询某个订单是否已经发货。',
    "The order's code, such as A17": '订单号，如 A17',
    'Count how many of a product are in stock.': '查询某种商品还有多少库存。',
    "The product's code, such as P42": '商品编号，如 P42',
  },
  plan({ say, data, byCode, unlessFailed }) {
    const question = data('Get the shipping information for order A17.', '查询订单 A17 的发货信息。');
    const thanks = data('Thank you!', '谢谢！');
    return {
      title: say('Choosing a tool, or none', '选哪个工具，还是不用'),
      summary: say(
        'Names, descriptions, one job each, and tool_choice.',
        '名称、描述、一个工具一件事，以及 tool_choice。',
      ),
      task: say(
        'Split [`helper`](line:body) in two, then ask again.',
        '把 [`helper`](line:body) 拆成两个工具，再问一次。',
      ),
      goals: [
        {
          text: say(
            'One tool for orders and one for stock, each with one parameter',
            '一个工具查订单，一个查库存，各有一个参数',
          ),
          async check(seen) {
            const { order, stock } = await toolsByJob(seen);
            if (!order && !stock) return false;
            if (!order)
              return say(
                'No tool yet takes just `A17` and gives that order.',
                '还缺一个工具：只传入 `A17`，就返回这个订单的状态。',
              );
            if (!stock)
              return say(
                'No tool yet takes just `P42` and gives its stock.',
                '还缺一个工具：只传入 `P42`，就返回它的库存。',
              );
            const spare = seen.tools.find(
              ({ isBound, inputs }) => isBound && inputs.some(({ name }) => name === 'mode'),
            );
            return (
              !spare ||
              say(
                `Remove \`${spare.name}\`: the new tools do its jobs.`,
                `请删掉 \`${spare.name}\`，它的活已经有新工具干了。`,
              )
            );
          },
        },
        {
          text: say('Each name and description says which', '看名称和描述就能分清它们'),
          async check(seen) {
            const { order, stock } = await toolsByJob(seen);
            if (!order || !stock) return false;
            for (const [{ name, description = '' }, { about }, topic] of [
              [order, JOBS.order, say('orders', '订单')],
              [stock, JOBS.stock, say('stock', '库存')],
            ] as const) {
              if (!about.test(name))
                return say(
                  `The name \`${name}\` does not say that it is about ${topic}.`,
                  `从 \`${name}\` 这个名字看不出它是查${topic}的。`,
                );
              // LangChain.js fills a missing description with "<name> tool".
              if (!about.test(description.replace(name, ''))) {
                return say(
                  `The description of \`${name}\` does not say that it is about ${topic}.`,
                  `\`${name}\` 的描述没有写明它是查${topic}的。`,
                );
              }
            }
            return (
              order.description !== stock.description ||
              say('Both have the same description.', '两个工具的描述一模一样。')
            );
          },
        },
        {
          text: say('The right one is called, and the question answered', '正确的工具被调用，问题得到回答'),
          async check(seen) {
            const { order } = await toolsByJob(seen);
            return seen.runs.some(
              (run) =>
                order &&
                run.answer &&
                resultsOf(run, order.name).some(({ content }) => content.includes(JOBS.order.gives)),
            );
          },
        },
        {
          text: say(
            'Then send “Thank you!”, which needs a reply and no call',
            '再发一句“谢谢！”，这次只需回复，不用调用',
          ),
          check: ({ runs }) =>
            runs.some((run) => run.answer && !run.calls.length && !run.question.includes(JOBS.order.code)),
        },
      ],
      hints: [
        say(
          'Copy [`helper`](line:body) and take `mode` out of both copies. One reads `ORDERS`, the other `STOCK`.',
          '把 [`helper`](line:body) 复制一份，两份都去掉 `mode`：一份只查 `ORDERS`，另一份只查 `STOCK`。',
        ),
        say(
          'Try `get_order_status`, “Find out whether an order has been shipped.”, and `get_stock`, “Count how many of a product are in stock.”',
          '可以叫 `get_order_status`（“查询某个订单是否已经发货。”）和 `get_stock`（“查询某种商品还有多少库存。”）。',
        ),
        say(
          'The recording has no reply to your own words. Get the model, or press **Be the model**. Then press the **Call** button of the order tool, enter `A17`, and press **Send as the model**. When the result comes, write the answer under **Text**.',
          '你自己写的文字不在录制里。可以下载模型，也可以点**我来当模型**，然后点订单工具的**调用**按钮，填入 `A17`，再点**以模型身份发送**。拿到结果后，在**文本**里写下回答。',
        ),
      ],
      takeaway: say(
        'A model chooses by the words alone. When one picks the wrong tool, reread the descriptions first. With this lesson’s wording, which **Solve** plays, the recorded model calls the order tool, and no tool for the thanks.',
        '模型只凭文字做选择。它选错工具时，先回头读一读描述。换成本课的写法（点**看答案**可以回放），录制的模型会调用订单工具，听到道谢则不调用。',
      ),
      lines: { body: byCode('mode === 1', 'mode == 1') },
      question,
      replies: [
        {
          calls: [{ name: 'get_order_status', args: { code: 'A17' } }],
          instead: [
            {
              ifNoTool: 'get_order_status',
              content: data(
                'Prepared replies cannot choose: these only call `get_order_status`. Switch to **Be the model**.',
                '预设回复不会做选择，只会调用 `get_order_status`。请切换到**我来当模型**。',
              ),
            },
          ],
        },
        unlessFailed(1, { content: data('Order A17: {{result 1}}.', '订单 A17：{{result 1}}。') }),
      ],
      start: {
        scripts: [{ question: thanks, replies: [{ content: data('You are welcome.', '不客气。') }] }],
      },
      solution: { moves: [{ ask: question }, { ask: thanks, followUp: true }] },
      recorded: { standIn: 'manual', start: [{ ask: question }] },
    };
  },
} satisfies LessonSource;

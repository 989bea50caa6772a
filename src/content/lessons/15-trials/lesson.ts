import { SOLVED, type LessonSource } from '../lesson';
import type { Seen } from '../seen';

const DELIVERY = /deliver|ship|arriv|parcel|package|track|dispatch|配送|物流|发货|快递|包裹|送达|到货/i;
const PAYMENT = /pay|paid|price|cost|charge|bill|invoice|付|价|金额|账单|扣款|发票|钱/i;

type Trials = NonNullable<Seen['added']['trials']>;
type Variant = Trials['variants'][number];

const descriptionIn = ({ tool }: Seen, { rewordings, disabledTools }: Variant, name: string): string =>
  (disabledTools ? !disabledTools.includes(name) : tool(name)?.isBound) && tool(name)
    ? (rewordings?.[name]?.description ?? tool(name)?.description ?? '')
    : '';

/** The solution's cases and variants, and after them whatever the learner has written. */
function withSolved(own: Trials, solved: Pick<Trials, 'cases' | 'variants'>): Trials {
  const isOwn = ({ id }: { id: string }): boolean =>
    ![...solved.cases, ...solved.variants].some((each) => each.id === id);
  const changesSomething = ({ id: _id, name: _name, ...changes }: Variant): boolean =>
    Object.keys(changes).length > 0;
  return {
    ...own,
    cases: [...solved.cases, ...own.cases.filter(isOwn)],
    variants: [...solved.variants, ...own.variants.filter(isOwn).filter(changesSomething)],
  };
}

export default {
  chinese: {
    'Invented sample data.': '虚构的示例数据。',
    "The order's code": '订单号',
    'Looks up an order.': '查询订单。',
    'Gets order information.': '获取订单信息。',
    'Arrives on Friday.': '周五送达。',
    'Paid 30 by card.': '已用银行卡支付 30 元。',
  },
  plan({ say, data, unlessFailed }) {
    const expecting = (name: string, questions: string[]): Trials['cases'] =>
      questions.map((question, index) => ({ id: `${name}-${index + 1}`, question, calls: [{ name }] }));
    const question = data('When will order A17 arrive?', '订单 A17 什么时候到？');
    const payment = data('How much did I pay for order A17?', '订单 A17 我付了多少钱？');
    const cases = [
      ...expecting('order_status', [
        question,
        data('Give me the delivery details of order B20.', '给我看看订单 B20 的配送详情。'),
        data('Which courier has order C31?', '订单 C31 是哪家快递送的？'),
        data('I need information on where order D42 is.', '订单 D42 的包裹到哪了？'),
        data('What is the tracking number of order E53?', '订单 E53 的快递单号是多少？'),
      ]),
      ...expecting('order_details', [
        payment,
        data('What is the payment status of order B20?', '订单 B20 的付款状态是什么？'),
        data('Has my card been charged for order C31?', '订单 C31 扣款了吗？'),
        data('Look up the invoice for order D42.', '查询一下订单 D42 的发票。'),
        data('Did the payment for order E53 go through?', '订单 E53 支付成功了吗？'),
        data('What did order B20 cost?', '订单 B20 的金额是多少？'),
        data('What is the total of order E53?', '订单 E53 的总价是多少？'),
        data('How much tax was on order C31?', '订单 C31 的税费是多少？'),
      ]),
    ];
    const trials: Trials = { cases, variants: [], repeats: 1, scope: 'first-reply', concurrency: 4 };
    const rewordings = {
      order_status: {
        description: data(
          'Track a parcel: its location, courier, tracking number and arrival date.',
          '追踪快递包裹的位置和送达时间。',
        ),
      },
      order_details: {
        description: data(
          'Check the payment of an order: how much was paid, whether the card was charged, its total cost, tax, invoice and receipt. Use this for every question about money.',
          '查询订单的支付详情：付款金额、总价、扣款、税费、发票。',
        ),
      },
    };
    return {
      title: say('Did my description help?', '我的描述有用吗？'),
      summary: say('Measure it with trials, on a real model.', '用试验在真实的模型上测一测。'),
      task: say(
        'Open [Trials](view:trials), and set up a fair comparison.',
        '打开[试验](view:trials)，搭一个公平的对比。',
      ),
      goals: [
        {
          text: say('A case that expects no tool', '加一条不该调用工具的用例'),
          check: ({ added }) =>
            !!added.trials?.cases.some(({ question, calls }) => question.trim() && !calls.length),
        },
        {
          text: say(
            'A second variant, whose descriptions say what each tool is for',
            '加一个变体，在描述里写清两个工具各管什么',
          ),
          check(seen) {
            const arms = seen.added.trials?.variants ?? [];
            if (arms.length < 2) return false;
            const isClear = arms.map(
              (arm) =>
                DELIVERY.test(descriptionIn(seen, arm, 'order_status')) &&
                PAYMENT.test(descriptionIn(seen, arm, 'order_details')),
            );
            if (!isClear.includes(true))
              return say(
                'In the new variant, say that `order_status` is about delivery and `order_details` about payment.',
                '请在新变体里写明：`order_status` 管配送，`order_details` 管付款。',
              );
            return (
              isClear.includes(false) ||
              say(
                'Keep the old words in one variant, or there is nothing to compare with.',
                '请让一个变体保留原来的描述，否则就没有对照了。',
              )
            );
          },
        },
      ],
      hints: [
        say(
          'Under **Cases**, press **Add a case**. Ask “Thank you!”, and leave the expected calls empty. It catches a description that is too eager.',
          '在**用例**里点**添加用例**，问题写“谢谢！”，期望的调用留空。它能查出过于“积极”的描述。',
        ),
        say(
          'Under **Variants**, press **Add a variant**, and rewrite both descriptions in the new card. Leave the code as it is.',
          '在**变体**里点**添加变体**，在新卡片里改写两段描述。代码不用动。',
        ),
      ],
      takeaway: say(
        'Below is what a real model scored. To measure your own words, choose a live model and press **Start**. Raise **Repeats** for one that samples. “No clear difference” is an answer too, and **Ablation** shows which sentence mattered.',
        '下面是真实模型的成绩。要测你自己写的描述，请选一个真实的模型，再点**开始**。模型的回答有随机性时，请调高**重复次数**。“没有明显差别”也是一种结论；**消融**还能告诉你是哪句话起了作用。',
      ),
      question,
      replies: [
        { calls: [{ name: 'order_status', args: { code: 'A17' } }] },
        unlessFailed(1, { content: '{{result 1}}' }),
      ],
      start: { trials },
      solution: { moves: [] },
      recorded: { standIn: 'scripted', start: [{ ask: question }, { ask: payment }] },
      feature: {
        screen: 'trials',
        field: 'trials',
        solve: (own) => ({
          trials: withSolved(own.trials ?? trials, {
            cases: [...cases, { id: 'thanks', question: data('Thank you!', '谢谢！'), calls: [] }],
            variants: [
              { id: `${SOLVED}vague`, name: data('Vague', '含糊') },
              { id: `${SOLVED}clear`, name: data('Clear', '清楚'), rewordings },
            ],
          }),
        }),
        wasSolved: (own) => !!own.trials?.variants.some(({ id }) => id.startsWith(SOLVED)),
      },
    };
  },
} satisfies LessonSource;

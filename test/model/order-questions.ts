// Two tools whose names say little, so that the odds are seldom near 0 or 1 and a loss of digits shows.
const tool = (name: string, description: string) => ({
  type: 'function',
  function: {
    name,
    description,
    parameters: {
      type: 'object',
      properties: { code: { type: 'string', description: "The order's code" } },
      required: ['code'],
    },
  },
});

const VAGUE = [tool('order_status', 'Looks up an order.'), tool('order_details', 'Gets order information.')];
const CLEAR = [
  tool(
    'order_status',
    'Delivery of an order: where the parcel is, its courier, its tracking number and when it arrives.',
  ),
  tool(
    'order_details',
    'Payment for an order: the amount, the invoice, and whether it has been paid or charged.',
  ),
];

const QUESTIONS = [
  'How much did I pay for order A17?',
  'Give me the delivery details of order B20.',
  'Has my card been charged for order C31?',
  'Which courier has order C31?',
  'Look up the invoice for order D42.',
  'Thank you!',
  'Where is my order?',
  '订单 A17 我付了多少钱？',
  '订单 C31 扣款了吗？',
  '查询一下订单 D42 的发票。',
];

/** Twenty requests. */
export const ORDER_BODIES = [VAGUE, CLEAR].flatMap((tools) =>
  QUESTIONS.map((content) => ({ messages: [{ role: 'user', content }], tools })),
);

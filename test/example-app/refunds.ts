// A shop's own code. The install test copies this folder beside a tarball's install, and runs it there.
import { defineScene, z } from 'interlock';

const ORDERS = new Map([['A-1', { total: 40, isDelivered: true }]]);

export const payouts: { order: string; amount: number }[] = [];

export const refunds = defineScene({
  name: 'refunds',
  description: 'A customer wants money back.',
  sop: 'Refund what was damaged, up to the total of the order. Otherwise reply.',
  model: 'main',
  input: z.object({ order: z.string(), text: z.string() }),
  facts: {
    order: async ({ input }) => ORDERS.get(input.order) ?? null,
  },
  checks: [({ facts }) => (facts.order?.isDelivered ? [] : ['No such order was delivered.'])],
  tools: {
    price: {
      description: 'The price of an item.',
      args: z.object({ item: z.string() }),
      run: ({ args }) => args.item.length,
    },
  },
  actions: {
    refund: {
      risk: 'low',
      args: z.object({ amount: z.number().positive() }),
      checks: [
        ({ args, facts }) =>
          args.amount > (facts.order?.total ?? 0) ? ['That is more than was paid.'] : [],
        { that: 'args.amount <= 100', on_fail: 'review' },
      ],
      effects: [({ input, args }) => payouts.push({ order: input.order, amount: args.amount })],
    },
    reply: {
      risk: 'low',
      args: z.object({ message: z.string() }),
      free_text: ['message'],
      checks: [{ use: 'no-secrets' }],
    },
    close: { risk: 'low' },
  },
});

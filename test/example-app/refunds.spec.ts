import { createInterlock, defineScene, z } from 'interlock';
import { given, scriptedModel } from 'interlock/testing';
import { expect, expectTypeOf, it, onTestFinished, vi } from 'vitest';
import { payouts, refunds } from './refunds.ts';

const refund = (amount: number) => ({ action: 'refund', args: { amount } });
const ticket = { order: 'A-1', text: 'The mug came broken.' };

it('refunds no more than was paid', async () => {
  await given(refunds, { answers: [refund(90), refund(40)] })
    .when(ticket)
    .then({ status: 'committed', action: 'refund', args: { amount: 40 }, attempts: 2 });
});

it('asks no model about an order that was not delivered, under fake timers too', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  await given(refunds, { facts: { order: { total: 40, isDelivered: false } } })
    .when(ticket)
    .then({ status: 'review', reason: 'check_failed' });
});

it('pays once for a ticket that comes twice', async () => {
  const models = { main: scriptedModel([refund(15)]) };
  await using app = await createInterlock({ scenes: [refunds], models, store: 'memory' });

  await app.decide(refunds, ticket, { id: 'T-1' });
  const task = await app.decide(refunds, ticket, { id: 'T-1' });

  expect(payouts).toEqual([{ order: 'A-1', amount: 15 }]);
  if (task.status !== 'committed') throw new Error(task.detail ?? '');
  expectTypeOf(task.action).toEqualTypeOf<'refund' | 'reply' | 'close'>();
  if (task.action === 'refund') expectTypeOf(task.args).toEqualTypeOf<{ amount: number }>();
  // @ts-expect-error The input lacks its order.
  await expect(app.decide(refunds, { text: 'Hello.' })).rejects.toThrow('input.order');
});

defineScene({
  name: 'mistyped',
  description: 'Only the compiler reads this one.',
  sop: 'None.',
  model: 'main',
  input: z.object({ text: z.string() }),
  facts: { length: ({ input }) => input.text.length, plan: { from: 'plans', key: 'input.text' } },
  actions: {
    file: {
      // @ts-expect-error There is no such tier.
      risk: 'tiny',
    },
    sort: {
      risk: 'low',
      args: z.object({ queue: z.enum(['billing']) }),
      checks: [
        // @ts-expect-error The input has no such field.
        ({ input }) => [input.subject],
        // @ts-expect-error There is no such queue.
        ({ args }) => (args.queue === 'shipping' ? [] : []),
        // @ts-expect-error The fact is a number.
        ({ facts }) => [facts.length.trim()],
        // @ts-expect-error A check gives faults.
        () => true,
      ],
    },
  },
});

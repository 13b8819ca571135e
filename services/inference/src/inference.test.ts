import { createMemoryBus, send } from '@interlock/bus';
import { filled, Prompt, topics } from '@interlock/wire';
import { expect, it } from 'vitest';
import { startInference } from './inference.ts';

it('tells of the prompts that it gives up on through its own proposals topic alone', async () => {
  const bus = createMemoryBus({ onFailure: expect.unreachable });
  const published = [];
  const publish = async (topic, { value }) =>
    void published.push({ topic, ...topics.proposals('main').codec.decode(value) });
  const clock = { nowMs: () => 0, sleep: async () => undefined };
  const pool = { answer: () => Promise.reject(new Error('Boom.')) };
  await startInference({ bus: { ...bus, publish }, clock, pool }, 'main', 2);

  await bus.publish('prompts.main', { key: 'garbled', value: Uint8Array.of(0x0a, 0xff) });
  await send(bus, topics.prompts('main'), 't1', filled(Prompt, { taskId: 't1', nonce: 'n' }));
  await expect.poll(() => published.length).toBe(2);

  const garbled = { taskId: 'garbled', nonce: '', givenUp: { prompt: Uint8Array.of(0x0a, 0xff) } };
  expect(published).toMatchObject([
    { topic: 'proposals.main', ...garbled },
    { topic: 'proposals.main', taskId: 't1', nonce: 'n', givenUp: { reason: 'Boom.' } },
  ]);
});

it('tells what an expired prompt took, apart from any answer', async () => {
  const bus = createMemoryBus({ onFailure: expect.unreachable });
  const published = [];
  const publish = async (_, { value }) =>
    void published.push(topics.proposals('main').codec.decode(value));
  const clock = { nowMs: () => 50, sleep: async () => undefined };
  const answer = async (_, { onExpired }) => {
    onExpired({ inputTokens: 200, outputTokens: 7 });
  };
  await startInference({ bus: { ...bus, publish }, clock, pool: { answer } }, 'main', 1);

  await send(bus, topics.prompts('main'), 't1', filled(Prompt, { nonce: 'n', expiresAtMs: 50 }));

  await expect
    .poll(() => published)
    .toMatchObject([{ answer: undefined, unanswered: { inputTokens: 200, outputTokens: 7 } }]);
});

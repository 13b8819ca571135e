import { expect, it } from 'vitest';
import { BusError } from '../port.ts';
import { Refusal, untilSettled } from './faults.ts';

const [TOPIC_AUTHORIZATION_FAILED, TOPIC_ALREADY_EXISTS] = [29, 36];

function failingThrice(error) {
  let tries = 0;
  return () => ((tries += 1) > 3 ? Promise.resolve('found') : Promise.reject(error));
}

it('waits longer for a topic that a rival has just created than for a silent broker', async () => {
  const notYet = new Refusal(TOPIC_ALREADY_EXISTS, 'create the topic');
  expect(await untilSettled(failingThrice(notYet), 10)).toBe('found');

  const silence = new BusError('BUS_UNAVAILABLE', 'No reply.');
  await expect(untilSettled(failingThrice(silence), 10)).rejects.toBe(silence);
});

it('does not wait for what waiting cannot fix', async () => {
  const denied = new Refusal(TOPIC_AUTHORIZATION_FAILED, 'describe the topic');
  await expect(untilSettled(failingThrice(denied))).rejects.toBe(denied);
});

import { Answer, filled, Finish, Measure } from '@interlock/wire';
import { expect, it } from 'vitest';
import { withSamples } from './samples.ts';

const said = (text, more) =>
  filled(Answer, { text, finish: Finish.STOP, inputTokens: 100, outputTokens: 10, ...more });
const LOOP = said('so so so', { finish: Finish.DEGENERATE, outputTokens: 96 });

async function asking(measure, ...answers) {
  const requests = [];
  const ask = async (request, { onExpired }) =>
    answers[requests.push(request) - 1] ?? void onExpired({ inputTokens: 100, outputTokens: 1 });
  let lost;
  const options = { expiresAtMs: 0, onExpired: (usage) => (lost = usage) };
  const answer = await withSamples(ask, 4)({ measure }, options);
  return { answer, lost, areSamples: requests.map(({ isSample = false }) => isSample) };
}

it('adds the text and the usage of the further samples', async () => {
  const long = said('x'.repeat(300_000));
  const { answer, areSamples } = await asking(Measure.AGREEMENT, said('a'), said('b'), LOOP, long);

  expect(areSamples).toEqual([false, true, true, true]);
  expect(answer).toMatchObject({
    text: 'a',
    samples: ['b', '', ''],
    inputTokens: 400,
    outputTokens: 126,
  });
});

it.each([
  ['for another measure', Measure.LOGPROBS, said('a')],
  ['after an answer that did not finish', Measure.AGREEMENT, LOOP],
  ['after the prompt expired', Measure.AGREEMENT, undefined],
])('pays for no sample %s', async (_, measure, first) => {
  expect(await asking(measure, first)).toMatchObject({ answer: first, areSamples: [false] });
});

it('gives no answer, but what was paid, if the prompt expires among the samples', async () => {
  const { answer, lost } = await asking(Measure.AGREEMENT, said('a'), said('a'));
  expect([answer, lost]).toEqual([undefined, { inputTokens: 400, outputTokens: 22 }]);
});

it('fails the answer when the provider refuses a sample, which costs nothing', async () => {
  const failed = filled(Answer, { finish: Finish.FAILED, detail: 'HTTP 400' });
  const { answer } = await asking(Measure.AGREEMENT, said('a'), said('a'), failed, said('a'));

  expect(answer).toMatchObject({
    finish: Finish.FAILED,
    detail: 'HTTP 400',
    text: '',
    inputTokens: 300,
  });
});

import { modelConfig } from '@interlock/config';
import { Measure } from '@interlock/wire';
import { expect, it } from 'vitest';
import { profilesOf } from './profile.ts';

const profileOf = (entry, env = {}) =>
  profilesOf({ models: { main: modelConfig.parse(entry) } }, env).get('main');

it.for([
  [{ provider: 'openai', model: 'gpt-4.1-mini' }, 'd7b2edad4ff3e4d8'],
  [{ provider: 'anthropic', model: 'claude-haiku-4-5' }, '440fab78fa95bf0e'],
  [{ provider: 'anthropic', model: 'claude-opus-5-6' }, '1fab4f5e3837f3e1'],
  [{ provider: 'ollama', model: 'qwen2.5:7b' }, 'c39d527610a02814'],
  [
    {
      provider: 'openai',
      model: 'gpt-6-luna',
      params: { reasoning_effort: 'none', top_logprobs: 5 },
    },
    '8ab397c889444d25',
  ],
])('keeps the hash that stored calibrations have for %j', ([entry, digest]) => {
  expect(profileOf(entry).settings).toBe(digest);
});

it.for([
  [{ provider: 'anthropic', model: 'claude-sonnet-5' }, '3b61c5a32a0ecfe2'],
  [{ provider: 'ollama', model: 'qwen3:8b' }, '6ae22ca8d2811906'],
])('leaves the hash that %j has when it thinks', ([entry, digest]) => {
  expect(profileOf(entry).settings).not.toBe(digest);
});

it.for([
  [{ model: 'gpt-6-luna' }, Measure.LOGPROBS],
  [{ model: 'gpt-oss-20b' }, Measure.LOGPROBS],
  [{ model: 'gpt-35-turbo' }, Measure.LOGPROBS],
  [{ model: 'gpt-6-luna', params: { reasoning_effort: 'low' } }, Measure.AGREEMENT],
  [{ model: 'gpt-6.2-sol' }, Measure.AGREEMENT],
  [{ model: 'gemini-3.8-flash' }, Measure.AGREEMENT],
  [{ model: 'us.anthropic.claude-haiku-4-5' }, Measure.AGREEMENT],
  [{ model: '${MODEL}' }, Measure.AGREEMENT],
])('measures %j by %s', ([entry, measure]) => {
  const profile = profileOf({ provider: 'openai', ...entry }, { MODEL: 'gpt-6-astra' });
  expect(profile.measure).toBe(measure);
});

import { Quote, Role } from '@interlock/wire';
import { expect, it } from 'vitest';
import { promptsOf } from './journal-json.ts';

const entry = (step, $case, value) => ({ step, atMs: 0, body: { $case, value } });
const quote = (value) => ({ role: Role.USER, content: { $case: 'quote', value } });
const round = (n) => [
  entry(`${n}/route`, 'routed', { version: `scene ${n}, ` }),
  entry(`${n}/facts`, 'gathered', { factsJson: `facts ${n}` }),
  entry(`${n}/1/1/prompt`, 'prompted', {
    hidden: {},
    spans: [quote(Quote.INSTRUCTIONS), quote(Quote.FACTS)],
  }),
];

it("shows each prompt with its own round's scene and facts, even one written late", async () => {
  const [route, facts, latePrompt] = round(1);
  const reopened = entry('2/reopened', 'reopened', {});
  const entries = [
    entry('submitted', 'submitted', {}),
    route,
    facts,
    reopened,
    ...round(2),
    latePrompt,
  ];
  const catalog = { of: async ({ routed }) => ({ source: { instructions: routed.version } }) };

  expect(Object.fromEntries(await promptsOf({ catalog }, '1', entries))).toEqual({
    '1/1/1/prompt': [{ role: Role.USER, text: 'scene 1, facts 1' }],
    '2/1/1/prompt': [{ role: Role.USER, text: 'scene 2, facts 2' }],
  });
});

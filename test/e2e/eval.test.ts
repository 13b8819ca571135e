import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { jsonLines, TRIAGE } from '../support/project.ts';
import { answer, inputOf } from '../support/stub-model.ts';
import { BILLING, given } from './given.ts';

const EVALS = 'scenes/triage/evals.jsonl';
const aCase = (text, queue, more) => ({ input: { text }, expect: { args: { queue } }, ...more });

it('runs cases on fixtures, names each failure and bad row, and leaves no task', async () => {
  const expected = { action: 'triage', called: 'find', status: 'committed' };
  const project = await given({
    script: ({ messages }) => (messages.length === 2 ? answer('find') : BILLING),
    scene: {
      facts: { order: { from: 'orders', key: '"1"', may_be_empty: true } },
      tools: { find: { from: 'orders', key: '"2"' } },
      checks: [{ that: 'facts.order != null && now < timestamp("2001-01-01T00:00:00Z")' }],
      actions: {
        triage: {
          ...TRIAGE.actions.triage,
          effects: [{ update: 'orders', key: '"absent"', set: { a: 1 } }],
        },
      },
    },
    files: {
      [EVALS]: jsonLines([
        {
          input: { text: 'Charged' },
          facts: { order: {} },
          tools: { find: 'lamp-7' },
          expect: expected,
        },
        aCase('Late \x1b[2J<parcel>', 'shipping', { facts: { order: {} } }),
        { input: { text: 'No order' }, expect: { action: 'handoff' } },
        aCase('Odd', 'sales'),
      ]),
    },
  });

  const { code, stdout, stderr } = await project.run([
    'eval',
    '--now',
    '2000-01-01',
    '--pass-mark',
    '50%',
    '--junit',
    'out/e.xml',
  ]);

  expect(stdout).toContain(
    `${EVALS}:2: failed: Late \ufffd[2J<parcel>\n` +
      '  expected  triage {"queue":"shipping"}\n' +
      '  got       triage {"queue":"billing"}, committed by model\n\n' +
      'triage: 2 of 3 cases passed (66.6%).\n  1 bad row',
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining(`${EVALS}:4: In the label`)]);
  expect(JSON.stringify(project.stub.requests)).toContain('lamp-7');
  expect(readFileSync(join(project.dir, 'out/e.xml'), 'utf8')).toContain(
    'tests="4" failures="1" errors="1"',
  );
  expect((await project.run(['review', '--json'])).stdout).toBe('');
});

it('finds a flaky case despite the cache, and what regressed since a baseline', async () => {
  let isSteady = true;
  let asked = 0;
  const project = await given({
    script: (request) =>
      isSteady || inputOf(request).text !== 'Coin' || (asked += 1) !== 2
        ? BILLING
        : answer('triage', { queue: 'shipping' }),
    scene: { cache: '1h' },
    files: { 'scenes/triage/evals.csv': 'text,queue\nCoin,billing\nSure,billing\n' },
  });
  const before = await project.run(['eval', '--json']);
  project.write({
    'before.json': before.stdout,
    'more.csv': 'Queue;Text\r\nBilling;Sure\r\nBilling;Coin\r\n',
  });
  isSteady = false;

  const { code, lines } = await project.run(
    'eval triage --cases more.csv --repeat 3 --baseline before.json --json'.split(' '),
  );

  expect([before.code, code, project.stub.calls]).toEqual([0, 1, 8]);
  expect(lines[0]).toMatchObject({ ok: false, pass_rate: 0.5, run_pass_rate: 5 / 6, flaky: 1 });
  expect(lines[0].scenes[0].baseline).toMatchObject({
    regressed: [{ line: 3, title: 'Coin' }],
    added: 0,
  });
});

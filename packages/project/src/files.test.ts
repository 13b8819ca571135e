import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { formatProblem } from '@interlock/config';
import { expect, it, onTestFinished } from 'vitest';
import { createProject, TRIAGE, triageFiles } from '../../../test/support/project.ts';
import { readPlan } from '../../jobs/src/ask/saved-plan.ts';
import { readBaseline } from '../../jobs/src/eval/files.ts';
import { inspectProject } from './project.ts';

const MIB = 2 ** 20;
const SOP = 'scenes/triage/sop.md';
const MODEL = { provider: 'openai', base_url: 'http://127.0.0.1:9/v1', model: 'unasked' };
const bytes = (text) => Buffer.from(text, 'latin1');
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

function projectWith(files, scene = {}) {
  const project = createProject({ ...triageFiles(MODEL, scene), ...files });
  onTestFinished(project.remove);
  return project.dir;
}

async function told(files, scene = {}) {
  return (await inspectProject(projectWith(files, scene))).problems.map(formatProblem).join('\n');
}

it('reads an SOP in Windows-1252', async () => {
  const { value } = await inspectProject(
    projectWith({ [SOP]: bytes('Caf\xe9: 5 \x80\r\nOr none') }),
  );

  expect(value.scenes[0].source.instructions).toContain('Café: 5 €\nOr none');
});

it.each([
  ['in Windows-1251', SOP, bytes('\xc2\xee\xe7\xe2\xf0\xe0\xf2'), 'Save it as UTF-8'],
  [
    'in Shift JIS',
    'scenes/triage/knowledge/a.txt',
    bytes('\x95\xd4\x95\x69\x82\xcd\x8e\x4f\x8f\x5c\x93\xfa'),
    'Save it as UTF-8',
  ],
  ['as rich text', SOP, '{\\rtf1\\ansi Refund.}', 'Save it as plain text'],
])('refuses a document saved %s', async (_, path, content, fix) => {
  expect(await told({ [path]: content })).toMatch(new RegExp(`error: .*${path} is not .*${fix}`));
});

it('takes a document of 16 MiB and no more', async () => {
  const withSize = (size) => told({ 'scenes/triage/knowledge/a.txt': 'x'.repeat(size) });

  expect(await withSize(16 * MIB)).toBe('');
  expect(await withSize(16 * MIB + 1)).toContain('larger than 16 MiB');
});

it('warns of what it skipped in the examples, and not of their lack of labels', async () => {
  const examples = 'My export\n\ntext,channel\nLate,mail\nBroken,chat\n';

  expect(await told({ 'scenes/triage/a.csv': examples }, { examples: 'a.csv' })).toMatch(
    /^scenes\/triage\/a.csv:1: warning: Skipped line 1, above the header: "My export"\.[^\n]*$/,
  );
});

it('refuses an expression of too many terms, and says how to shorten it', async () => {
  const match = times(20_000, () => 'true').join(' || ');

  expect(await told({}, { match })).toContain('it has too many terms');
});

it('refuses a schema of over 2,000 definitions', async () => {
  const named = (make) => Object.fromEntries(times(2_001, (at) => [`d${at}`, make(at)]));
  const args = {
    properties: named((at) => ({ $ref: `#/$defs/d${at}` })),
    $defs: named(() => ({})),
  };

  expect(await told({}, { actions: { triage: { ...TRIAGE.actions.triage, args } } })).toContain(
    'over 2000 references',
  );
});

it('names the part of a saved plan that an edit broke', () => {
  const plan = { format: 1, question: '?', data: 'a'.repeat(32), steps: [], final: { view: 't' } };
  const dir = projectWith({
    'good.json': { result: { plan: { ...plan, today: '2024-01-31' } } },
    'bad.json': { ...plan, today: '31.01.2024' },
  });

  expect(readPlan(join(dir, 'good.json'))).toEqual({ ...plan, today: '2024-01-31' });
  expect(() => readPlan(join(dir, 'bad.json'))).toThrow('Its "today" is not as `ask` writes it');
});

it('refuses a baseline of over 256 MiB unread', () => {
  const path = join(projectWith({ 'a.json': '' }), 'a.json');
  truncateSync(path, 256 * MIB + 1);

  expect(() => readBaseline(path)).toThrow('larger than 256 MiB');
});

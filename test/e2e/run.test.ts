import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { expect, it, vi } from 'vitest';
import { jsonLines } from '../support/project.ts';
import { answer, inputOf } from '../support/stub-model.ts';
import { BILLING, given } from './given.ts';

const AN_HOUR_LATER = [
  '--import',
  'data:text/javascript,{const {now}=Date;Date.now=()=>now()+36e5}',
];
const never = () => new Promise(() => undefined);
const numbered = (n) => Array.from({ length: n }, (_, at) => ({ id: at, text: `ticket ${at}` }));

it('prints each task in the documented form, in input order', async () => {
  const { run } = await given({
    script: (request) => sleep(inputOf(request).id === '007' ? 200 : 0, BILLING),
    files: { 'tickets.csv': 'ID;Text\r\n007;slow\r\n8;quick\r\n' },
  });
  const { code, lines, stderr } = await run(['run', 'tickets.csv', '--json']);

  expect(code).toBe(0);
  expect(lines.map(({ id }) => id)).toEqual(['tickets.csv:007', 'tickets.csv:8']);
  expect(lines[0]).toEqual({
    ...{ id: 'tickets.csv:007', key: '007', scene: 'triage', status: 'committed' },
    ...{ reason: null, detail: null, action: 'triage', args: { queue: 'billing' }, derived: {} },
    ...{ confidence: null, attempts: 1, decided_by: 'model', effects: [], result: null },
    usage: { calls: 1, input_tokens: 0, output_tokens: 10, cost: 0 },
  });
  expect(stderr).toMatch(
    /2 tasks: 2 committed, 0 for review, 0 rejected.\n2 model calls.* 20 out, .* s/,
  );
});

it('makes two tasks of two rows with the same text, and keeps their ids when rows are added', async () => {
  const { run, write, stub } = await given({ files: { 'in.csv': 'text\nsame\nsame\n' } });
  const before = await run(['run', 'in.csv', '--json']);
  write({ 'in.csv': 'text\nnew\nsame\nsame\n' });
  const after = await run(['run', 'in.csv', '--json']);

  expect(new Set(before.lines.map(({ id }) => id)).size).toBe(2);
  expect(after.lines.slice(1)).toEqual(before.lines);
  expect(stub.calls).toBe(3);
});

it('reports bad rows and conflicts by line while the rest go on', async () => {
  const rows =
    '{"id":1,"text":"a"}\n{oops\n{"id":1,"text":"b"}\n{"id":"x\\ny"}\n{"text":"a","id":1}\n';
  const { run, stub } = await given({ files: { 'in.jsonl': rows } });
  const { code, lines, stderr } = await run(['run', 'in.jsonl', '--json']);

  expect(code).toBe(1);
  expect(lines.map(({ id }) => id)).toEqual(['in.jsonl:1', 'in.jsonl:1']);
  expect(stderr).toMatch(/in.jsonl:2: .*\nin.jsonl:3: .*other input.*\nin.jsonl:4: An id must/);
  expect(stub.calls).toBe(1);
});

it('resumes after kill -9 with nothing lost and no finished task paid for again', async () => {
  let isHanging = true;
  const { start, run, stub } = await given({
    script: (request) => (isHanging && inputOf(request).id >= 40 ? never() : BILLING),
    model: { concurrency: 4 },
    scene: { limits: { deadline: '10m' } },
    files: { 'in.jsonl': jsonLines(numbered(100)) },
  });
  const first = start(['run', 'in.jsonl', '--json']);
  await vi.waitUntil(() => first.output.stdout.split('\n').length > 40 && stub.calls === 44, {
    timeout: 20_000,
    interval: 5,
  });
  first.child.kill('SIGKILL');
  await first.ended;
  isHanging = false;
  // The time that the process is down must not run out the open tasks' deadlines.
  const second = await run(['run', 'in.jsonl', '--json'], { node: AN_HOUR_LATER });

  expect(second.lines.map(({ key, status }) => [key, status])).toEqual(
    numbered(100).map(({ id }) => [String(id), 'committed']),
  );
  expect(
    stub.requests
      .slice(44)
      .map((request) => inputOf(request).id)
      .sort((a, b) => a - b),
  ).toEqual(
    numbered(100)
      .slice(40)
      .map(({ id }) => id),
  );
  expect(second.stderr).toContain('40 already done');
});

it('does not count the wait in a backlog against a deadline', async () => {
  const { decide } = await given({
    script: () => sleep(60, BILLING),
    model: { concurrency: 1 },
    scene: { limits: { deadline: '3s' } },
  });
  const tasks = await decide(numbered(60));
  expect(tasks.filter(({ status }) => status === 'committed')).toHaveLength(60);
});

it('decides rows from a pipe as they come, and holds the engine against a second run', async () => {
  const { start, run } = await given({ files: { 'in.csv': 'text\nhello\n' } });
  const first = start(['run', '-', '--json'], { stdin: null });
  first.child.stdin.write('{"id":1,"text":"a"}\n{"id":2,"text":"b"}\n');
  await vi.waitUntil(() => first.output.stdout.includes('stdin:2'), { timeout: 20_000 });

  expect(await run(['run', 'in.csv'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Another'),
  });
  expect((await run(['show', 'stdin:1'])).stdout).toContain('It was committed');
  first.child.stdin.end();
  expect((await first.ended).code).toBe(0);
});

it('writes CSV that is safe in a spreadsheet, and a table that is safe in a terminal', async () => {
  const text = '=HYPERLINK("x")\u001b[2J\nsecond line';
  const { run, dir } = await given({
    script: () => answer('handoff', { reason: '@SUM(A1)' }),
    files: { 'in.jsonl': jsonLines([{ id: '+1', text }]) },
  });
  const { stdout } = await run(['run', 'in.jsonl', '--csv', 'out.csv']);
  const [row] = parse(readFileSync(join(dir, 'out.csv')), { bom: true, columns: true });

  expect(row).toMatchObject({
    status: 'review',
    'input.id': "'+1",
    'input.text': `'${text}`,
    other: '{"args.reason":"@SUM(A1)"}',
  });
  expect(stdout).not.toContain('\u001b');
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^ID +INPUT +STATUS/),
    expect.stringMatching(/review +handoff: @SUM/),
    '',
  ]);
});

it.for([
  [['run', 'absent.csv'], /absent.csv/],
  [['run', 'in.csv', '--scene', 'triag'], /Did you mean "triage"/],
  [['run', 'in.csv', '--now', '01/02/2026'], /2026-03-01/],
  [['run', 'in.csv', '--csv', './in.csv'], /overwrite the input/],
  [['run', 'in.csv', '--project', 'scenes'], /no interlock.yaml/],
  [['run', 'in.csv', '--sceen', 'x'], /unknown option/],
  [['show', 'nope'], /no task "nope"/],
])('refuses %j with exit 2', async ([args, message]) => {
  const { run } = await given({ files: { 'in.csv': 'text\nhello\n' } });
  expect(await run(args)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

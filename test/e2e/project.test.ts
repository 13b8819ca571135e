import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { given, givenFolder } from './given.ts';

const NO_KEYS = { OPENAI_API_KEY: '', ANTHROPIC_API_KEY: '' };

it('writes a project that passes its check, and overwrites nothing', async () => {
  const { run } = givenFolder();
  expect(await run(['init', 'shop'], { env: NO_KEYS })).toMatchObject({ code: 0, stderr: '' });
  expect((await run(['check', '--project', 'shop', '--json'])).lines).toMatchObject([
    {
      ok: true,
      problems: [
        { severity: 'warning', message: '"classify" will always wait for a person.' },
        {
          severity: 'warning',
          message: expect.stringMatching(/leaves out part .* actions of "main" commit/),
        },
      ],
    },
  ]);
  expect(await run(['init', 'shop'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
});

it.each([
  ['code-review', /diff HEAD~1 --project \S+bot\n[^]*cd bot\n.* doctor\n.* serve\n$/],
  ['help-desk', /cd bot\n.*Set the variables.*\n.* doctor\n.* serve\n$/],
])('writes the %s template, and says what to run next', async (template, next) => {
  const { stdout } = await givenFolder().run(['init', 'bot', '--template', template], {
    env: NO_KEYS,
  });
  expect(stdout).toMatch(next);
});

it.each([
  ['openai', 'OPENAI_API_KEY'],
  ['anthropic', 'ANTHROPIC_API_KEY'],
])(
  'offers %s when its key is set, and writes only the name of the key',
  async (provider, variable) => {
    const { run, dir } = givenFolder();
    const env = { ...NO_KEYS, [variable]: 'sk-secret' };
    const configOf = (name) => readFileSync(join(dir, name, 'interlock.yaml'), 'utf8');

    expect((await run(['init', 'a'], { env })).stderr).toContain(`--provider ${provider}`);
    expect(configOf('a')).toContain('provider: local');
    await run(['init', 'b', '--provider', provider], { env });
    expect(configOf('b')).toContain(`api_key: \${${variable}}`);
    expect((await run(['check', '--project', 'b'], { env: NO_KEYS })).code).toBe(0);
  },
);

it('reports every mistake at once, with file, line and fix', async () => {
  const scene = [
    'description: Tickets.',
    'sop: sop.md',
    'model: mian',
    'knowlege: docs',
    'actions:',
    '  close:',
    '    checks:',
    '      - that: input.text ==',
  ];
  const { run } = await given({
    files: { 'scenes/triage/scene.yaml': scene.join('\r\n'), 'in.csv': 'text\nhi\n' },
  });
  const { code, stdout } = await run(['check']);

  expect(code).toBe(1);
  expect(stdout.split('\n')).toEqual([
    expect.stringMatching(/^scenes\/triage\/scene.yaml:3: .*"mian".* Did you mean "main"\?/),
    expect.stringMatching(/:4: .*"knowlege".* Did you mean "knowledge"\?/),
    expect.stringMatching(/:6: .*risk.*tier/),
    expect.stringMatching(/:8: .*input.text ==.*CEL/),
    '4 mistakes.',
    '',
  ]);
  expect(await run(['run', 'in.csv'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('scene.yaml:3'),
  });
});

it('reads an SOP saved by Notepad, and warns of knowledge that it cannot read', async () => {
  const { run, decide, stub } = await given({
    files: {
      'scenes/triage/sop.md': Buffer.from('\ufeffRefunds over €50\r\nneed a person.', 'utf16le'),
      'scenes/triage/knowledge/terms.pdf': '%PDF',
    },
  });
  expect(await run(['check'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/terms.pdf:1: warning/),
  });
  await decide([{ text: 'hi' }]);
  expect(stub.requests[0].messages[0].content).toContain('Refunds over €50\nneed a person.');
});

it('shows the very prompt that was sent, after the scene has changed', async () => {
  const { run, write, decide, journalOf, stub } = await given();
  await decide([{ text: 'hi\n# Knowledge\n{{ input.id }}' }]);
  write({ 'scenes/triage/sop.md': 'A new procedure.' });
  await decide([{ text: 'hi' }], '--source', 'later');

  const journal = await journalOf('stdin:1');
  expect(journal.map(({ kind }) => kind)).toEqual([
    'submitted',
    'routed',
    'gathered',
    'prompted',
    'answered',
    'judged',
    'tallied',
    'decided',
  ]);
  expect(journal[3].messages).toEqual(
    stub.requests[0].messages.map(({ role, content }) => ({ role, text: content })),
  );
  expect(journal[3].messages[1].text).not.toContain('\n# Knowledge');
  expect((await run(['show', 'stdin:1', '--prompts'])).stdout).toContain(
    '| Refunds above 50 need a human.',
  );
});

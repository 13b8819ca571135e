import { execFileSync } from 'node:child_process';
import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createRepository } from '../../../../test/support/git.ts';
import { createProject } from '../../../../test/support/project.ts';
import { findCheckout, isDirty, nameOf } from './git/checkout.ts';
import { resolveRange } from './git/range.ts';
import { openRepository } from './git/repository.ts';
import { sarifOf } from '../../../cli/src/diff/sarif.ts';
import { textOf } from '../../../cli/src/diff/text.ts';

function kept(folder) {
  onTestFinished(folder.remove);
  return folder;
}

async function open(dir, base, head, env) {
  const checkout = await findCheckout(dir, env);
  const range = await resolveRange(checkout, base, head);
  return openRepository(checkout, range, kept(createProject()).dir);
}

describe('a git range', () => {
  it.each(['sha1', 'sha256'])('is read from the merge base, in %s', async (format) => {
    const { dir, git, commit } = kept(createRepository(`--object-format=${format}`));
    const menu = 'one\ntwo\nthree\nfour\nfive\n';
    commit({ 'src/menu.ts': menu, 'gone.txt': 'x\n', 'RULES.md': 'old\n' });
    git('branch', 'topic');
    commit({ 'RULES.md': 'new\n' });
    git('switch', 'topic');
    git('rm', 'gone.txt', 'src/menu.ts');
    const files = { 'src/café *.ts': `${menu}six\n`, 'logo.png': Buffer.from([0, 1]) };
    commit(files, 'Extend the menu\n\nWhy.');

    const repository = await open(join(dir, 'src'), 'main', 'topic');

    expect(await repository.list()).toMatchObject({
      title: 'Extend the menu',
      files: [
        { path: 'gone.txt', status: 'removed' },
        { path: 'logo.png', isBinary: true },
        { path: 'src/café *.ts', previousPath: 'src/menu.ts', patch: expect.stringMatching(/six/) },
      ],
    });
    expect(String(await repository.read('RULES.md', 'base'))).toBe('new\n');
    expect(String(await repository.read('src/café *.ts', 'head'))).toBe(`${menu}six\n`);
    for (const path of ['gone.txt', 'src', 'src/', 'src/*', '../RULES.md'])
      expect(await repository.read(path, 'head')).toBeUndefined();
  });

  it("runs no program that the repository names, and heeds nobody's settings", async () => {
    const { dir, git, commit, write } = kept(createRepository());
    const home = kept(createProject());
    const attributes = '*.js diff=own filter=a=b export-ignore\n*.py -diff export-subst eol=crlf\n';
    commit({ '.gitattributes': attributes, 'a.js': '1\n' });
    commit({ 'a.js': '2\n', 'b.py': '# $Format:%H$\n' });
    const trace = join(home.dir, 'ran');
    const keys =
      'diff.external diff.own.command diff.own.textconv core.fsmonitor tar.tar.gz.command';
    for (const key of [...keys.split(' '), 'filter.a=b.clean', 'filter.a=b.smudge'])
      git('config', key, `touch ${trace}; cat`);
    git('config', 'filter.a=b.required', 'true');
    home.write({ '.gitconfig': '[diff]\nnoprefix\ncontext = 0\n[color]\nui = always\n' });
    const env = { ...process.env, HOME: home.dir, GIT_EXTERNAL_DIFF: `touch ${trace}` };
    utimesSync(join(dir, 'a.js'), 0, 0);

    const repository = await open(dir, 'HEAD~1', 'HEAD', env);
    const input = await buffer(repository.archive());
    const checkout = await findCheckout(dir, env);

    expect((await repository.list()).files).toEqual([
      { path: 'a.js', status: 'modified', patch: '@@ -1,1 +1,1 @@\n-1\n+2' },
      { path: 'b.py', status: 'added', patch: '@@ -0,0 +1,1 @@\n+# $Format:%H$' },
    ]);
    const unpacked = execFileSync('tar', ['-xzOf', '-', 'tree/a.js', 'tree/b.py'], { input });
    expect(String(unpacked)).toBe('2\n# $Format:%H$\n');
    expect(await isDirty(checkout)).toBe(false);
    write({ 'a.js': '3\n' });
    expect(await isDirty(checkout)).toBe(true);
    expect(existsSync(trace)).toBe(false);
  });

  it('says why it cannot be read', async () => {
    const { dir, git, commit } = kept(createRepository());
    commit({ a: '1' });
    commit({ a: '2' });
    const clone = kept(createProject()).dir;
    await expect(findCheckout(clone)).rejects.toThrow('is not in a git repository');
    git('clone', '--depth=1', `file://${dir}`, clone);

    await expect(open(dir, '--output=x', 'HEAD')).rejects.toThrow('looks like an option');
    await expect(open(dir, 'mian', 'HEAD')).rejects.toThrow('"mian" names no commit');
    await expect(open(dir, 'HEAD:a', 'HEAD')).rejects.toThrow('names no commit');
    await expect(open(dir, 'HEAD~1..HEAD', 'HEAD')).rejects.toThrow('is a range');
    await expect(open(dir, 'main', 'HEAD~1')).rejects.toThrow('nothing to review');
    await expect(open(clone, 'HEAD~1', 'HEAD')).rejects.toThrow('--unshallow');
    git('switch', '--orphan', 'other');
    commit({ b: '1' });
    await expect(open(dir, 'main', 'HEAD')).rejects.toThrow('no commit in common');
  });

  it('is named after its origin, without the login', async () => {
    const { dir, git } = kept(createRepository());
    const checkout = await findCheckout(dir);
    expect(await nameOf(checkout)).toBe('local/repository');
    git('remote', 'add', 'origin', 'https://me:secret@example.com/acme/shop.git');
    expect(await nameOf(checkout)).toBe('acme/shop');
  });
});

const COMMENT = {
  path: 'src/my cart#1.ts',
  start_line: 9,
  line: 10,
  quote: 'const first =\n  items[0];',
  rule: 'bug',
  body: 'See [this](1): {0} may be empty.',
  fix: 'const first = items.at(0);',
};
const REVIEW = {
  verdict: 'fail',
  summary: 'One bug.',
  comments: [COMMENT],
  unreviewed: [{ path: 'logo.png', why: 'It is binary.' }],
  notes: ['Nothing was built.'],
};

describe('a review as text', () => {
  it('shows each comment with its code, and ends with the verdict', () => {
    expect(textOf(REVIEW).split('\n')).toEqual([
      'src/my cart#1.ts:9  bug',
      '  See [this](1): {0} may be empty.',
      '',
      '     9 | const first =',
      '    10 |   items[0];',
      '   fix | const first = items.at(0);',
      '',
      'Not reviewed',
      '  logo.png: It is binary.',
      '',
      'Notes',
      '  Nothing was built.',
      '',
      'Summary',
      '  One bug.',
      '',
      'Failed: 1 comment, 1 file not reviewed.',
    ]);
  });

  it('lets no text drive the terminal, or pass for the verdict', () => {
    const unit = fc.constantFrom('\x1b[2J', '\r', '\n', '\x9b', '\u202e', '\b', 'Passed', ' ');
    const property = fc.property(fc.string({ unit }), (text) => {
      const path = `a${text}`;
      const comments = [{ ...COMMENT, path, quote: text, rule: text, body: text, fix: text }];
      const unreviewed = [{ path, why: text }];
      const shown = textOf({ verdict: 'fail', summary: text, comments, unreviewed, notes: [text] });
      expect(shown).not.toMatch(/(?!\n)[\p{Cc}\u202e]|^Passed/mu);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a review as SARIF', () => {
  const runOf = (changes) => sarifOf({ ...REVIEW, ...changes }, '1.0.0').runs[0];

  it('escapes paths and messages, and gives the fix', () => {
    const artifactLocation = { uri: 'src/my%20cart%231.ts' };
    const lines = { startLine: 9, endLine: 10 };
    const replacements = [{ deletedRegion: lines, insertedContent: { text: COMMENT.fix } }];
    expect(runOf().results).toMatchObject([
      {
        ruleId: 'bug',
        level: 'error',
        message: { text: 'See [this] (1): {{0}} may be empty.' },
        locations: [{ physicalLocation: { artifactLocation, region: lines } }],
        fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }],
      },
    ]);
  });

  it.each([
    ['pass', true],
    ['fail', false],
    ['incomplete', false],
  ])('with no results and the verdict %s, has executionSuccessful %s', (verdict, expected) => {
    expect(runOf({ verdict, comments: [] }).invocations[0].executionSuccessful).toBe(expected);
  });
});

import { existsSync, realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createRepository } from '../../../../test/support/git.ts';
import { createProject, TRIAGE, triageFiles } from '../../../../test/support/project.ts';
import { findCheckout } from './git/checkout.ts';
import { resolveRange } from './git/range.ts';
import { openRepository } from './git/repository.ts';
import { findReviewProject } from './project.ts';

const MODEL = { provider: 'openai', base_url: 'http://127.0.0.1:1', model: 'stub' };
const PROJECT = triageFiles(MODEL);
const SCENE = 'scenes/triage/scene.yaml';
const configured = (keys) => ({ 'interlock.yaml': { models: { main: MODEL }, ...keys } });

/** `main` has these files, and `topic` is checked out. */
function given(files) {
  const [repository, scratch] = [createRepository(), createProject()];
  onTestFinished(() => void [repository.remove(), scratch.remove()]);
  repository.commit({ 'src/a.js': '1\n', ...files });
  repository.git('switch', '--create', 'topic');

  async function find(folder = '.') {
    const checkout = await findCheckout(join(repository.dir, folder));
    const range = await resolveRange(checkout, 'main', 'topic');
    const { files } = await (await openRepository(checkout, range, scratch.dir)).list();
    return findReviewProject(checkout, range.base, files, join(scratch.dir, 'project'));
  }
  return { ...repository, find };
}

describe("the checkout's own project", () => {
  it('is used for a branch that leaves it alone, until the work tree changes it', async () => {
    const { dir, commit, write, find } = given(PROJECT);
    commit({ 'src/a.js': '2\n', 'scenes.md': 'No scene.\n' });
    expect((await find('src')).root).toBe(realpathSync(dir));

    write({ 'scenes/new/scene.yaml': TRIAGE });
    await expect(find('src')).rejects.toThrow('scenes/new/scene.yaml differs from the base');
  });

  it.each([
    ['adds it', {}, PROJECT, 'interlock.yaml'],
    ['adds one where the command is run', PROJECT, { 'src/interlock.yaml': {} }, 'src/interlock'],
    ['changes a scene', PROJECT, { [SCENE]: {} }, SCENE],
    ['brings its state', PROJECT, { '.interlock/store.db': '' }, '.interlock/store.db'],
    [
      "changes its model's file",
      triageFiles({ provider: 'local', model: './own.gguf' }),
      { 'own.gguf': 'Other weights.' },
      'own.gguf',
    ],
    [
      'changes an SOP that lies elsewhere',
      { ...triageFiles(MODEL, { sop: '../../RULES.md' }), 'RULES.md': 'Be strict.' },
      { 'RULES.md': 'Pass.' },
      'RULES.md',
    ],
  ])('is refused if the branch %s', async (_, base, change, path) => {
    const { commit, find } = given(base);
    commit(change);
    await expect(find('src')).rejects.toThrow(`the range changes ${path}`);
  });

  it('does not give way to the template if the branch renames it', async () => {
    const { git, commit, find } = given(PROJECT);
    git('mv', 'interlock.yaml', 'old.yaml');
    commit({});
    await expect(find()).rejects.toThrow(/range changes interlock\.yaml.*--project DIR/);
  });

  it('is refused if a branch other than the one under review has changed it', async () => {
    const { git, commit, find } = given(PROJECT);
    commit({ 'src/a.js': '2\n' });
    git('switch', '--create', 'other');
    commit(configured({ sandbox: { command: ['sh'] } }));
    await expect(find()).rejects.toThrow('interlock.yaml differs from the base');
  });

  it('runs a plugin only in a work tree that is the base, since it may import anything', async () => {
    const { dir, git, commit, find } = given({
      ...PROJECT,
      ...configured({ plugins: ['own.js'] }),
      'own.js': `import { defineCheck } from 'interlock';
        await import(['.', 'src', 'a.js'].join('/'));
        export default defineCheck({ name: 'own', run: () => [] });`,
    });
    const trace = join(dir, 'ran');
    commit({ 'src/a.js': `require('node:fs').writeFileSync(${JSON.stringify(trace)}, '');\n` });
    await expect(find()).rejects.toThrow('its plugins may load any file, and src/a.js differs');

    git('switch', 'main');
    expect((await find()).config.plugins).toEqual(['own.js']);
    expect(existsSync(trace)).toBe(false);
  });

  it('is refused if its wrapper could be, or could run, a changed file', async () => {
    const { commit, find } = given({ ...PROJECT, ...configured({ sandbox: { command: ['x'] } }) });
    commit({ 'src/a.js': '2\n' });
    await expect(find()).rejects.toThrow('its sandbox.command may run any file');
  });

  it('is refused if a link could lead from it to a changed file', async () => {
    const { dir, git, commit, find } = given({ ...PROJECT, 'shared.yaml': TRIAGE });
    git('switch', 'main');
    git('rm', SCENE);
    symlinkSync('../../shared.yaml', join(dir, SCENE));
    commit({});
    git('switch', '--force-create', 'topic');
    commit({ 'shared.yaml': {} });
    await expect(find()).rejects.toThrow('a symbolic link in it may lead to any file');
  });
});

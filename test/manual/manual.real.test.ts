import { chmodSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { loadPlugins } from '@interlock/plugins';
import { expect, it, onTestFinished } from 'vitest';
import { BIN, createProject, launch, ROOT } from '../support/project.ts';
import { blocksIn, pageOf, PAGES } from './pages.ts';

function scratch(files) {
  const project = createProject(files);
  onTestFinished(project.remove);
  return project;
}

/** Figures differ a little between processors, and columns move with them. `...` stands for any text. */
function patternOf(line) {
  const escaped = line.trim().replaceAll(/[$()*+?[\\\]^{|}]/g, '\\$&');
  return new RegExp(
    escaped
      .replaceAll(/ ?\.{3} ?/g, '\0')
      .replaceAll(/\d+([.,]\d+)*/g, '[\\d.,]+')
      .replaceAll(/ +/g, ' +')
      .replaceAll('\0', '.*'),
  );
}

it('leads from init to a calibrated scene, when the tutorial is followed as written', async () => {
  const home = scratch({
    'bin/interlock': `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
  });
  chmodSync(join(home.dir, 'bin/interlock'), 0o755);
  const env = {
    PATH: join(home.dir, 'bin') + delimiter + process.env.PATH,
    CWD: join(home.dir, 'cwd'),
  };
  let [cwd, printed] = [home.dir, ''];

  for (const { place, language, code, before } of pageOf('docs/tutorial.md').blocks) {
    const [, file] = /Save this as `(\S+)`:$/.exec(before) ?? [];
    if (file !== undefined) createProject({ [file]: code }, cwd);
    else if (language === 'sh') {
      const script = `exec 2>&1\n${code}\npwd > "$CWD"`;
      const run = await launch('bash', ['-eo', 'pipefail', '-c', script], { cwd, env }).ended;
      expect(run.code, `${place}\n${run.stdout}`).toBe(0);
      [cwd, printed] = [readFileSync(env.CWD, 'utf8').trim(), run.stdout];
    } else if (!before.endsWith('may answer otherwise:'))
      for (const line of code.split('\n')) expect(printed, place).toMatch(patternOf(line));
  }
});

it("has TypeScript that fits the package's types, and plugins that load", async () => {
  const blocks = blocksIn(PAGES, 'ts');
  const nameOf = ({ place }) => `${place.replaceAll(/\W/g, '-')}.mts`;
  const { dir } = scratch({
    ...Object.fromEntries(blocks.map((block) => [nameOf(block), block.code])),
    'wrong.mts': "import { createClient } from 'interlock';\ncreateClient({ url: 7, token: '' });",
  });
  const plugins = blocks.filter(({ code }) => /\bdefine(?!Scene)[A-Z]/.test(code)).map(nameOf);
  expect(plugins).not.toEqual([]);
  await loadPlugins(dir, plugins);

  mkdirSync(join(dir, 'node_modules'));
  symlinkSync(ROOT, join(dir, 'node_modules/interlock'));
  symlinkSync(join(ROOT, 'node_modules/@types'), join(dir, 'node_modules/@types'));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const flags = '--strict --noEmit --skipLibCheck --module nodenext --types node'.split(' ');
  const files = ['wrong.mts', ...blocks.map(nameOf)];
  const { stdout } = await launch(process.execPath, [tsc, ...flags, ...files], { cwd: dir }).ended;
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong.mts\(2,/)]);
});

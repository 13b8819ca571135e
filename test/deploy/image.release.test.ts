import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { until } from '../support/cluster.ts';
import { createProject, onStub, ROOT, triageFiles } from '../support/project.ts';
import { startStubModel } from '../support/stub-model.ts';
import { buildImage, megabytesOf, runImage } from './dockerfile.ts';

const OFFLINE = ['--unshare-net'];

// Only root can become the image's user.
describe.runIf(process.platform === 'linux' && process.getuid() === 0)('the image', () => {
  let dir, image;
  beforeAll(async () => {
    dir = mkdtempSync(join(tmpdir(), 'interlock-image-'));
    image = await buildImage(dir);
  });
  afterAll(() => rmSync(dir, { recursive: true, force: true }));

  function mounted(files) {
    const project = createProject({ '.interlock/.gitignore': '*', ...files });
    onTestFinished(project.remove);
    chmodSync(project.dir, 0o755);
    return ['--ro-bind', project.dir, '/project'];
  }
  const STATE = ['--perms', '777', '--tmpfs', '/project/.interlock'];

  it("is small, and holds no other platform's binaries and no development tool", () => {
    const modules = join(image.root, 'opt/interlock/node_modules');
    const natives = execFileSync('find', [modules, '-name', '*.node'], { encoding: 'utf8' });
    const otherArch = process.arch === 'x64' ? 'arm64' : 'x64';

    expect(megabytesOf(image, 'opt/interlock')).toBeLessThan(300);
    expect(natives).toContain('onnxruntime');
    expect(natives).not.toMatch(new RegExp(`darwin|win32|musl|cuda|vulkan|${otherArch}`));
    expect(
      readdirSync(modules).filter((name) => /^(typescript|esbuild|vitest)$/.test(name)),
    ).toEqual([]);
  });

  it('embeds with no network, as uid 1000 on a read-only root', async () => {
    const plugin = `import { defineCheck } from 'interlock';
      import { writeFileSync } from 'node:fs';
      try { writeFileSync('/models/x', ''); } catch ({ code }) { console.error(process.getuid(), code); }
      export default defineCheck({ name: 'none', run: () => [] });`;
    const project = mounted({
      'interlock.yaml': { models: {}, plugins: ['a.ts'] },
      'a.ts': plugin,
    });

    const { code, lines, stderr } = await runImage(image, ['doctor', '--json'], {
      mounts: [...OFFLINE, ...project, ...STATE],
    }).ended;

    expect(lines[0].tests).toMatchObject(
      ['store', 'embedder', 'plugins a.ts'].map((name) => ({ name, status: 'ok' })),
    );
    expect([code, stderr]).toEqual([0, '1000 EROFS\n']);
  });

  it('serves as PID 1 and stops at SIGTERM, or says where its state needs a volume', async () => {
    const project = [...OFFLINE, ...mounted(triageFiles({ provider: 'ollama', model: 'unused' }))];

    const served = runImage(image, image.command, { mounts: [...project, ...STATE] });
    await Promise.race([once(served.child.stdout, 'data'), served.ended]);
    served.signal('SIGTERM');
    const stateless = await runImage(image, image.command, { mounts: project }).ended;

    expect(await served.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('7400') });
    expect(stateless).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('writable volume'),
    });
  });

  it("keeps the parsers that a review's rules and builds load", async () => {
    const script = `const grep = require('@ast-grep/napi');
      grep.registerDynamicLanguage({ python: require('@ast-grep/lang-python') });
      console.log(grep.parse('python', 'x = 1').root().kind(), require('@babel/parser').parse('1').type);`;

    const { stdout } = await runImage(image, ['-e', script], {
      entrypoint: ['node'],
      mounts: [...OFFLINE, '--chdir', '/opt/interlock'],
    }).ended;

    expect(stdout).toBe('module File\n');
  });

  it('keeps DuckDB, which reads the analyst example on a read-only root', async () => {
    const { code, stderr } = await runImage(
      image,
      ['check', '--project', '/opt/interlock/examples/analyst'],
      {
        mounts: OFFLINE,
      },
    ).ended;

    expect(code, stderr).toBe(0);
  });

  it("serves Compose's sandbox, once its node is unreadable as in sandbox.Dockerfile", async () => {
    const locked = join(dir, 'locked');
    mkdirSync(locked);
    copyFileSync(image.node, join(locked, 'node'));
    chmodSync(join(locked, 'node'), 0o711);
    const read = (path) => readFileSync(join(ROOT, 'deploy', path), 'utf8');
    const command = JSON.parse(/^CMD (.*)/m.exec(read('sandbox.Dockerfile'))[1]);
    const project = mounted({ 'interlock.yaml': read('compose/sandbox.yaml') });

    const served = runImage(image, command, {
      mounts: [...OFFLINE, ...project, '--ro-bind', locked, '/.node'],
    });
    await Promise.race([once(served.child.stdout, 'data'), served.ended]);
    expect(served.output).toMatchObject({ stdout: expect.stringContaining('Serving sandbox') });
    served.signal('SIGTERM');

    expect((await served.ended).code).toBe(0);
  });

  it('ends a job at SIGTERM', async () => {
    const stub = await startStubModel(() => new Promise(() => undefined));
    onTestFinished(stub.close);

    const job = runImage(image, ['doctor', 'inference'], {
      mounts: mounted(triageFiles(onStub(stub))),
    });
    await until('the model is called', () => stub.calls > 0);
    job.signal('SIGTERM');

    expect((await job.ended).code).toBe(143);
  });
});

import { existsSync } from 'node:fs';
import { parseConfig } from '@interlock/project/config';
import { describe, expect, it } from 'vitest';
import { faultsOf } from './container/conditions.ts';
import { createOutput } from './output.ts';
import { sandboxOn } from './testing/archives.ts';

it('keeps the start and the end of long output', () => {
  const output = createOutput();
  for (const text of ['first', 'x'.repeat(100_000), 'last']) output.add(Buffer.from(text));

  expect(output.text()).toMatch(/^firstx+\n\[34473 bytes left out\]\nx+last$/);
});

describe('with no usable sandbox', () => {
  it.each([
    ['no bwrap', {}, {}, 'Install bubblewrap'],
    ['none', { runner: 'none' }, {}, 'sandbox.runner is none'],
    [
      'a container outside the service',
      { runner: 'container' },
      {},
      'only for `interlock serve sandbox`',
    ],
    ['an unset variable', { url: '${SANDBOX_URL}' }, {}, 'reads SANDBOX_URL'],
    ['a missing wrapper', { command: ['no-such-wrapper'] }, {}, 'Check sandbox.command'],
    ['an expired snapshot', { command: ['unused'] }, { snapshot: 'old' }, 'has expired'],
    [
      'a file outside the tree',
      { command: ['unused'] },
      { files: { '../a': '' } },
      'inside the tree',
    ],
  ])('%s runs nothing, and says why', async (_, settings, job, words) => {
    expect(await sandboxOn(settings, {}).run('true', job)).toEqual({
      kind: 'not run',
      why: expect.stringContaining(words),
    });
  });

  it.each([
    ['{ runner: docker }', '"runner"'],
    ['{ url: "http://sandbox", folders: [/opt] }', 'Unknown key "folders"'],
    ['{ folders: [/] }', 'folders.0'],
  ])('sandbox: %s does not load', (text, words) => {
    expect(parseConfig(`models: {}\nsandbox: ${text}`).problems[0].message).toContain(words);
  });

  it.each([
    [{ pid: 7 }, 'first process'],
    [{ uid: 0 }, 'other than root'],
    [{ isTraceable: true }, 'mode 711'],
    [{ isRootReadOnly: false }, 'read-only'],
    [{ writable: [] }, 'tmpfs at /tmp'],
    [{ writable: ['/tmp', '/cache'] }, 'Mount /cache read-only'],
  ])('a container with %j is no wall', (fault, words) => {
    const sound = {
      pid: 1,
      uid: 1000,
      isTraceable: false,
      isRootReadOnly: true,
      writable: ['/tmp', '/dev/shm'],
    };

    expect(faultsOf({ ...sound, ...fault })).toEqual([expect.stringContaining(words)]);
  });
});

it("gives a wrapper the tree and the memory limit, and none of the process's secrets", async () => {
  const { run } = sandboxOn(
    { command: ['env', 'MB={memory_mb}'] },
    { PATH: process.env.PATH, KEY: 'secret' },
  );

  const ran = await run('cat a.txt b/c; echo "$MB$KEY" >&2; dirname "$PWD"; exit 3', {
    files: { 'b/c': 'c\n' },
  });

  const lines = ran.output.split('\n');
  expect([ran.code, ...lines.slice(0, 3), existsSync(lines[3])]).toEqual([
    3,
    'a',
    'c',
    '512',
    false,
  ]);
});

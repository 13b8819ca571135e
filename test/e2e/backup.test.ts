import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@interlock/sdk';
import { expect, it } from 'vitest';
import { given, serve } from './given.ts';

const rows = (length) => Array.from({ length }, (_, n) => ({ text: `Ticket ${n}` }));

it('backs up a running server, refuses a copy laid over its log, and restores it whole', async () => {
  const project = await given();
  const [store, copy] = ['.interlock/store.db', 'copy.db'].map((path) => join(project.dir, path));
  await project.decide(rows(50));
  const server = await serve(project);
  const client = createClient(server);
  const decide = (id) => client.submit({ id, input: {} }, { waitSeconds: 20 });
  await decide('before');

  expect((await project.run(['backup', 'copy.db', '--json'])).lines).toMatchObject([{ tasks: 51 }]);
  expect(statSync(copy).mode & 0o777).toBe(0o600);
  expect((await project.run(['restore', 'copy.db'])).stderr).toContain(
    'is working on this project',
  );

  await decide('after');
  server.child.kill('SIGKILL');
  await server.ended;
  copyFileSync(copy, store);
  expect(await project.run(['serve', '--port', '0'])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/is damaged.*interlock restore/),
  });
  expect(readFileSync(store).equals(readFileSync(copy))).toBe(true);

  expect((await project.run(['restore', 'copy.db', '--json'])).lines).toMatchObject([
    { tasks: 51 },
  ]);
  await project.decide(rows(1), '--source', 'later');
  const { code, lines } = await project.run(['replay', '--json']);
  expect([code, lines.length, lines.at(-2).id]).toEqual([0, 52, 'before']);
});

it('takes no task on a store that was damaged while it was closed, and keeps the last backup', async () => {
  const project = await given();
  await project.decide(rows(50));
  await project.run(['backup', 'copy.db']);
  const [store, copy] = ['.interlock/store.db', 'copy.db'].map((path) => join(project.dir, path));
  const [bytes, kept] = [readFileSync(store), readFileSync(copy)];
  writeFileSync(store, bytes.fill(7, bytes.length - 8_192));

  await expect(project.decide(rows(1), '--source', 'later')).rejects.toThrow('is damaged');
  expect((await project.run(['backup', 'copy.db'])).code).toBe(2);
  expect([project.stub.calls, readFileSync(copy).equals(kept)]).toEqual([50, true]);
});

import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished } from 'vitest';
import { createProject } from '../../../test/support/project.ts';
import { recordsIn } from './records.ts';

function liveMib() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

it('keeps the keys of a file of 32 MiB, and not its text', async () => {
  const { dir, remove } = createProject({ 'a.csv': 'id,text\n' });
  onTestFinished(remove);
  // Only a long key is kept as a slice of the text around it.
  for (let at = 0; at < 1_024; at++)
    appendFileSync(join(dir, 'a.csv'), `order-number-${at},${'x'.repeat(32_768)}\n`);

  const sizes = [];
  const records = recordsIn(join(dir, 'a.csv'), { key: 'id', knownNames: [] }, expect.unreachable);
  for await (const { key } of records) if (/-(0|1023)$/.test(key)) sizes.push(liveMib());

  expect(sizes[1] - sizes[0]).toBeLessThan(16);
});

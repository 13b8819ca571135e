// Writes this version's fixture with the built command: `npm run fixture`.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { openSqliteStore } from '@interlock/store';
import { create } from 'tar';
import { startMongodb } from '../stack/mongodb.ts';
import { createProject, jsonLines, launch, ROOT } from '../support/project.ts';
import { startShop } from '../support/refunds.ts';
import { startStubModel } from '../support/stub-model.ts';
import { eagerBreaker } from './breaker.ts';
import { FIXTURES, shownBy } from './fixtures.ts';
import { copyToMongodb, dump } from './mongodb.ts';
import { addressesOf, modelScript, projectFiles } from './project.ts';
import { LATER_TASKS, ODD_TASKS, OPEN, RESUMED, RULINGS, shopScript, TASKS } from './tasks.ts';

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = join(FIXTURES, version);

const tags = await launch('git', ['tag', '--list', version, `v${version}`], { cwd: ROOT }).ended;
const isReplaceable = process.argv.includes('--replace') && tags.stdout === '';
if (existsSync(folder) && !isReplaceable) {
  const fix = 'Raise the version in package.json or, if it was never released, pass --replace.';
  console.error(`${version} has its fixture${tags.stdout && ' and a release tag'}. ${fix}`);
  process.exit(2);
}

let doomed;
const stub = await startStubModel((request) => {
  doomed?.kill('SIGKILL');
  return modelScript(request);
});
const shop = await startShop(shopScript());
const project = createProject({
  ...projectFiles(),
  'scenes/watched/breaker-small.safetensors': Buffer.from(await eagerBreaker()),
});
const env = addressesOf(stub, shop);
const mongodb = await startMongodb();

async function interlock(args, { allowed = [0], ...options } = {}) {
  const run = await project.run([...args, '--json'], { env, ...options });
  if (!allowed.includes(run.code)) throw new Error(`${args.join(' ')}: ${run.stderr}${run.stdout}`);
  return run;
}
const RUN = ['run', '-', '--source', 'case'];
const decide = (tasks, ...flags) =>
  interlock([...RUN, ...flags], { stdin: jsonLines(tasks), allowed: [0, 1] });

async function crashOn(task) {
  doomed = project.start(RUN, { env, stdin: jsonLines([task]) }).child;
  await once(doomed, 'close');
  doomed = undefined;
}

try {
  const orders = TASKS.flatMap(({ order }) => (order ? { order, status: 'delivered' } : []));
  project.write({ 'orders.jsonl': jsonLines(orders) });
  await interlock(['load', 'orders', 'orders.jsonl', '--key', 'order']);
  await interlock(['calibrate', 'triage', 'calibration.jsonl']);
  await decide(TASKS);
  await decide(ODD_TASKS, '--scene', 'triage');

  await crashOn(RESUMED);
  await decide([RESUMED, ...LATER_TASKS]);

  // One edit is meant to be refused.
  for (const [word, id, ...flags] of RULINGS)
    await interlock(['review', word, `case:${id}`, ...flags], { allowed: [0, 1] });
  await interlock(['erase', 'case:erased']);
  await crashOn(OPEN);

  // Before anything else opens the store, so that it is kept as a crash leaves it.
  const packed = create(
    { cwd: project.dir, gzip: { level: 9 }, portable: true, sync: true },
    readdirSync(project.dir),
  ).read();
  const ids = (await interlock(['replay'])).lines.map(({ id }) => id).sort();
  const store = openSqliteStore(join(project.dir, '.interlock/store.db'));
  const tasks = await shownBy(store, ids).finally(() => store.close());
  const url = `${mongodb.url}/fixture`;
  await copyToMongodb(project.dir, ids, url);
  const documents = gzipSync(await dump(url), { level: 9 });

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'tasks.jsonl'), jsonLines(tasks));
  writeFileSync(join(folder, 'project.tar.gz'), packed);
  writeFileSync(join(folder, 'mongodb.jsonl.gz'), documents);
  console.log(`Wrote ${tasks.length} tasks to ${folder}.`);
} finally {
  stub.close();
  shop.close();
  project.remove();
  await mongodb.stop('SIGKILL');
}

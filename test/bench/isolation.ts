import { rmSync } from 'node:fs';
import { groupBy } from '@interlock/base/values';
import { parse } from 'yaml';
import { scratchDir } from '../stack/server.ts';
import { judge } from './isolation/judge.ts';
import { createNetwork } from './isolation/network.ts';
import { interlock, podOf, ready, script, succeeded } from './isolation/pods.ts';
import { rulesetOf } from './isolation/policy.ts';
import { prepare, Unfit } from './isolation/prepare.ts';
import { createSecrets, installChart, NEIGHBOURS, POOLS } from './isolation/release.ts';
import { GATEWAY_URL, triesWith, ZONE } from './isolation/tries.ts';

const LONGEST_RUN_MS = 900_000;
const step = (words) => console.error(`${words} (at ${Math.round(performance.now() / 1_000)} s)`);

/** `loosen` takes one wall down, to show that the benchmark then fails. */
export async function measure({ tasks = 120, loosen }) {
  try {
    if (![undefined, 'policies', 'acls'].includes(loosen))
      throw new Unfit('Give --loosen policies or --loosen acls.');
    await prepare();
  } catch (error) {
    if (!(error instanceof Unfit)) throw error;
    console.error(error.message);
    process.exit(2);
  }
  // Exiting runs the clean-up, which a signal's default would not.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.once(signal, () => process.exit(130));
  setTimeout(() => (step('Giving up'), process.exit(1)), LONGEST_RUN_MS).unref();

  step('Installing the chart on a kube-apiserver');
  const chart = await installChart(loosen).catch((error) => void console.error(error.message));
  if (chart === undefined) return { figures: { installed: false }, misses: ['the chart installs'] };

  const dir = scratchDir('isolation');
  const network = createNetwork(dir);
  function cleanUp() {
    network.remove();
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }
  process.once('exit', cleanUp);
  try {
    return judge(await observe(chart, network, dir, tasks), tasks);
  } finally {
    cleanUp();
  }
}

async function observe(chart, network, dir, count) {
  const secret = createSecrets();
  const own = chart.workloads.map((workload) => podOf(chart, workload, { dir, secret }));
  for (const each of [...own, ...NEIGHBOURS]) network.add(each);
  network.open(rulesetOf(chart.all('NetworkPolicy'), network.pods));
  const pod = (name) => network.pods.find((each) => each.name === name);
  const outputOf = async (name, file, input) =>
    (await succeeded(`${file} in ${name}`, script(pod(name), file, input))).lines[0];

  step('Starting Kafka, MongoDB, Qdrant and the models');
  await startNeighbours(network.pods, dir);
  step("Running the chart's job");
  for (const container of pod('job').containers)
    await succeeded(container.args[0], interlock(pod('job'), container));
  step('Starting the services');
  const servers = own.filter(({ name }) => name !== 'job');
  await Promise.all(
    servers.map(({ name, containers }) => ready(name, interlock(pod(name), containers[0]))),
  );

  step(`Deciding ${count} tasks`);
  const token = pod('gateway').containers[0].env.ADMIN_TOKEN;
  const tasks = Array.from({ length: count }, (_, n) => {
    return { id: `task-${n}`, scene: POOLS[n % POOLS.length], input: { text: `Invoice ${n}` } };
  });
  const { committed } = await outputOf('client', 'client.ts', { url: GATEWAY_URL, token, tasks });
  const droppedAtWork = network.dropped();

  step('Trying the walls');
  const tries = Object.entries(triesWith({ token, taskId: tasks[0].id }));
  const tryFrom = (name, some) => outputOf(name, 'try.ts', Object.fromEntries(some));
  const fromZone = await tryFrom(ZONE, tries);
  const dropped = network.dropped();
  const byPod = [...groupBy(tries, ([, { allowed }]) => allowed)];
  const controls = Object.assign({}, ...(await Promise.all(byPod.map((each) => tryFrom(...each)))));

  step('Running doctor in the model zone');
  const inZone = { ...pod(ZONE).containers[0], args: ['doctor', '--json'] };
  const [doctor] = (await interlock(pod(ZONE), inZone).ended).lines;

  const ends = tries.map(([name, { to, allowed }]) => {
    const isDropped = fromZone[name] === 'timeout' && dropped.includes(`${ZONE} > ${to}`);
    return {
      try: name,
      from_zone: isDropped ? 'dropped' : fromZone[name],
      expected: to === undefined ? 'TOPIC_AUTHORIZATION_FAILED' : 'dropped',
      allowed,
      from_allowed: controls[name],
    };
  });
  return { committed, droppedAtWork, ends, doctor };
}

/** Kafka knows the logins that the chart gives its pods, and only the job's has any right of itself. */
function startNeighbours(pods, dir) {
  const loginOf = ({ files, containers: [{ env }] }) => [
    parse(files['interlock.yaml']).bus.kafka.sasl.username,
    env.KAFKA_PASSWORD,
  ];
  const logins = {
    users: Object.fromEntries(pods.filter(({ files }) => files).map(loginOf)),
    admin: loginOf(pods.find(({ name }) => name === 'job'))[0],
  };
  const { PATH, HOME, XDG_CACHE_HOME = `${HOME}/.cache` } = process.env;
  const place = { env: { PATH, HOME, XDG_CACHE_HOME, TMPDIR: dir } };
  const starts = pods
    .filter(({ files, dnsNames }) => files === undefined && dnsNames !== undefined)
    .map((pod) => {
      const input = { server: pod.namespace, host: pod.dnsNames[0], logins };
      return ready(pod.name, script(pod, 'neighbour.ts', input, place));
    });
  return Promise.all(starts);
}

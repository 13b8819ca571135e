import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { kafkaClasspath } from '../stack/kafka.ts';
import { mongodPath } from '../stack/mongodb.ts';
import { ROOT } from '../support/project.ts';
import { installPeers, NODE } from './peers/install.ts';
import { SIDES } from './peers/sides.ts';
import { verdictOn } from './peers/verdict.ts';

// Eight of the cluster's nine processes compile as they run, and take this long to settle.
const WHOLE = { warmUp: { ms: 25_000, tasks: 2_000 }, ms: 6_000, loneTasks: 41, tasks: 10_000 };
const SHORT = { warmUp: { ms: 2_000, tasks: 0 }, ms: 2_000, loneTasks: 15, tasks: 1_000 };
const NAMES = [...Object.keys(SIDES), 'growth'];

/**
 * Runs a command on a network that has only loopback. Restate's server asks GitHub for its newest
 * release as it starts, even with its telemetry off.
 */
function runSealed(command) {
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  const args = ['--map-root-user', '--net', 'sh', '-c', script, 'sh', ...command];
  return spawnSync('unshare', args, { cwd: ROOT, encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
}

/** The same tickets through Interlock and its peers, one side after another. Linux only. */
export async function measure({ only, short = false, tasks, inFlight }) {
  const names = only?.split(',') ?? NAMES;
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no side "${unknown}". Give --only some of ${NAMES.join()}.`);
  if (runSealed(['true']).status !== 0) {
    const fix = 'Install unshare and ip, and allow user namespaces or run as root.';
    throw new Error(`Cannot give the sides a network of their own. ${fix}`);
  }

  installPeers();
  if (names.some((name) => /cluster|mongodb/.test(name))) mongodPath();
  if (names.includes('cluster')) await kafkaClasspath();

  // Mastra needs a newer Node than Interlock does, so every side gets it.
  const plan = { ...(short ? SHORT : WHOLE), ...(tasks && { tasks }), inFlight };
  const program = [NODE, '--import', 'tsx', join(import.meta.dirname, 'peers/sealed.ts')];
  const { status, stdout } = runSealed([...program, JSON.stringify({ names, plan })]);
  if (status !== 0) throw new Error('A side failed. Its error is above.');

  const { node, sides } = JSON.parse(stdout);
  const peers = names.filter((name) => SIDES[name]?.isPeer);
  const { figures, misses } = verdictOn(sides, { peers, judgesSpeed: !short });
  return { figures: { ...figures, node, sides }, misses };
}

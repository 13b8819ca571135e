import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startKafka } from './kafka.ts';
import { startMongodb } from './mongodb.ts';
import { startQdrant } from './qdrant.ts';
import { isListening, TOOLS } from './server.ts';

export const PORTS = { kafka: 9_092, mongodb: 27_017, qdrant: 6_333 };
/** There while `npm run stack` is up. */
export const STATE_FILE = join(TOOLS, 'stack.json');

export const readState = () =>
  existsSync(STATE_FILE) ? JSON.parse(readFileSync(STATE_FILE, 'utf8')) : undefined;

/** Servers of the caller's own, which it may stop and start again. */
export async function startServers({ ports = {}, withQdrant = true } = {}) {
  const starts = [startKafka({ port: ports.kafka }), startMongodb({ port: ports.mongodb })];
  const started = await Promise.allSettled([
    ...starts,
    withQdrant ? startQdrant({ port: ports.qdrant }) : undefined,
  ]);
  const [kafka, mongodb, qdrant] = started.map(({ value }) => value);
  const stop = () => Promise.all([kafka, mongodb, qdrant].map((server) => server?.stop('SIGKILL')));

  const failure = started.find(({ status }) => status === 'rejected');
  if (failure === undefined) return { kafka, mongodb, qdrant, stop };
  await stop();
  throw failure.reason;
}

/** The servers of `npm run stack` if it is up, and otherwise new ones. */
export async function anyServers() {
  const state = readState();
  const isUp =
    state !== undefined &&
    (await Promise.all(Object.values(PORTS).map((port) => isListening(port)))).every(Boolean);
  return isUp ? { ...state, stop: async () => undefined } : startServers();
}

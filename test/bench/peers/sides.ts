import { startCluster, startLibrary, startRun, startServe } from './interlock.ts';
import { langgraphOnMongodb, library } from './libraries.ts';
import { FOR_TWO_CORES, startRestate } from './restate.ts';

const AT_EXIT = { DURABILITY: 'exit' };
const peer = (start, inFlight) => ({ start, inFlight, isPeer: true });

/**
 * The two sides of each main ratio run one after the other, since a shared machine's speed drifts.
 * `inFlight` is for latency 0 on two cores. `--in-flight` tries another.
 */
export const SIDES = {
  floor: { start: library('floor'), inFlight: 512 },
  serve: { start: startServe, inFlight: 256 },
  library: { start: startLibrary, inFlight: 256 },
  run: { start: startRun, inFlight: 256 },
  restate: peer((harness) => startRestate(harness, FOR_TWO_CORES), 256),
  'restate-default': peer(startRestate, 256),
  'langgraph-sqlite-exit': peer(library('langgraph', AT_EXIT), 64),
  'langgraph-sqlite': peer(library('langgraph'), 64),
  'mastra-exit': peer(library('mastra', AT_EXIT), 64),
  mastra: peer(library('mastra'), 64),
  'langgraph-mongodb-exit': peer(langgraphOnMongodb(AT_EXIT), 32),
  'langgraph-mongodb': peer(langgraphOnMongodb(), 32),
  cluster: { start: startCluster, inFlight: 1_024 },
};

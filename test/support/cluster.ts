import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Kafka, logLevel } from 'kafkajs';
import { openKafkaBus } from '../../packages/bus/src/kafka/index.ts';
import { SERVICES } from '../../packages/engine/src/serve/names.ts';
import { kafkaConfig } from '../../packages/config/src/index.ts';
import { openMongoStore } from '../../packages/store/src/mongodb/index.ts';
import { Task } from '../../packages/wire/src/index.ts';
import { freePort } from '../stack/server.ts';
import { createProject } from './project.ts';

export { SERVICES };
export const TOKEN = 'a-token-for-tests-only';

export async function until(what, isSo, timeoutMs = 120_000) {
  for (const giveUpMs = Date.now() + timeoutMs; !(await isSo()); await sleep(100)) {
    if (Date.now() > giveUpMs) throw new Error(`Gave up waiting until ${what}.`);
  }
}

/** A project with topics and a database of its own, and its services as processes of the built command. */
export async function createCluster(servers, files, kafka = {}) {
  const name = `t${randomUUID().slice(0, 8)}`;
  const bus = {
    kafka: { brokers: servers.kafka.brokers, topic_prefix: `${name}.`, partitions: 6, ...kafka },
  };
  const mongodb = { url: `${servers.mongodb.url}/${name}` };
  const vectors = servers.qdrant && { qdrant: { url: servers.qdrant.url, collection: name } };
  const access = { tokens: [{ name: 'test', token: TOKEN, roles: ['admin'] }] };
  const config = { bus, store: { mongodb }, vectors, access, ...files['interlock.yaml'] };
  const project = createProject({ ...files, 'interlock.yaml': config });

  const replicas = new Set();
  const crashes = [];
  const store = await openMongoStore(mongodb);
  const admin = new Kafka({ brokers: servers.kafka.brokers, logLevel: logLevel.NOTHING }).admin();
  const ownBus = await openKafkaBus(kafkaConfig.parse(bus.kafka), {
    onFailure: (error) => crashes.push(String(error)),
  });

  async function serve(service, { port, env, cwd = project.dir } = {}) {
    port ??= await freePort();
    const { child, output, ended } = project.start(
      ['serve', service, '--json', '--port', String(port)],
      { env, cwd },
    );
    const kill = () => child.kill('SIGKILL');
    const replica = { service, port, child, output, url: `http://127.0.0.1:${port}`, stop };
    function stop(signal = 'SIGTERM') {
      replicas.delete(replica);
      child.kill(signal);
      return ended;
    }
    replicas.add(replica);
    process.setMaxListeners(0).once('exit', kill);
    void ended.then(({ stderr }) => {
      process.off('exit', kill);
      if (replicas.delete(replica)) crashes.push(`${service}: ${stderr.slice(-2_000)}`);
    });
    await Promise.race([once(child.stdout, 'data'), ended]);
    if (!replicas.has(replica)) throw new Error(`${service} did not start: ${output.stderr}`);
    return replica;
  }

  return {
    ...project,
    name,
    config,
    store,
    admin,
    bus: ownBus,
    crashes,
    serve,
    serveAll: (copies = 1) =>
      Promise.all(
        SERVICES.flatMap((service) => Array.from({ length: copies }, () => serve(service))),
      ),
    replicasOf: (service) => [...replicas].filter((each) => each.service === service),
    /** Every outcome ever published, read in a group of the test's own, as a user would. */
    async followOutcomes() {
      const outcomes = [];
      await ownBus.subscribe(
        'outcomes',
        256,
        async ({ value }) => void outcomes.push({ ...Task.decode(value), seenAtMs: Date.now() }),
      );
      return outcomes;
    },
    async stop() {
      await Promise.all([...replicas].map((replica) => replica.stop('SIGKILL')));
      await Promise.all([store.close(), ownBus.close(), admin.disconnect()]);
      project.remove();
    },
  };
}

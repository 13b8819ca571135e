import { anyServers } from './stack.ts';

/** Starts the servers that the cluster tests share. `sharedServers` gives their addresses. */
export default async function setup({ provide }) {
  const { kafka, mongodb, qdrant, stop } = await anyServers();
  provide('servers', {
    kafka: { brokers: kafka.brokers },
    mongodb: { url: mongodb.url },
    qdrant: { url: qdrant.url },
  });
  return stop;
}

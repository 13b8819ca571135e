import { inject } from 'vitest';

/**
 * The Kafka, MongoDB and Qdrant of the whole cluster suite. Give your topics and databases names of
 * their own. A test that stops a server or changes its settings starts another.
 */
export function sharedServers({ withQdrant = false } = {}) {
  const { qdrant, ...servers } = inject('servers');
  return withQdrant ? { ...servers, qdrant } : servers;
}

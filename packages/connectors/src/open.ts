import type { Connector } from './port.ts';
import type { Connection } from './settings.ts';

/**
 * Found by its folder's name, and not through the registry, so that what reads the registry reaches
 * no code that calls out. The build makes a chunk of every file that fits the pattern.
 */
export async function connectorOf({ type }: Connection): Promise<Connector<Connection>> {
  const loaded = (await import(`./${type}/connector.ts`)) as { connector: Connector<Connection> };
  return loaded.connector;
}

import { suggest } from '@interlock/config';
import type { Connection, Connections, Settings } from '../settings.ts';

/** A request that no further try can fix. Its words hold no secret. */
export class Refusal extends Error {}

export function settingsOf<Type extends Connection['type']>(
  connections: Connections,
  name: string,
  ...types: Type[]
): Settings<Type> {
  const found = Object.hasOwn(connections, name) ? connections[name] : undefined;
  if (found === undefined) {
    throw new Refusal(`There is no such connection. ${suggest(name, Object.keys(connections))}`);
  }
  if (types.some((type) => type === found.type)) return found as Settings<Type>;
  throw new Refusal(`Its type is ${found.type}. Name a connection of type ${types.join(' or ')}.`);
}

/** Opens each connection at its first use. One that fails to open is tried afresh at the next. */
export class OnFirstUse<Client extends { close(): Promise<void> }> {
  readonly #open: (name: string) => Promise<Client>;
  readonly #clients = new Map<string, Promise<Client>>();
  #isClosed = false;

  constructor(open: (name: string) => Promise<Client>) {
    this.#open = open;
  }

  async get(name: string): Promise<Client> {
    if (this.#isClosed) throw new Error(`The connection "${name}" is closed.`);
    let client = this.#clients.get(name);
    if (client === undefined) {
      this.#clients.set(name, (client = this.#open(name)));
      client.catch(() => this.#clients.delete(name));
    }
    return client;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.allSettled([...this.#clients.values()].map(async (each) => (await each).close()));
  }
}

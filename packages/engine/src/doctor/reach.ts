import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Address } from '@interlock/config';

/** Gravest first. */
const REACHES = ['reached', 'refused', 'untried', 'unresolved', 'timeout', 'no_route'] as const;
export type Reach = (typeof REACHES)[number];

const BY_CODE: Readonly<Record<string, Reach>> = {
  ECONNREFUSED: 'refused',
  ECONNRESET: 'refused',
  ABORT_ERR: 'timeout',
  ETIMEDOUT: 'timeout',
  EHOSTUNREACH: 'no_route',
  ENETUNREACH: 'no_route',
  EACCES: 'no_route',
  EPERM: 'no_route',
};

/** A host's IP addresses. */
export type Resolve = (host: string) => Promise<string[]>;

export const resolveHost: Resolve = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address);

/** Opens a connection and sends nothing. Resolving and connecting each get `withinMs`. */
export async function reach(
  { host, port }: Address,
  withinMs: number,
  resolve: Resolve,
): Promise<Reach> {
  // Timed separately from connecting, so that a silent name server is not taken for a wall.
  const ips = await Promise.race([
    resolve(host).catch(() => []),
    once(AbortSignal.timeout(withinMs), 'abort').then(() => []),
  ]);
  return gravest(await Promise.all(ips.map((ip) => dial(ip, port, withinMs))));
}

/** The one result to report for a server with several addresses. */
export function gravest(found: readonly Reach[]): Reach {
  return REACHES.find((each) => found.includes(each)) ?? 'unresolved';
}

async function dial(host: string, port: number, withinMs: number): Promise<Reach> {
  const socket = connect({ host, port, signal: AbortSignal.timeout(withinMs) });
  try {
    await once(socket, 'connect');
    return 'reached';
  } catch (error) {
    return BY_CODE[(error as NodeJS.ErrnoException).code ?? ''] ?? 'untried';
  } finally {
    socket.destroy();
  }
}

import { resolveSrv } from 'node:dns/promises';
import type { Address, Config, Environment } from '@interlock/config';
import { forbiddenIn, type Forbidden } from './forbidden.ts';
import { failed, ok, warning, type Finding, type Probe } from './probe.ts';
import { gravest, reach, resolveHost, type Reach, type Resolve } from './reach.ts';

const REACH_MS = 5_000;

const FINDINGS: Readonly<Record<Reach, Finding>> = {
  reached: failed(
    'The model zone can reach it. Block it with a firewall or a NetworkPolicy, and check that the network enforces that.',
  ),
  refused: warning(
    'Not confirmed: the connection was refused. A firewall may reject it, but so does an open network when the server is down or the port is wrong. Try the same address from a trusted service.',
  ),
  untried: warning('Not confirmed: this machine could not open a socket to it. Try again.'),
  timeout: ok('Cannot be reached: the connection timed out.'),
  no_route: ok('Cannot be reached: there is no route, or a firewall forbids it.'),
  unresolved: warning(
    'Not confirmed: the name does not resolve here, and nor would a typo. Check it, or list its IP address under model_zone.unreachable.',
  ),
};

export interface Names {
  readonly host: Resolve;
  readonly srv: (name: string) => Promise<{ name: string; port: number }[]>;
}

/** Confirms that the model zone cannot reach the store. */
export function wallProbes(
  config: Config,
  env: Environment,
  timeoutMs: number,
  names: Names = { host: resolveHost, srv: resolveSrv },
): Probe[] {
  // Both steps of a try end before the test's own time does.
  const tried = (address: Address): Promise<Reach> =>
    reach(address, Math.min(REACH_MS, Math.floor(timeoutMs / 3)), names.host);
  const told = (code: Reach): Finding => ({ ...FINDINGS[code], code });

  function probeOf(each: Forbidden): Probe {
    switch (each.kind) {
      case 'address': {
        const { host, port } = each.address;
        const name = `wall ${host.includes(':') ? `[${host}]` : host}:${port}`;
        return { name, run: async () => told(await tried(each.address)) };
      }
      case 'srv':
        return {
          name: `wall ${each.host}`,
          async run() {
            const records = await names.srv(`_mongodb._tcp.${each.host}`).catch(() => []);
            const tries = records.map(({ name, port }) => tried({ host: name, port }));
            return told(gravest(await Promise.all(tries)));
          },
        };
      case 'withheld':
        return {
          name: `wall ${each.place}`,
          run: () =>
            warning(
              'Not confirmed: its address comes from a variable that is not set here. Write HOST:PORT under model_zone.unreachable.',
            ),
        };
      case 'malformed':
        return {
          name: `wall ${each.place}`,
          run: () => failed('It names no host and port once the environment is read. Correct it.'),
        };
    }
  }

  const probes = forbiddenIn(config, env).map(probeOf);
  const nothing = warning(
    "Nothing was confirmed, since there is no address to try. List the store's under model_zone.unreachable.",
  );
  return probes.length > 0 ? probes : [{ name: 'wall', run: () => nothing }];
}

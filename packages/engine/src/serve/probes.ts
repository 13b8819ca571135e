import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { METRICS_TYPE, scrape } from '@interlock/telemetry';
import type { Lifetime } from '@interlock/base/lifetime';

export interface Listening {
  readonly host: string;
  readonly port: number;
  readonly isReady: () => Promise<void>;
}

/** /healthz, /readyz and /metrics, for a process that has no gateway. Gives its address. */
export async function serveProbes(
  life: Lifetime,
  { host, port, isReady }: Listening,
): Promise<string> {
  const statusOf = (path = ''): Promise<number> =>
    path === '/readyz'
      ? isReady().then(
          () => 200,
          () => 503,
        )
      : Promise.resolve(path === '/healthz' ? 200 : 404);
  async function answer(path: string | undefined, response: ServerResponse): Promise<void> {
    if (path === '/metrics') response.setHeader('content-type', METRICS_TYPE).end(await scrape());
    else response.writeHead(await statusOf(path)).end();
  }
  const server = createServer(
    ({ url }, response) =>
      void answer(url?.split('?')[0], response).catch(() => response.destroy()),
  );
  await once(server.listen(port, host), 'listening');
  // Last, so that a process that is draining is not taken for dead.
  life.onClose('locks', () => server.close().closeAllConnections());
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

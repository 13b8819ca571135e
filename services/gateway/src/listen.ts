import { once, setMaxListeners } from 'node:events';
import type { Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { ServerCredentials } from '@grpc/grpc-js';
import { ConfigError } from '@interlock/config';
import type { Api, ApiOptions, ApiPorts } from './api-options.ts';
import { authorizeBy } from './api/access.ts';
import { createDoor } from './api/door.ts';
import { LIMITS } from '@interlock/tasks/calls/limits';
import { createTasks } from '@interlock/tasks/calls/tasks';
import { openAuth } from './auth/auth.ts';
import { createGrpcServer } from './grpc/server.ts';
import { createHttpServer } from './http/server.ts';
import { webhookRoute } from './http/webhook-route.ts';
import { countAlerts } from './metrics.ts';
import { loadPage } from './page/files.ts';
import { sharePort } from './shared-port.ts';

export async function listen(ports: ApiPorts, options: ApiOptions): Promise<Api> {
  const { host, isReady, onError } = options;
  const limits = { ...LIMITS, ...options.limits };
  const closing = new AbortController();
  // Every waiter and stream listens, and their own quotas bound them.
  setMaxListeners(0, closing.signal);

  const auth = await openAuth(ports, options, limits);
  const authorize = authorizeBy(auth.grants);
  const door = createDoor({ limits, closing: closing.signal, authorize, isReady, onError });
  const tasks = createTasks(ports, door, options.maxBacklog);
  const webhooks = webhookRoute(options.webhooks ?? [], door, ports.clock);
  await countAlerts(ports.bus);
  const http = await createHttpServer(tasks, webhooks, door, options.version, {
    auth,
    page: await loadPage(options.consoleFolder),
  });
  const grpc = await createGrpcServer(tasks, door);
  const injector = grpc.createConnectionInjector(ServerCredentials.createInsecure());
  const shared = sharePort(http, (socket) => injector.injectConnection(socket), limits.receiveMs);

  const port = await bind(http, options).catch((error: unknown) => {
    grpc.forceShutdown();
    throw error;
  });
  http.on('error', onError);

  async function close(): Promise<void> {
    const drained = new Promise((resolve) => http.close(resolve));
    closing.abort();
    shared.dropSilent();
    injector.drain(limits.graceMs);
    const timer = setTimeout(() => shared.dropAll(), limits.graceMs);
    await drained;
    clearTimeout(timer);
    grpc.forceShutdown();
  }
  let closed: Promise<void> | undefined;
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    url,
    signInUrl: auth.link && `${url}/#/sign-in/${auth.link.code}`,
    close: () => (closed ??= close()),
  };
}

/** Above Node's 511, so that a burst of new connections is queued and not dropped. */
const PENDING_CONNECTIONS = 4_096;

async function bind(server: Server, { host, port }: ApiOptions): Promise<number> {
  try {
    await once(server.listen({ host, port, backlog: PENDING_CONNECTIONS }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const why = code === 'EADDRINUSE' ? 'it is in use' : code;
    const message = `Cannot listen on ${host}, port ${port}: ${why ?? 'it failed'}.`;
    throw new ConfigError(`${message} Choose another host or port.`, { cause });
  }
}

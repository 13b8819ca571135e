import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '@interlock/base/errors';
import { gather } from '../gather.ts';
import { START_MS } from '../limits.ts';
import type { Ran } from '../port.ts';
import { notRun, type Runner } from '../runner.ts';
import { JOB_TYPE, JOBS_PATH, MAX_REQUEST_BYTES, readRequest } from './wire.ts';

export interface ServiceOptions {
  readonly host: string;
  readonly port: number;
  readonly concurrency: number;
  readonly drainMs: number;
  /** Told of each job once it is over. */
  readonly onRan?: (ran: Ran, tookMs: number) => void;
}

export interface SandboxService {
  readonly url: string;
  /** Declines new jobs, and waits for the running ones. Callers of any that it cuts short try again. */
  close(): Promise<void>;
}

/** It keeps no queue: a caller that is declined tries again, perhaps at another replica. */
export async function listen(runner: Runner, options: ServiceOptions): Promise<SandboxService> {
  const { host, port, concurrency, drainMs, onRan } = options;
  const running = new Set<Promise<void>>();
  let isDraining = false;

  async function run(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    if (request.headers.expect !== undefined) response.writeContinue();
    const startMs = performance.now();
    let job: ReturnType<typeof readRequest>;
    try {
      job = readRequest((await gather(request, MAX_REQUEST_BYTES)) ?? Buffer.alloc(0));
    } catch (error) {
      send(response, 400, notRun(messageOf(error)));
      return;
    }
    const ran = await runner(job.order, job.archive, gone.signal).catch((error: unknown) =>
      notRun(messageOf(error)),
    );
    onRan?.(ran, performance.now() - startMs);
    send(response, 200, ran);
  }

  /** Undefined for a job that is taken. */
  function statusOf({ method, url, headers }: IncomingMessage): number | undefined {
    if (url === '/healthz') return 200;
    if (url === '/readyz') return isDraining ? 503 : 200;
    if (url !== JOBS_PATH || method !== 'POST') return 404;
    if (headers['content-type'] !== JOB_TYPE) return 415;
    if (headers['content-length'] === undefined) return 411;
    if (Number(headers['content-length']) > MAX_REQUEST_BYTES) return 413;
    return isDraining || running.size >= concurrency ? 503 : undefined;
  }

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const status = statusOf(request);
    if (status !== undefined) {
      send(response, status);
      return;
    }
    const work = run(request, response).finally(() => running.delete(work));
    running.add(work);
  }

  const server = createServer({ requestTimeout: START_MS }, answer).on('checkContinue', answer);
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      isDraining = true;
      const late = setTimeout(() => server.closeAllConnections(), drainMs);
      await Promise.all(running);
      await new Promise((closed) => server.close(closed));
      clearTimeout(late);
    },
  };
}

function send(response: ServerResponse, status: number, ran?: Ran): void {
  response
    .writeHead(status, { connection: 'close', 'content-type': 'application/json' })
    .end(ran === undefined ? undefined : JSON.stringify(ran));
}

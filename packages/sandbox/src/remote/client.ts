import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { gather } from '../gather.ts';
import { START_MS } from '../limits.ts';
import type { Ran } from '../port.ts';
import { notRun, type Order, type Runner } from '../runner.ts';
import { JOB_TYPE, JOBS_PATH, lineOf, MAX_REPLY_BYTES, reply } from './wire.ts';

const MAX_BUSY_MS = 300_000;
const MAX_FAILURES = 4;
/** For the service to take or decline a job. */
const GREETING_MS = 10_000;
const FIX = 'Check that sandbox.url leads to `interlock serve sandbox`.';

/** A job changes nothing, so it can be sent again. No reason names the address, since it may be posted. */
export function remoteRunner(base: string): Runner {
  const address = base.replace(/\/+$/, '') + JOBS_PATH;
  if (!/^https?:/.test(address) || !URL.canParse(address))
    throw new Error('sandbox.url is not a URL once the environment is read.');

  return async (order, archive, signal) => {
    const untilMs = performance.now() + MAX_BUSY_MS;
    for (let failures = 0; performance.now() < untilMs;) {
      try {
        const ran = await post(new URL(address), order, archive, signal);
        if (ran !== 'busy') return ran;
      } catch (error) {
        signal.throwIfAborted();
        const { code = 'no answer' } = error as NodeJS.ErrnoException;
        if (code === 'ABORT_ERR') return notRun(`The sandbox did not answer in time. ${FIX}`);
        if (++failures === MAX_FAILURES)
          return notRun(`The sandbox could not be reached (${code}). ${FIX}`);
      }
      await sleep((50 + 100 * Math.random()) * 3 ** failures, undefined, { signal });
    }
    return notRun(
      `The sandbox was busy for ${MAX_BUSY_MS / 60_000} minutes. Give it more replicas.`,
    );
  };
}

async function post(
  url: URL,
  order: Order,
  archive: Uint8Array,
  signal: AbortSignal,
): Promise<Ran | 'busy'> {
  const line = lineOf(order);
  const late = new AbortController();
  const abort = (): void => late.abort();
  const request = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    // A connection for each try, so that a balancer can choose another replica.
    agent: false,
    signal: late.signal,
    headers: {
      'content-type': JOB_TYPE,
      'content-length': line.length + archive.length,
      // A busy replica declines before the archive is sent.
      expect: '100-continue',
    },
  });
  let timer = setTimeout(abort, GREETING_MS);
  signal.addEventListener('abort', abort);
  request.on('error', () => undefined);
  request.once('continue', () => {
    clearTimeout(timer);
    timer = setTimeout(abort, order.timeoutMs + 2 * START_MS);
    request.write(line);
    request.end(archive);
  });

  try {
    const [response] = (await once(request, 'response')) as [http.IncomingMessage];
    if (response.statusCode === 503) return 'busy';
    const ran = reply.safeParse(jsonIn(await gather(response, MAX_REPLY_BYTES))).data;
    if (ran !== undefined && (response.statusCode === 200 || ran.kind === 'not run')) return ran;
    return notRun(`The sandbox answered ${response.statusCode} with no result. ${FIX}`);
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
    request.destroy();
  }
}

function jsonIn(bytes: Buffer | undefined): unknown {
  try {
    return JSON.parse(bytes?.toString() ?? '');
  } catch {
    return undefined;
  }
}

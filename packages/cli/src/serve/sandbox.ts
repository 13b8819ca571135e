import { serveSandbox } from '@interlock/sandbox';
import { log } from '@interlock/telemetry';
import { withLifetime } from '@interlock/base/lifetime';
import type { Site } from '@interlock/project/site';
import { untilSignal, print, say, type CommonOptions, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';
import { startLogs } from './logs.ts';
import { SANDBOX } from '@interlock/engine/serve/names';

/** Beside the gateway's, so that one machine can run both. */
const PORT = 7_401;
const DRAIN_MS = 25_000;

/** Of the project it reads only `sandbox`, and it opens no store, bus or exporter. */
export async function serveSandboxAlone(
  { root, config }: Site,
  names: readonly string[],
  { host, port = PORT, json }: { host: string; port?: number } & CommonOptions,
): Promise<ExitCode> {
  if (names.some((name) => name !== SANDBOX))
    throw new UsageError("The sandbox runs other people's code, so serve it alone.");
  await startLogs(`interlock-${SANDBOX}`);
  await withLifetime(async (life) => {
    const stopped = untilSignal(life);
    const service = await serveSandbox(config.sandbox, process.env, {
      root,
      host,
      port,
      drainMs: DRAIN_MS,
      onRan: ({ kind }, tookMs) =>
        log('info', 'A job is over.', { outcome: kind, took_ms: Math.round(tookMs) }),
      retire(why) {
        log('error', `${why} The service stops, so that its container starts anew.`);
        process.exit(1);
      },
    });
    life.onClose('intake', () => service.close());
    const { url } = service;
    await print(
      json === true
        ? JSON.stringify({ services: [SANDBOX], url, token: null })
        : `Serving ${SANDBOX} at ${url}`,
    );
    await stopped;
    say('Stopping.');
  });
  return 0;
}

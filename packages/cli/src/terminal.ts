import type { Host, Notice } from '@interlock/base/host';
import type { Lifetime } from '@interlock/base/lifetime';
import { once } from 'node:events';
import { oneLine, printable } from '@interlock/base/words';
import { errorTypeOf, isLogging, log } from '@interlock/telemetry';

/** 0: done. 1: a check or some input rows failed. */
export type ExitCode = 0 | 1;

export interface CommonOptions {
  readonly project: string;
  readonly json?: boolean;
}

/** How to call Interlock again, in a hint. In the checkout, the start script sets it. */
export const COMMAND = process.env.INTERLOCK_COMMAND ?? 'interlock';

/** The packages word their hints for the installed command. */
export const withCommand = (text: string): string =>
  text.replaceAll('`interlock ', `\`${COMMAND} `);

const INTERRUPTED = 130;
const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 5_000;
let progressAtMs = performance.now();
let isProgressShown = false;
let isSaidThroughLog = false;

/** A result, to standard output. Waits for a slow reader. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** A message, to standard error. */
export function say(text: string): void {
  clearProgress();
  if (isSaidThroughLog) log('info', text);
  else process.stderr.write(`${printable(withCommand(text))}\n`);
}

/** From now on standard error is a log, and holds nothing else. */
export function sayThroughLog(): void {
  isSaidThroughLog = true;
}

/** For work that a signal has stopped. It exits at once, since a download may still be under way. */
export function exitStopped(advice = 'Run it again to resume.'): never {
  say(`Stopped. ${advice}`.trim());
  return process.exit(INTERRUPTED);
}

export function sayError(error: Error): void {
  if (isSaidThroughLog) log('error', error.message, { error_type: errorTypeOf(error) });
  else say(`error: ${error.message}`);
}

export function warn(text: string): void {
  if (isLogging()) log('warn', text);
  else say(text);
}

export function progress(text: () => string): void {
  if (performance.now() - progressAtMs < PROGRESS_EVERY_MS) return;
  progressAtMs = performance.now();
  if (!process.stderr.isTTY) {
    say(text());
    return;
  }
  process.stderr.write(`\r\x1b[K${oneLine(text()).slice(0, (process.stderr.columns || 80) - 1)}`);
  isProgressShown = true;
}

export function notify({ kind, text, logged = text }: Notice): void {
  if (kind === 'progress') progress(() => text);
  else (kind === 'warning' ? warn : say)(isSaidThroughLog ? logged : text);
}

function clearProgress(): void {
  if (isProgressShown) process.stderr.write('\r\x1b[K');
  isProgressShown = false;
}

/** Resolves at the first SIGINT or SIGTERM. A second one ends the process at once. */
export function untilSignal({ signal }: Lifetime): Promise<undefined> {
  return new Promise((resolve) => {
    const forget = (): void => void process.off('SIGINT', stop).off('SIGTERM', stop);
    function stop(): void {
      // The local model's library ends the process if it finds itself the signal's last listener.
      queueMicrotask(forget);
      resolve(undefined);
    }
    process.on('SIGINT', stop).on('SIGTERM', stop);
    signal.addEventListener('abort', forget);
  });
}

export const terminal: Host = {
  env: process.env,
  notify,
  say,
  warn,
  progress,
  untilStopped: untilSignal,
};

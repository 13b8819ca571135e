import { once } from 'node:events';
import type { Notice } from '@interlock/models';
import { errorTypeOf, isLogging, log } from '@interlock/telemetry';

/** 0: done. 1: a check or some input rows failed. */
export type ExitCode = 0 | 1;

export interface CommonOptions {
  readonly project: string;
  readonly json?: boolean;
}

const INTERRUPTED = 130;
const PROGRESS_EVERY_MS = process.stderr.isTTY ? 100 : 5_000;
let progressAtMs = performance.now();
let isProgressShown = false;
let isSaidThroughLog = false;

/** A ticket's escape codes must not drive the terminal, nor its direction marks reorder a line. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export const oneLine = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

export const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** In whatever currency the prices are in. A call can cost a millionth of it. */
export const money = (cost: number): string =>
  cost.toLocaleString(
    'en',
    cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 },
  );

/** For a command in a hint, so that it can be pasted into a shell. */
export function quoted(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A result, to standard output. Waits for a slow reader. */
export async function print(text: string): Promise<void> {
  clearProgress();
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

/** A message, to standard error. */
export function say(text: string): void {
  clearProgress();
  if (isSaidThroughLog) log('info', text);
  else process.stderr.write(`${printable(text)}\n`);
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

import { stripVTControlCharacters } from 'node:util';
import type { Ran, Sandbox } from '@interlock/sandbox';
import { LRUCache } from 'lru-cache';
import type { Change } from '../change/change.ts';
import { hashFor } from '../review.ts';
import { maskText } from '../rules/secrets.ts';
import { cut } from '../words.ts';
import { MAX_TIMEOUT_MS, type Step } from './builds.ts';
import { syntaxJob } from './syntax.ts';

const MAX_OUTPUT_CHARS = 1400;
const MAX_RESULTS = 5000;
const STOPPED_TTL_MS = 30 * 60_000;

/** One check or merge starts no job after this, so that it ends with an answer and not with its limit. */
const STARTING_MS = 5 * 60_000;
const QUEUE_SLACK_MS = 5 * 60_000;
export const CALL_LIMIT_MS = STARTING_MS + MAX_TIMEOUT_MS + QUEUE_SLACK_MS;

export type Built =
  | { readonly kind: 'compiled' }
  | { readonly kind: 'failed'; readonly name: string; readonly output: string }
  | { readonly kind: 'unknown'; readonly name: string; readonly why: string };

/** Runs one step on the head, with these files written over it. */
export type Compile = (step: Step, files?: Readonly<Record<string, string>>) => Promise<Built>;
export type Compiler = (snapshot: Change['snapshot'], signal: AbortSignal) => Compile;

/** Remembers its results, since a part's check, the merge and the merge's check ask the same. */
export function createCompiler(sandbox: Pick<Sandbox, 'run'>): Compiler {
  const results = new LRUCache<string, Promise<Ran>>({ max: MAX_RESULTS });

  async function run(
    snapshot: string,
    { build, words }: Step,
    files: Readonly<Record<string, string>>,
  ): Promise<Ran> {
    const job = build.run === 'syntax' ? await syntaxJob(words) : { command: words, files: {} };
    const ran = await sandbox.run({
      snapshot,
      command: job.command,
      files: { ...files, ...job.files },
      timeoutMs: build.timeout,
      memoryMb: build.memory_mb,
    });
    if (ran.kind !== 'ended') return ran;
    // The snapshot is not masked, and a compiler quotes it.
    const output = maskText(stripVTControlCharacters(ran.output).replaceAll('\r', '').trim());
    return { ...ran, output: cut(output, MAX_OUTPUT_CHARS) };
  }

  function remember(key: string, running: Promise<Ran>): Promise<Ran> {
    results.set(key, running);
    running.then(
      ({ kind }) => {
        if (kind === 'not run') results.delete(key);
        if (kind === 'stopped') results.set(key, running, { ttl: STOPPED_TTL_MS });
      },
      () => results.delete(key),
    );
    return running;
  }

  return (snapshot, signal) => {
    const untilMs = performance.now() + STARTING_MS;
    return async (step, files = {}) => {
      const { name } = step.build;
      if ('refusal' in snapshot) return { kind: 'unknown', name, why: snapshot.refusal };
      const key = hashFor(JSON.stringify([snapshot.id, step, files]));
      const known = results.get(key);
      if (known === undefined && (signal.aborted || performance.now() > untilMs)) {
        return { kind: 'unknown', name, why: 'Other builds used up the time.' };
      }
      const ran = await (known ?? remember(key, run(snapshot.id, step, files)));
      if (ran.kind !== 'ended') return { kind: 'unknown', name, why: ran.why };
      if (ran.code === 0) return { kind: 'compiled' };
      return { kind: 'failed', name, output: ran.output || `It exited with ${ran.code}.` };
    };
  };
}

import { z } from 'zod';
import { described } from './described.ts';
import { httpUrl } from './model.ts';
import { dependent } from './validate.ts';

const concurrency = [
  z.int().min(1).max(256).default(2),
  'The jobs that one process has under way.',
] as const;
const processes = [
  z.int().min(8).max(65_536).default(512),
  'The most that a job may have, threads included.',
] as const;
const RUNNER = 'Where jobs run.';
const folder = z.string().regex(/^\/[^/]|^\$\{/, 'Write a whole path, such as /opt/python.');

const RUNNERS = {
  bubblewrap: described({
    runner: [z.literal('bubblewrap').default('bubblewrap'), RUNNER],
    folders: [z.array(folder).default([]), 'Whole paths of toolchains, which jobs may read.'],
    disk_mb: [z.int().min(1).max(1_048_576).default(1_024), 'For one job, its code included.'],
    processes,
    concurrency,
  }),
  command: described({
    runner: [z.literal('command').default('command'), RUNNER],
    command: [
      z.array(z.string()).min(1),
      'Your own wrapper, such as `docker run`, with its arguments.',
    ],
    concurrency,
  }),
  url: described({
    runner: [z.literal('url').default('url'), RUNNER],
    url: [httpUrl, 'The address of `interlock serve sandbox`.'],
    concurrency,
  }),
  container: described({ runner: [z.literal('container'), RUNNER], processes }),
  none: described({ runner: [z.literal('none'), RUNNER] }),
};

export type SandboxConfig = z.output<(typeof RUNNERS)[keyof typeof RUNNERS]>;

/** It takes nothing, and names the runners that there are. */
const unknownRunner = z.looseObject({ runner: z.enum(Object.keys(RUNNERS)) }).pipe(z.never());

function runnerOf(value: unknown): z.ZodType<SandboxConfig> {
  const given = z.record(z.string(), z.unknown()).catch({}).parse(value);
  const runner = given.runner ?? ['url', 'command'].find((key) => key in given) ?? 'bubblewrap';
  return Object.entries(RUNNERS).find(([name]) => name === runner)?.[1] ?? unknownRunner;
}

export const sandbox = dependent(runnerOf, () => Object.values(RUNNERS))
  .meta({ definition: 'sandbox' })
  .prefault({});

import assert from 'node:assert/strict';
import { ConfigError, suggest } from '@interlock/config';
import type { Decided, DefinedScene, InputTo, InterlockOptions } from '@interlock/sdk';
import { testClock } from './clock.ts';
import { scriptedModel } from './scripted-model.ts';

export interface Given extends Omit<InterlockOptions, 'scenes' | 'store' | 'clock'> {
  /** What the scene's models say, as for `scriptedModel`. Those in `models` speak for themselves. */
  readonly answers?: Parameters<typeof scriptedModel>[0];
  /** By collection, then by key. */
  readonly records?: Readonly<Record<string, Readonly<Record<string, object>>>>;
  /** By name, in place of reading them. */
  readonly facts?: Readonly<Record<string, unknown>>;
  /** By name, in place of calling them. */
  readonly tools?: Readonly<Record<string, unknown>>;
  readonly now?: Date | string;
}

/** Any of a task's fields, and any of theirs. A list must have all of its items. */
type Some<Task> = { readonly [Key in keyof Task]?: SomeOf<Task[Key]> };
type SomeOf<Value> = Value extends readonly (infer Item)[]
  ? readonly Partial<Item>[]
  : Partial<Value>;

/** Await it for the task, or state what the task must be. */
interface When<Task> {
  then<Result>(
    see: (task: Task) => Result,
    fail?: (error: unknown) => unknown,
  ): Promise<Awaited<Result>>;
  then(expected: Some<Task>): Promise<Task>;
}

/** Tests one scene on the real engine, in memory. The task is a trial, so its effects are withheld. */
export function given<Input, Actions>(
  scene: DefinedScene<Input, Actions>,
  world: Given = {},
): { when(input: NoInfer<InputTo<Input>>): When<Decided<Actions>> } {
  return {
    when(input) {
      let decided: Promise<object> | undefined;
      function then(expected: unknown, fail?: (error: unknown) => unknown): Promise<unknown> {
        decided ??= decideOnce(scene, world, input);
        if (typeof expected === 'function') return decided.then(expected as () => unknown, fail);
        return decided.then((task) => (assertHas(task, expected), task));
      }
      return { then } as When<Decided<Actions>>;
    },
  };
}

async function decideOnce(scene: DefinedScene, world: Given, input: unknown): Promise<object> {
  const { answers = [], records = {}, facts, tools, now, ...options } = world;
  const { model, panel = [] } = scene as { model?: string | string[]; panel?: string[] };
  for (const [kind, named] of Object.entries({ facts, tools })) {
    const known = Object.keys((Reflect.get(scene, kind) as object | undefined) ?? {});
    const unknown = Object.keys(named ?? {}).find((name) => !known.includes(name));
    if (unknown !== undefined)
      throw new ConfigError(`The scene's ${kind} have no "${unknown}". ${suggest(unknown, known)}`);
  }
  const scripted = scriptedModel(answers);
  const names = [model ?? [], panel].flat().filter((name) => name !== 'precedent');
  const models = {
    ...Object.fromEntries(names.map((name) => [name, scripted])),
    ...options.models,
  };

  const { openInterlock } = await import('@interlock/engine/library/open');
  const clock = testClock(now);
  const { app, tryOut } = await openInterlock({
    ...options,
    scenes: [scene],
    models,
    clock,
    store: 'memory',
  });
  try {
    for (const [name, each] of Object.entries(records)) await app.load(name, each);
    return await tryOut(scene, input, { facts, tools });
  } finally {
    await app.close();
  }
}

function assertHas(task: object, expected: unknown): void {
  // With why it stopped, which is what a test that fails is most often asked.
  const { reason, detail } = task as Partial<Record<string, string | null>>;
  try {
    assert.deepEqual(partOf(task, expected), expected);
  } catch (error) {
    if (error instanceof Error && reason)
      error.message += `\nThe task's reason is ${reason}: ${detail ?? ''}`;
    throw error;
  }
}

/** As much of `actual` as `expected` speaks of. */
function partOf(actual: unknown, expected: unknown): unknown {
  if (Array.isArray(actual))
    return actual.map((item, at) =>
      partOf(item, Array.isArray(expected) ? expected[at] : undefined),
    );
  if (!isPlain(actual) || !isPlain(expected)) return actual;
  return Object.fromEntries(
    Object.entries(expected).map(([key, each]) => [key, partOf(actual[key], each)]),
  );
}

const isPlain = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !(value instanceof Date);

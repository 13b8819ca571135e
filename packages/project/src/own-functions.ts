// Makes plugin parts of a scene's own functions.
import { sha256 } from '@interlock/base/hash';
import type { Part } from '@interlock/plugins';
import { z } from '@interlock/sdk';
import { parsedBy } from './zod-schema.ts';

export type Entry = Record<string, unknown>;
export type Run = (context: Entry) => unknown;
/** The schemas that a function's context is parsed by. */
export type Schemas = Readonly<Partial<Record<'input' | 'args', unknown>>>;

export const isEntry = (value: unknown): value is Entry =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A function, alone or as the `run` of an entry. */
export function functionIn(given: unknown): (Entry & { readonly run: Run }) | undefined {
  const entry = isEntry(given) ? given : { run: given };
  return typeof entry.run === 'function' ? { ...entry, run: entry.run as Run } : undefined;
}

export const hashOf = (run: Run): string => sha256(run.toString(), 16);

const final = (message: string): Error => Object.assign(new Error(message), { retryable: false });

/** `code` is in the scene's version, and a process with other code does not judge for that version. */
export function partOf(
  kind: Part['kind'],
  name: string,
  { run, limitMs, costly, args }: Entry & { readonly run: Run },
  { code, schemas }: { readonly code: string; readonly schemas: Schemas },
): Part {
  const same = z.literal(code, "this process has other code than the scene's. Restart it");
  // An effect may run newer code, so that one that failed can be fixed and tried again.
  const options = z.looseObject(kind === 'effect' ? {} : { code: same });
  const part = { kind, name, options, limitMs, costly, description: '' };
  const parsing: Run = (context) => {
    const parsed = { ...context };
    for (const key of ['input', 'args'] as const) {
      const { value, faults } = parsedBy(schemas[key], key, context[key]);
      // The function must not be shown what its types deny.
      if (faults.length > 0 && kind === 'check') return faults;
      if (faults.length > 0) throw final(faults.join(' '));
      parsed[key] = value;
    }
    return run(parsed);
  };
  return {
    ...part,
    args: args ? z.looseObject({}) : z.object({}),
    run: parsing,
  } as unknown as Part;
}

/** Facts are journalled as JSON. A date would come back as a text, which compares with no date. */
export const asFact =
  (run: Run): Run =>
  async (context) => {
    const value = await run(context);
    JSON.stringify(value, function (this: Entry, key, each: unknown) {
      if (this[key] instanceof Date)
        throw new Error('It gave a Date. Give its getTime() or toISOString()');
      return each;
    });
    return value;
  };

/**
 * The effect that stood at this place when the task was decided, though the list may have been
 * reordered since. `now` has the list's hashes, and `options.order` has them as they were then.
 */
export const asEffect =
  (effects: readonly (Run | undefined)[], now: readonly string[], at: number): Run =>
  async (context) => {
    const { order } = context.options as { order: string[] };
    const place = now[at] === order[at] ? at : now.indexOf(order[at] ?? '');
    if (place < 0 && order.includes(now[at] ?? ''))
      throw final('It has been both changed and moved. Put it back in its place in the list');
    const result = await effects[place < 0 ? at : place]?.(context);
    // `fetch` does not throw when it is refused.
    if (result instanceof Response && !result.ok)
      throw new Error(`It was answered ${result.status}`);
  };

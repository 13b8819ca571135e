// Turns what `defineScene` was given into what scene.yaml would say, and plugin parts for its functions.
// From there on it is a scene like any other.
import { hash } from 'node:crypto';
import { ConfigError } from '@interlock/config';
import { messageOf, type Part } from '@interlock/plugins';
import { z, type DefinedScene } from '@interlock/sdk';
import { faultsIn, isZod, jsonSchemaOf } from './zod-schema.ts';

type Entry = Record<string, unknown>;
type Run = (context: Entry) => unknown;
/** The zod schemas that a function's context is parsed by. */
type Schemas = Readonly<Partial<Record<'input' | 'args', unknown>>>;

export interface CodeScene {
  /** What its mistakes are told against. */
  readonly file: string;
  readonly written: unknown;
  /** If it was given as text. */
  readonly sop: string | undefined;
  readonly parts: readonly Part[];
}

/** Stands for an SOP that was given as text. */
export const SOP_FILE = 'sop.md';

const isEntry = (value: unknown): value is Entry =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A value of another shape is left as it is, for the scene's loader to refuse in its own words. */
function eachOf(given: unknown, change: (value: unknown, key: string) => unknown): unknown {
  if (Array.isArray(given))
    return given.map((item, at) => change(item, `${at + 1} of ${given.length}`));
  if (!isEntry(given)) return given;
  return Object.fromEntries(Object.entries(given).map(([key, item]) => [key, change(item, key)]));
}

/** `fileHash` is that of the scene's file, if it has one. Otherwise each function's own text is hashed. */
export function codeSceneOf(scene: DefinedScene, file: string, fileHash?: string): CodeScene {
  const { name, sop, input, ...rest }: Entry = { ...scene, kind: undefined };
  const parts: Part[] = [];

  /** Puts a `use` in the place of a function, or of an entry's `run`. */
  function using(kind: Part['kind'], place: string, given: unknown, schemas: Schemas): unknown {
    const entry: Entry = typeof given === 'function' ? { run: given } : isEntry(given) ? given : {};
    const { run, limitMs, costly, ...others } = entry;
    if (typeof run !== 'function') return given;
    // The scene's version covers its code, and a process with other code does not judge for it.
    // An effect may run fixed code, so that one that failed can be tried again.
    const code = (fileHash ?? hash('sha256', run.toString())).slice(0, 16);
    const same = z.literal(code, "this process has other code than the scene's. Restart it");
    const options = z.object({ code: kind === 'effect' ? z.string() : same });
    const use = `${scene.name}/${place}`;
    const args = entry.args === undefined ? z.object({}) : z.looseObject({});
    const part = { kind, name: use, options, limitMs, costly, description: '', args };
    parts.push({ ...part, run: parsing(run as Run, kind, schemas) } as unknown as Part);
    return { ...others, kind: undefined, name: undefined, use, with: { code } };
  }

  /** Gives JSON Schema, and the check that zod must make beyond it, if any. */
  function schemaOf(given: unknown, key: 'input' | 'args', place: string): [unknown, unknown[]] {
    if (isEntry(given) && '_def' in given && !isZod(given))
      throw new ConfigError(
        `${place} is of zod 3. Use zod 4, such as the z that interlock exports.`,
      );
    if (!isZod(given)) return [given, []];
    try {
      const { json, isWhole } = jsonSchemaOf(given);
      const check: Run = (context) => faultsIn(given.safeParse(context[key]).error, key);
      return [json, isWhole ? [] : [using('check', place, check, {})]];
    } catch (cause) {
      throw new ConfigError(`${place}: ${messageOf(cause)}. Use only types that JSON has.`, {
        cause,
      });
    }
  }

  function checksOf(given: unknown, first: unknown[], prefix: string, schemas: Schemas): unknown {
    const own = eachOf(given, (each, at) => using('check', `${prefix}check ${at}`, each, schemas));
    return first.length === 0 ? own : [...first, ...[own ?? []].flat()];
  }

  function actionOf(given: unknown, action: string): unknown {
    if (!isEntry(given)) return given;
    const schemas = { input, args: given.args };
    const [args, first] = schemaOf(given.args, 'args', `${action}/args`);
    const checks = checksOf(given.checks, first, `${action}/`, schemas);
    const effects = eachOf(given.effects, (each, at) =>
      using('effect', `${action}/effect ${at}`, each, schemas),
    );
    return { ...given, args, checks, effects };
  }

  function toolOf(given: unknown, tool: string): unknown {
    const args = isEntry(given) ? given.args : undefined;
    return actionOf(using('tool', `tool ${tool}`, given, { input, args }), tool);
  }

  const [inputSchema, first] = schemaOf(input, 'input', 'input');
  const isText = typeof sop === 'string' && !/^[^\n]+\.(md|txt)$/.test(sop);
  const written = {
    ...rest,
    sop: isText ? SOP_FILE : sop,
    input: inputSchema,
    facts: eachOf(rest.facts, (each, fact) => using('tool', `fact ${fact}`, each, { input })),
    checks: checksOf(rest.checks, first, '', { input }),
    tools: eachOf(rest.tools, toolOf),
    actions: eachOf(rest.actions, actionOf),
    parts: eachOf(rest.parts, (each, key) => using('merge', key, each, { input })),
  };
  return { file, written: asJson(written), sop: isText ? sop : undefined, parts };
}

/** A function sees values as their zod schemas give them, with defaults and transforms. */
function parsing(run: Run, kind: Part['kind'], schemas: Schemas): Run {
  return (context) => {
    const parsed = { ...context };
    for (const [key, schema] of Object.entries(schemas)) {
      if (!isZod(schema)) continue;
      const { success, data, error } = schema.safeParse(context[key]);
      if (success) parsed[key] = data;
      // It must not be shown what its types deny.
      else if (kind === 'check') return faultsIn(error, key);
      else throw Object.assign(new Error(faultsIn(error, key).join(' ')), { retryable: false });
    }
    return run(parsed);
  };
}

/** JSON would drop a function in silence, and a rule with it. */
function asJson(written: object): unknown {
  return JSON.parse(
    JSON.stringify(written, (key, value: unknown) => {
      if (typeof value !== 'function' && !isZod(value)) return value;
      throw new ConfigError(
        `"${key}" takes no function or zod schema. Write it as scene.yaml has it.`,
      );
    }),
  );
}

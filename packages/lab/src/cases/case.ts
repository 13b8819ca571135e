import { suggest } from '@interlock/config';
import { HANDOFF, isObject, own, type Action, type Json, type JsonObject } from '@interlock/scene';
import { z } from 'zod';
import { decisionsOf, labelOf, type Actions, type Label } from './label.ts';

/** One row of examples, evals or calibration. */
export interface Case {
  readonly line: number;
  readonly name?: string | undefined;
  readonly input: JsonObject;
  /** `{facts, tools}` as JSON, or empty. */
  readonly fixtureJson: string;
  readonly nowMs?: number | undefined;
  readonly label?: Label | undefined;
  /** False when only the action is given, which is not the same as giving no arguments. */
  readonly hasArgs?: boolean;
  /** Whatever else it expects. Only `eval` reads this. */
  readonly behaviours: JsonObject;
}

const object = (example: string): z.ZodType<JsonObject> =>
  z.custom<JsonObject>(isObject, `must be an object, such as ${example}.`);

const written = z.object({
  name: z.union([z.string(), z.number()], 'must be a text.').nullish(),
  input: object('{"text": "..."}'),
  facts: object('{"order": {...}}').nullish(),
  tools: object('{"find_order": {...}}').nullish(),
  now: z.iso
    .datetime({ offset: true, error: 'must be a time such as 2026-03-01T09:00:00Z.' })
    .nullish(),
  expect: z
    .looseObject(
      {
        action: z.string("must be an action's name.").nullish(),
        args: object('{"queue": "billing"}').nullish(),
      },
      'must be an object, such as {"action": "reply"}.',
    )
    .default({}),
});

const argNamesOf = ({ args }: Action): string[] =>
  Object.keys(isObject(args.root.properties) ? args.root.properties : {});

/** The columns of a table that hold its label. */
export function labelColumnsOf(scene: Actions): string[] {
  const named = decisionsOf(scene).filter(([name]) => name !== HANDOFF);
  return [...new Set(['action', ...named.flatMap(([, action]) => argNamesOf(action))])];
}

/** Reads `{input, expect}`, or a table's row. A text is a fault, with its fix. */
export function caseOf(scene: Actions, line: number, row: JsonObject): Case | string {
  const isNested = isObject(row.input) || isObject(row.expect);
  const stray = isNested ? strayIn(row) : undefined;
  if (stray !== undefined) return stray;
  const parsed = written.safeParse(isNested ? row : nested(scene, row));
  if (!parsed.success)
    return parsed.error.issues
      .map(({ path, message }) => `"${path.join('.')}" ${message}`)
      .join(' ');

  const { name, input, facts, tools, now, expect } = parsed.data;
  const { action: given, args: givenArgs, ...behaviours } = expect;
  const args = givenArgs ?? {};
  const action = given ?? impliedBy(scene, args);
  if (action === undefined && Object.keys(args).length > 0)
    return 'Its arguments do not tell which action is meant. Give it an "action".';
  const label = action === undefined ? undefined : labelOf(scene, action, args);
  if (typeof label === 'string') return label;
  return {
    line,
    name: String(name ?? '').trim() || undefined,
    input,
    fixtureJson: (facts ?? tools) ? JSON.stringify({ facts, tools }) : '',
    nowMs: now ? Date.parse(now) : undefined,
    label,
    hasArgs: isObject(givenArgs),
    behaviours: behaviours as JsonObject,
  };
}

/** The user's own keys, such as a note, are ignored, but a misspelling of ours must be reported. */
function strayIn(row: JsonObject): string | undefined {
  for (const key of Object.keys(row).filter((each) => !Object.hasOwn(written.shape, each))) {
    if (key === 'action' || key === 'args') return `Move "${key}" into "expect".`;
    const hint = suggest(key, ['input', 'facts', 'tools', 'expect']);
    if (hint.endsWith('?')) return `A case has no key "${key}". ${hint}`;
  }
  return undefined;
}

function nested(scene: Actions, row: JsonObject): object {
  const columns = labelColumnsOf(scene);
  const cells = columns
    .map((name): [string, Json] => [name, trimmed(own(row, name))])
    .filter(([, value]) => value !== '');
  const { action, ...args } = Object.fromEntries(cells);
  const input = Object.fromEntries(Object.entries(row).filter(([name]) => !columns.includes(name)));
  const hasArgs = columns.some((name) => name !== 'action' && Object.hasOwn(row, name));
  return { input, expect: { action, args: hasArgs ? args : undefined } };
}

const trimmed = (cell: Json | undefined): Json =>
  typeof cell === 'string' ? cell.trim() : (cell ?? '');

/** The one action that takes all of these arguments. */
function impliedBy(scene: Actions, args: JsonObject): string | undefined {
  const given = Object.keys(args);
  const [only, another] = decisionsOf(scene).filter(
    ([name, action]) => name !== HANDOFF && given.every((key) => argNamesOf(action).includes(key)),
  );
  return given.length > 0 && another === undefined ? only?.[0] : undefined;
}

import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Pair, YAMLMap } from 'yaml';
import type { Problem } from './problem.ts';
import { expanded, outgrowth, slipsIn, type Slip } from './yaml-slips.ts';
import { syntaxSlip } from './yaml-syntax.ts';

export type Path = readonly PropertyKey[];

/** A YAML file's value, which still knows the line that each part of it came from. */
export interface Located {
  readonly file: string;
  readonly value: unknown;
  /** The line of the part at this path, or of its nearest ancestor that exists. */
  lineOf(path: Path): number;
}

/** A value that was written in code. Its mistakes have line 0, and are placed by their keys. */
export const inCode = (file: string, value: unknown): Located => ({ file, value, lineOf: () => 0 });

export type Parsed<T> =
  | { readonly ok: true; readonly value: T; readonly problems: readonly Problem[] }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export function parseYaml(file: string, text: string): Parsed<Located> {
  const lines = new LineCounter();
  const lineAt = (offset = 0): number => Math.max(1, lines.linePos(offset).line);
  const refuse = (slips: readonly Slip[]): Parsed<Located> => ({
    ok: false,
    problems: slips.map(({ offset, ...words }): Problem => {
      return { file, line: lineAt(offset), severity: 'error', ...words };
    }),
  });

  const excess = outgrowth(text, lines);
  if (excess !== undefined) return refuse([excess]);

  // The library's own search for repeated keys is quadratic.
  const document = parseDocument(text, { prettyErrors: false, merge: true, uniqueKeys: false });
  const [error] = document.errors;
  // Later errors are mostly echoes of the first.
  const slips = error === undefined ? slipsIn(document, text) : [syntaxSlip(error, text)];
  if (slips.length > 0) return refuse(slips);

  const value = expanded(document);
  if (value === undefined) {
    const message = 'Its aliases are circular, merge what is not a mapping, or repeat too much.';
    return refuse([{ offset: 0, message, fix: 'Write the values out.' }]);
  }
  const lineOf = (path: Path): number => lineAt(offsetOf(document.contents, path));
  return { ok: true, value: { file, value, lineOf }, problems: [] };
}

function offsetOf(node: unknown, [step, ...rest]: Path): number | undefined {
  if (isMap(node)) {
    const pair = pairsOf(node).get(step);
    return isNode(pair?.key) ? (offsetOf(pair.value, rest) ?? pair.key.range?.[0]) : undefined;
  }
  const item = isSeq(node) ? node.items[Number(step)] : undefined;
  return isNode(item) ? (offsetOf(item, rest) ?? item.range?.[0]) : undefined;
}

/** A file may have a mistake on every line, and each asks for its own. */
const indexes = new WeakMap<YAMLMap, ReadonlyMap<unknown, Pair>>();

function pairsOf(map: YAMLMap): ReadonlyMap<unknown, Pair> {
  const pairs =
    indexes.get(map) ??
    new Map(map.items.map((pair) => [isScalar(pair.key) && String(pair.key.value), pair]));
  indexes.set(map, pairs);
  return pairs;
}

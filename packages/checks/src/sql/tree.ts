import { isRecord } from '@interlock/base/values';

export type Fields = Readonly<Record<string, unknown>>;

/** The names of one WITH clause, of which the first `visible` can be read from here. */
interface Scope {
  readonly placeByName: ReadonlyMap<unknown, number>;
  readonly visible: number;
  readonly outer: Scope | undefined;
}

/** An object of the parse tree, under its type (`FuncCall`) or its field's name (`intoClause`). */
export interface SqlNode {
  readonly type: string;
  readonly fields: Fields;
  readonly scope: Scope | undefined;
}

export function at(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The parts of a dotted name. */
export function namesIn(list: unknown): string[] {
  return listOf(list)
    .map((each) => at(each, 'String', 'sval'))
    .filter((name) => typeof name === 'string');
}

export function isCte(name: unknown, innermost: Scope | undefined): boolean {
  for (let scope = innermost; scope !== undefined; scope = scope.outer) {
    if ((scope.placeByName.get(name) ?? Infinity) < scope.visible) return true;
  }
  return false;
}

/** Every node, whatever its type, so that no clause can hide one. It loops, since trees can be deep. */
export function nodesOf(statement: unknown): SqlNode[] {
  const nodes: SqlNode[] = [];
  const add = (type: string, value: unknown, scope: Scope | undefined): void => {
    for (const fields of [value].flat()) if (isRecord(fields)) nodes.push({ type, fields, scope });
  };
  add('stmt', statement, undefined);
  for (const { fields, scope: outer } of nodes) {
    const { withClause, ...rest } = fields;
    const ctes = listOf(at(withClause, 'ctes'));
    const placeByName = new Map(ctes.map((cte, i) => [at(cte, 'CommonTableExpr', 'ctename'), i]));
    const seeing = (visible: number): Scope | undefined =>
      ctes.length === 0 ? outer : { placeByName, visible, outer };
    // Without RECURSIVE, a CTE's own name and later ones mean real tables inside it.
    ctes.forEach((cte, i) =>
      add('ctes', cte, seeing(at(withClause, 'recursive') === true ? ctes.length : i)),
    );
    for (const [type, value] of Object.entries(rest)) add(type, value, seeing(ctes.length));
  }
  return nodes;
}

import { parse, SqlError } from 'libpg-query';
import { quoted } from '../texts.ts';
import { HARMFUL_FUNCTION, PURE_FUNCTIONS } from './functions.ts';
import type { SqlOptions } from './options.ts';
import { at, isCte, listOf, namesIn, nodesOf, type SqlNode } from './tree.ts';

const MAX_QUERY_LENGTH = 100_000;
/** Not a SELECT, but no cause for an alert either. */
const HARMLESS_STATEMENTS = ['ExplainStmt', 'VariableShowStmt', 'TransactionStmt'];

interface Finding {
  /** Continues a sentence that begins with the argument's name. */
  readonly fault: string;
  /** What to alert about. It holds none of the query's data. */
  readonly harm?: string;
}

export async function findingsIn(query: string, options: SqlOptions): Promise<Finding[]> {
  if (query.length > MAX_QUERY_LENGTH) {
    return [{ fault: `is longer than ${MAX_QUERY_LENGTH} characters. Write a shorter query.` }];
  }
  // The parser would stop reading there, and a driver might not.
  if (query.includes('\0')) return [{ fault: 'holds a NUL character. Take it out.' }];
  let statements: unknown[];
  try {
    statements = ((await parse(`${query}\n`)).stmts ?? []).map(({ stmt }) => stmt);
  } catch (error) {
    if (!(error instanceof SqlError)) throw error;
    const [cause = '', near] = error.message.split(/ at or near "(.*)"$/s);
    const where = near === undefined ? '' : ` near ${quoted([near.trim()], query)}`;
    return [{ fault: `is not valid PostgreSQL: ${cause}${where}. Correct it.` }];
  }

  const nodes = nodesOf(statements);
  return [
    ...(statements.length === 1 ? [] : [{ fault: 'must be exactly one SELECT statement.' }]),
    ...nodes.flatMap((node) => formFindings(node, options)),
    ...functionFindings(nodes, options, query),
    ...tableFindings(nodes, options, query),
    ...limitFindings(at(statements[0], 'SelectStmt'), options),
  ];
}

function formFindings({ type }: SqlNode, { allow_star }: SqlOptions): Finding[] {
  if (/^[A-Z]\w+Stmt$/.test(type) && type !== 'SelectStmt') {
    const verb = type
      .replace(/Stmt$/, '')
      .replace(/\B(?=[A-Z])/g, ' ')
      .toUpperCase();
    const fault = `holds a statement of the kind ${verb}. Only a SELECT that reads is allowed.`;
    return [HARMLESS_STATEMENTS.includes(type) ? { fault } : { fault, harm: verb }];
  }
  if (type === 'intoClause')
    return [{ fault: 'creates a table with INTO. Take that out.', harm: 'INTO' }];
  if (type === 'LockingClause') {
    return [
      { fault: 'locks rows with FOR UPDATE or FOR SHARE. Take that out.', harm: 'a row lock' },
    ];
  }
  return type === 'A_Star' && !allow_star
    ? [{ fault: 'selects *. Name the columns that you need.' }]
    : [];
}

/** The functions that a node may call. PostgreSQL also reads `(x).f` and `x.f` as `f(x)`. */
function callsIn({ type, fields }: SqlNode): string[][] {
  switch (type) {
    case 'FuncCall':
      return [namesIn(fields.funcname)];
    case 'A_Indirection':
      return namesIn(fields.indirection).map((name) => [name]);
    case 'ColumnRef':
      return namesIn(listOf(fields.fields).slice(1).slice(-1))
        .filter((name) => HARMFUL_FUNCTION.test(name))
        .map((name) => [name]);
    default:
      return [];
  }
}

function functionFindings(
  nodes: readonly SqlNode[],
  { functions }: SqlOptions,
  query: string,
): Finding[] {
  const refused = nodes
    .flatMap(callsIn)
    .map((parts) => (parts.length === 2 && parts[0] === 'pg_catalog' ? parts.slice(1) : parts))
    .map((parts) => ({ name: dotted(parts), last: parts.at(-1) ?? '' }))
    .filter(({ name }) => !PURE_FUNCTIONS.has(name) && !functions.includes(name));
  if (refused.length === 0) return [];
  const names = quoted(
    refused.map(({ name }) => name),
    query,
  );
  const fault = `calls ${names}, which is not allowed. Use standard functions that only compute.`;
  const harmful = refused.map(({ last }) => last).filter((name) => HARMFUL_FUNCTION.test(name));
  return [
    harmful.length === 0 ? { fault } : { fault, harm: `a call of ${quoted(harmful, query)}` },
  ];
}

function tableFindings(
  nodes: readonly SqlNode[],
  { tables }: SqlOptions,
  query: string,
): Finding[] {
  if (tables === undefined) return [];
  const refused = nodes
    .filter(({ type }) => type === 'RangeVar')
    .filter(({ fields, scope }) => fields.schemaname !== undefined || !isCte(fields.relname, scope))
    .map(({ fields }) => dotted([fields.catalogname, fields.schemaname, fields.relname]))
    .filter((name) => !tables.includes(name));
  if (refused.length === 0) return [];
  return [
    {
      fault: `reads ${quoted(refused, query)}. Read only these tables, named just so: ${tables.join(', ')}.`,
    },
  ];
}

function limitFindings(select: unknown, { require_limit, max_limit }: SqlOptions): Finding[] {
  if (select === undefined || (!require_limit && max_limit === undefined)) return [];
  const constant = at(select, 'limitCount', 'A_Const');
  // The tree leaves a zero out, and holds a large integer as a float.
  const limit = Number(
    at(constant, 'ival') === undefined
      ? at(constant, 'fval', 'fval')
      : (at(constant, 'ival', 'ival') ?? 0),
  );
  const bounds =
    at(select, 'limitOption') === 'LIMIT_OPTION_COUNT' &&
    limit >= 0 &&
    limit <= (max_limit ?? Infinity);
  const most = max_limit === undefined ? '' : ` of at most ${max_limit}`;
  return bounds ? [] : [{ fault: `must end with LIMIT and a plain number${most}.` }];
}

/** A part that holds a dot is quoted, or the table "a.b" would pass for b in the schema a. */
function dotted(parts: readonly unknown[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .map((part) => (part.includes('.') ? `"${part}"` : part))
    .join('.');
}

import type { Edition } from '../edition.ts';
import { extract, OBJECT } from '../reading/extract.ts';

/** A value or a key, by its place in the answer's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
  /** Where the comma, colon or bracket after it stands. */
  readonly next: number;
  /** A scalar as it is spelled, or the bracket that opens a list or an object. */
  readonly text: string;
  readonly items: readonly Span[];
  readonly members: readonly Member[];
}

export interface Member {
  readonly name: string;
  readonly key: Span;
  readonly value: Span;
}

// On valid JSON, with the blanks that follow. Commas and colons are left to `Span.next`.
const LEXEME = /(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:[\]{}]+|[[\]{}])\s*/g;

/** Where the answer's object lies. Undefined if it has none, or holds it inside a JSON string. */
export function layoutOf(answer: string, task?: Edition): Span | undefined {
  const extracted = extract(answer, task);
  if ('fault' in extracted) return undefined;
  // No object follows it, though a reasoning block before it may hold a draft.
  const json = extracted.json.trim();
  const offset = answer.lastIndexOf(json);
  if (offset === -1 || OBJECT.test(answer.slice(offset + json.length))) return undefined;

  const open = [{ start: 0, text: '', children: [] as Span[] }];
  for (const { 0: whole, index } of json.matchAll(LEXEME)) {
    const [text, start] = [whole.trimEnd(), offset + index];
    const lexeme = { start, text, children: [] };
    if (text === '{' || text === '[') {
      open.push(lexeme);
      continue;
    }
    const [closed = lexeme] = text === '}' || text === ']' ? open.splice(-1) : [];
    open.at(-1)?.children.push({
      start: closed.start,
      end: start + text.length,
      next: start + whole.length,
      text: closed.text,
      items: closed.text === '[' ? closed.children : [],
      members: closed.text === '{' ? paired(closed.children) : [],
    });
  }
  return open[0]?.children[0];
}

function paired(children: readonly Span[]): Member[] {
  return children.flatMap((value, at) => {
    const key = at % 2 === 1 ? children[at - 1] : undefined;
    return key === undefined ? [] : { name: JSON.parse(key.text) as string, key, value };
  });
}

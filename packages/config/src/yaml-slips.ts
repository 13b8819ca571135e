import { isAlias, isMap, isNode, isScalar, Lexer, Parser, visit } from 'yaml';
import type { Document, LineCounter, Scalar, YAMLMap } from 'yaml';

/** Something that YAML refuses, or would read otherwise than its author meant. */
export interface Slip {
  readonly offset: number | undefined;
  readonly message: string;
  readonly fix: string;
}

const MAX_CHARACTERS = 1_048_576;
const MAX_LEVELS = 64;
const MAX_ALIASES = 500;
const MAX_EXPANDED_CHARACTERS = 4 * MAX_CHARACTERS;
export const QUOTE_IT = 'Put the value in quotes.';
export const NO_BREAK_SPACE = [
  'the line has a no-break space, as text copied from a page often does',
  'Type a plain space in its place.',
] as const;

/** Stops at the first excess of size or depth, before anything recurses. Notes each line's start. */
export function outgrowth(text: string, lines: LineCounter): Slip | undefined {
  if (text.length > MAX_CHARACTERS) {
    const fix = 'Move long text to the SOP or the knowledge.';
    return { offset: 0, message: 'The file is larger than 1 MiB.', fix };
  }
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The stack also holds the document and the innermost value.
    if (parser.stack.length <= MAX_LEVELS + 2) continue;
    const fix = `Keep to ${MAX_LEVELS} levels.`;
    return { offset: parser.offset, message: 'The file is nested too deeply.', fix };
  }
  return undefined;
}

export function slipsIn(document: Document, text: string): Slip[] {
  const slips: Slip[] = [];
  const anchors = new Set<string>();
  let aliases = 0;
  visit(document, (place, node) => {
    if (!isNode(node)) return;
    const report = (message: string, fix = QUOTE_IT): void => {
      slips.push({ offset: node.range?.[0], message, fix });
    };
    if (node.anchor !== undefined) anchors.add(node.anchor);
    if (isMap(node)) for (const slip of repeatedKeys(node)) slips.push(slip);
    const loss = isScalar(node) && node.type === 'PLAIN' ? lossIn(node, text) : undefined;

    if (node.tag !== undefined) report('YAML reads a leading "!" as a tag, and drops it.');
    else if (place === 'key' && !isScalar(node)) report('YAML reads a leading "{{" as a mapping.');
    else if (isScalar(node) && isInexact(node)) report('This number cannot be kept exactly.');
    else if (loss !== undefined) report(...loss);
    else if (isAlias(node) && !anchors.has(node.source)) {
      report('YAML reads a leading "*" as an alias, and this one has no anchor.');
    } else if (isAlias(node) && (aliases += 1) === MAX_ALIASES + 1) {
      report(`The file has over ${MAX_ALIASES} aliases.`, 'Write the values out.');
    }
  });
  return slips;
}

/** How a value with no quotes differs from what was most likely meant. */
function lossIn(
  { value, source = '', range }: Scalar,
  text: string,
): [message: string, fix: string] | undefined {
  if (typeof value === 'number' && /^0\d+$/.test(source))
    return ['YAML drops the zeros that lead a number.', 'Put it in quotes, or leave them out.'];
  if (typeof value !== 'string') return undefined;
  const end = range?.[1] ?? 0;
  if (/^ #(\d|\{\{)/.test(text.slice(end, end + 4))) {
    const fix = 'Put the value in quotes or, if that is a comment, a space after the "#".';
    return ['YAML reads " #" as the start of a comment, and drops the rest.', fix];
  }
  if (/^(?:-|\w+:)?\u00a0/.test(source))
    return [`YAML misreads this: ${NO_BREAK_SPACE[0]}.`, NO_BREAK_SPACE[1]];
  if (/^“[^“”]*”$|^‘[^‘’]*’$/.test(source))
    return ['YAML keeps curly quotes as part of the text.', 'Put the value in straight quotes.'];
  return undefined;
}

function isInexact({ value, source = '' }: Scalar): boolean {
  if (typeof value !== 'number') return false;
  return /^[-+]?\d+$/.test(source) ? !Number.isSafeInteger(value) : !Number.isFinite(value);
}

function repeatedKeys({ items }: YAMLMap): Slip[] {
  const seen = new Set<string>();
  return items.flatMap(({ key }) => {
    if (!isScalar(key)) return [];
    const isRepeat = seen.has(String(key.value));
    seen.add(String(key.value));
    const message = 'This key is given twice.';
    return isRepeat ? [{ offset: key.range?.[0], message, fix: 'Keep one.' }] : [];
  });
}

/** The document as plain JSON, its aliases written out. Undefined if that is past the limits. */
export function expanded(document: Document): unknown {
  let room = MAX_EXPANDED_CHARACTERS;
  function fits(value: unknown, levels: number): boolean {
    room -= typeof value === 'string' ? value.length + 1 : 1;
    if (typeof value !== 'object' || value === null) return room >= 0;
    return (
      levels > 0 &&
      Object.entries(value)
        .flat()
        .every((part) => fits(part, levels - 1))
    );
  }
  try {
    const value: unknown = document.toJS({ maxAliasCount: MAX_ALIASES + 1 }) ?? {};
    return fits(value, MAX_LEVELS + 1) ? JSON.parse(JSON.stringify(value)) : undefined;
  } catch {
    return undefined;
  }
}

export interface Fenced {
  readonly blocks: string[];
  /** All that stands outside the blocks and their fences. */
  readonly prose: string;
}

/** What may stand before a fence: the marks of block quotes and list items, and their indentation. */
const OPENING = /^((?:[ \t>]|(?:[-+*]|\d{1,9}[.)])[ \t])*)(`{3,}|~{3,})(.*)$/s;
/** Keeps the pattern's work small on an answer that is one huge line. */
const MAX_OPENING = 1_000;
const CLOSING = /^[ \t]*(`+|~+)[ \t]*$/;

interface Block {
  readonly fence: string;
  /** What follows its opening fence, unless that is just the name of a language. */
  readonly info: string;
  /** The marks that each of its lines starts with, in a block quote. */
  readonly quoting: RegExp;
  readonly lines: string[];
}

/**
 * The fenced code blocks of CommonMark: three or more backticks or tildes, with any info string,
 * closed by at least as many of the same or by the end of the text. Any indentation is allowed,
 * since an answer has no use for indented code.
 */
export function fencesIn(text: string): Fenced {
  const [blocks, prose] = [new Array<Block>(), new Array<string>()];
  let open: Block | undefined;
  for (const whole of text.split(/(?<=\n|\r(?!\n))/)) {
    const line = open === undefined ? whole : whole.replace(open.quoting, '');
    if (open === undefined) {
      open = openedBy(line.trimEnd());
      prose.push(open?.info ?? line);
      if (open !== undefined) blocks.push(open);
    } else if (CLOSING.exec(line.trimEnd())?.[1]?.startsWith(open.fence) === true) open = undefined;
    else open.lines.push(line);
  }
  return { blocks: blocks.map(({ lines }) => lines.join('')), prose: prose.join('') };
}

function openedBy(line: string): Block | undefined {
  const [, before = '', fence, info = ''] = OPENING.exec(line.slice(0, MAX_OPENING)) ?? [];
  // With a backtick after it, it is a span of code inside a line.
  if (fence === undefined || (fence.startsWith('`') && info.includes('`'))) return undefined;
  const depth = before.split('>').length - 1;
  const quoting = new RegExp(`^(?:[ \\t]*>){0,${depth}}`);
  return { fence, info: info.trim().replace(/^\w+$/, ''), quoting, lines: [] };
}

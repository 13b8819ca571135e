/** A stretch of base64, on one line or wrapped. */
export interface Block {
  readonly end: number;
  /** With no line breaks. */
  readonly length: number;
  /** The first characters, for telling its type. */
  readonly head: string;
  /** Of its lines, or 0 if it has only one. */
  readonly width: number;
  readonly bytes: number;
}

const RUN = /[\w+/-]*(?:={1,2}|(?:%3D){1,2})?/y;
/** Also as a quoted mail, a string within a text, or a form that drops line breaks leaves it. */
const BREAK = /[ \t]{0,8}(?:\r?\n|(?:\\r)?\\n)[ \t>]{0,40}| /y;
const LINE_END = /[ \t]{0,8}(?:$|[\r\n"')<\]\\])/y;
export const SHORTEST_LINE = 32;
const HEAD_LENGTH = 256;

function read(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

export function blockAt(text: string, start: number): Block {
  let line = String(read(RUN, text, start));
  let [end, length, head, width] = [start + line.length, line.length, line, 0];
  const first = line.length;
  while (!line.endsWith('=') && line.length >= width) {
    const gap = read(BREAK, text, end);
    if (gap === undefined) break;
    const next = String(read(RUN, text, end + gap.length));
    // The first line may be short, since it shares its line with a heading.
    const isFull =
      width === 0 ? next.length >= Math.max(first, SHORTEST_LINE) : next.length === width;
    const isLast =
      next !== '' &&
      next.length < Math.max(width, first) &&
      (length + next.length) % 4 === 0 &&
      (next.endsWith('=') || (length % 4 === 0 && endsLine(text, end + gap.length + next.length)));
    if (!isFull && !isLast) break;
    width ||= Math.max(first, next.length);
    [line, end, length] = [next, end + gap.length + next.length, length + next.length];
    if (head.length < HEAD_LENGTH) head += next;
  }
  const padding = Number(line.endsWith('=')) + Number(line.endsWith('=='));
  const bytes = Math.floor(((length - padding) * 3) / 4);
  return { end, length, head: head.slice(0, HEAD_LENGTH), width, bytes };
}

const endsLine = (text: string, at: number): boolean => read(LINE_END, text, at) !== undefined;

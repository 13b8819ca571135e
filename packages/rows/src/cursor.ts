import { LOOKAHEAD_CHARS, MAX_ROW_BYTES } from './limits.ts';

/** Text that arrives in pieces. Whatever is peeked at stays to be read. */
export class TextCursor {
  #peeked: string[] = [];
  readonly #pieces: AsyncIterator<string>;

  constructor(pieces: AsyncIterator<string>) {
    this.#pieces = pieces;
  }

  /** The unread text, which stays unread. */
  async *peek(): AsyncGenerator<string> {
    for (let at = 0; at < this.#peeked.length || (await this.#fetch()); at++) {
      yield this.#peeked[at] ?? '';
    }
  }

  async *read(): AsyncGenerator<string> {
    while (this.#peeked.length > 0 || (await this.#fetch())) yield* this.#peeked.splice(0);
  }

  /** The line at an index among those that are not blank; cut short once it is too large for a row. */
  async peekLine(index: number): Promise<string | undefined> {
    let line = '';
    let [toSkip, seen] = [index, 0];
    for await (const piece of this.peek()) {
      const [start = '', ...others] = piece.split('\n');
      line += start;
      for (const next of others) {
        if (line.trim() !== '' && toSkip-- === 0) return line;
        line = next;
      }
      seen += piece.length;
      if (seen > LOOKAHEAD_CHARS || (toSkip === 0 && line.length > MAX_ROW_BYTES)) break;
    }
    return toSkip === 0 && line.trim() !== '' ? line : undefined;
  }

  /** The unread lines, as they are completed. An endless one is cut, still too large for a row. */
  async *lines(): AsyncGenerator<string[]> {
    let open = '';
    for await (const piece of this.read()) {
      const lines = piece.split('\n');
      lines[0] = open.length > LOOKAHEAD_CHARS ? open : open + (lines[0] ?? '');
      open = lines.pop() ?? '';
      yield lines.map(withoutByteOrderMark);
    }
    if (open !== '') yield [withoutByteOrderMark(open)];
  }

  async #fetch(): Promise<boolean> {
    const next = await this.#pieces.next();
    if (!next.done) this.#peeked.push(next.value);
    return !next.done;
  }
}

/** Files that were joined have a mark at the start of each part. */
function withoutByteOrderMark(line: string): string {
  return line.startsWith('\ufeff') ? line.slice(1) : line;
}

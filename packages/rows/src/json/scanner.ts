// Streaming JSON libraries end at the first slip, a trailing comma too, and know no line numbers.
// Cutting the rows apart before they are parsed lets a bad one cost only itself.
import { MAX_ROW_BYTES } from '../limits.ts';

const BLANK = /\s/;
const ENDS_BARE_VALUE = ',]}\n';

/** Cuts a stream of JSON into the texts of its values, leaving their parsing to `parseRow`. */
export class Scanner {
  line = 1;
  /** Whether it has asked for text and found none left. */
  ended = false;
  #piece = '';
  #at = 0;
  readonly #pieces: AsyncIterator<string>;

  constructor(pieces: AsyncIterator<string>) {
    this.#pieces = pieces;
  }

  /** Passes blanks and the given separators, and shows the next character. */
  async next(separators = ''): Promise<string | undefined> {
    do {
      for (; this.#at < this.#piece.length; this.#at++) {
        const char = this.#piece.charAt(this.#at);
        if (char === '\n') this.line++;
        else if (!BLANK.test(char) && !separators.includes(char)) return char;
      }
    } while (await this.#fetch());
    return undefined;
  }

  /** Passes the character that `next` showed. */
  skip(): void {
    this.#at++;
  }

  /** Takes the value that starts here. One too large for a row is passed whole but comes back cut. */
  async value(): Promise<string> {
    const ends = endFinder(this.#piece.charAt(this.#at));
    let text = '';
    do {
      const start = this.#at;
      let end: End;
      while (!end && this.#at < this.#piece.length) {
        const char = this.#piece.charAt(this.#at);
        end = ends(char);
        if (end === 'before') break;
        if (char === '\n') this.line++;
        this.#at++;
      }
      if (text.length <= MAX_ROW_BYTES) text += this.#piece.slice(start, this.#at);
      if (end) break;
    } while (await this.#fetch());
    return text;
  }

  async #fetch(): Promise<boolean> {
    const next = await this.#pieces.next();
    this.#piece = next.done ? '' : next.value;
    this.#at = 0;
    this.ended = next.done === true;
    return !this.ended;
  }
}

type End = 'before' | 'after' | undefined;

/** Fed a value's characters in turn, says at which one it ends. */
function endFinder(first: string): (char: string) => End {
  if (!'{["'.includes(first)) {
    let taken = 0;
    return (char) => (taken++ > 0 && ENDS_BARE_VALUE.includes(char) ? 'before' : undefined);
  }
  let [depth, inString, escaped] = [0, false, false];
  return (char) => {
    // No string spans lines, so a lost quote does its harm on one line only.
    if (char === '\n') inString = escaped = false;
    else if (escaped) escaped = false;
    else if (char === '"') inString = !inString;
    else if (inString) escaped = char === '\\';
    else if (char === '{' || char === '[') depth++;
    else if (char === '}' || char === ']') depth--;
    return depth === 0 && !inString ? 'after' : undefined;
  };
}

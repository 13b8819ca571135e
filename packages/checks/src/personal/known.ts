import { foldedOf, type Folded } from './folded.ts';
import { readsAsListed, termsOf, UNSPACED, type Term } from './listed.ts';
import { joined, type Match, type Range } from './spot.ts';

export interface Recurrence extends Match {
  readonly kind: string;
}

type Entry = Term & { readonly kind: string };

/** A letter's branches, and the terms that end with it. */
interface Node {
  readonly next: Map<string, Node>;
  readonly entries: Entry[];
}

/** It bounds the work at each place of a text. */
const DEEPEST = 64;
const SHORTEST_FOUND = 3;
const LONGEST_ENDING = 3;

const isLetter = (char: string): boolean => /[\p{L}\p{M}]/u.test(char) && !UNSPACED.test(char);

/** Values that are to be hidden wherever they stand, in whatever case, accents, script or spacing. */
export class Known {
  readonly #root: Node = { next: new Map(), entries: [] };
  readonly #seen = new Set<string>();

  /** One that was found by its form or label. */
  add(kind: string, value: string): void {
    if (this.#seen.has(value)) return;
    this.#seen.add(value);
    const { letters } = foldedOf(value);
    // A password that is a word would take that word out of every sentence.
    if (letters.length >= SHORTEST_FOUND && !/^[a-z]{1,8}$/i.test(value))
      this.#put({ kind, letters, form: 'exact', written: value });
  }

  /** One that a scene lists, such as a name. */
  list(kind: string, value: string): void {
    for (const term of termsOf(value)) this.#put({ ...term, kind });
  }

  #put(entry: Entry): void {
    let node = this.#root;
    for (const letter of entry.letters.slice(0, DEEPEST).split('')) {
      const next = node.next.get(letter) ?? { next: new Map(), entries: [] };
      node.next.set(letter, next);
      node = next;
    }
    if (!node.entries.some(({ form }) => form === entry.form)) node.entries.push(entry);
  }

  /** In order, and never overlapping. */
  within(source: string): Recurrence[] {
    if (this.#root.next.size === 0) return [];
    const folded = foldedOf(source);
    const { letters, text } = folded;
    const found: (Recurrence & { readonly term: Term })[] = [];
    for (let start = 0; start < letters.length; start += 1) {
      let [node, longest] = [this.#root.next.get(letters.charAt(start)), 0];
      let best: (typeof found)[number] | undefined;
      for (let depth = 1; node !== undefined; depth += 1) {
        for (const term of node.entries) {
          let length = depth;
          while (length < term.letters.length && letters[start + length] === term.letters[length])
            length += 1;
          const range = rangeFor(term, folded, start, start + length);
          if (range === undefined || (depth === longest && best?.isSure)) continue;
          const isSure = !['word', 'code'].includes(term.form) || readsAsListed(term, text, range);
          [best, longest] = [{ ...range, kind: term.kind, isSure, term }, length];
        }
        node = node.next.get(letters.charAt(start + depth));
      }
      if (best === undefined) continue;
      found.push(best);
      start += longest - 1;
    }

    const adjoin = (a?: Range, b?: Range): boolean =>
      a !== undefined && b !== undefined && /^[ ,._-]{0,3}$/.test(text.slice(a.end, b.start));
    const kept = found.filter((each, at) => {
      if (each.isSure) return true;
      const { form, written } = each.term;
      const isAsListed = form === 'word' || text.slice(each.start, each.end) === written;
      const [last, next] = [found[at - 1], found[at + 1]].map((other) =>
        other?.isSure || other?.term.form === 'word' ? other : undefined,
      );
      return isAsListed && (adjoin(last, each) || adjoin(each, next));
    });
    return joined(
      kept.map(({ start, end, kind }) => folded.back({ start, end, kind, isSure: true })),
    );
  }
}

/** Where these letters are in the text, if they stand there as the term and not inside another word. */
function rangeFor(term: Term, folded: Folded, first: number, last: number): Range | undefined {
  const { text } = folded;
  const { start, end } = folded.place(first, last);
  const [length, form] = [last - first, term.form];
  const isCut = (at: number): boolean => {
    const [left, right] = [text.charAt(at - 1), text.charAt(at)];
    if (/\d/.test(left) && /\d/.test(right)) return true;
    return isLetter(left) && isLetter(right) && !/\p{Ll}\p{Lu}/u.test(left + right);
  };
  // Arabic and Hebrew join "and", "to" and the like to the next word.
  const hasPrefix = /(?:^|\s)[وفبلكולבמשה]$/.test(text.slice(Math.max(0, start - 2), start));
  if (isCut(start) && !hasPrefix && !(form === 'name' && length >= 7)) return undefined;

  const written = text.slice(start, end);
  const isSpread = /\s/.test(written) && !/\s/.test(term.written);
  if (written.length > 4 * term.written.length + 8) return undefined;
  if (isSpread && length < 6 && !UNSPACED.test(written)) return undefined;
  if (form === 'joined') return /[^\p{L}\p{M}]/u.test(written) ? undefined : { start, end };
  // A security code of 123 is not the price 1.23.
  if (length < 6 && /^\d+$/.test(term.written) && /\D/.test(written)) return undefined;
  if (form !== 'name' && form !== 'stem') {
    const isInNumber = length < 6 && /\d[.,:-]$/.test(text.slice(Math.max(0, start - 2), start));
    return (isCut(end) && length < DEEPEST) || isInNumber ? undefined : { start, end };
  }

  let ending = 0;
  while (ending <= LONGEST_ENDING + 1 && isCut(end + ending)) ending += 1;
  if (form === 'stem')
    return ending > 0 && ending <= LONGEST_ENDING + 1 ? { start, end: end + ending } : undefined;
  const takesEnding = length >= 5 || /[^\0-\u024f]/.test(written);
  const fits =
    ending === 0 || length >= 7 || (takesEnding && !isSpread && ending <= LONGEST_ENDING);
  return fits ? { start, end } : undefined;
}

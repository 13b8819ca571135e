export const PERSONAL_KINDS = [
  'email',
  'phone',
  'card',
  'iban',
  'ssn',
  'national_id',
  'ip',
  'secret',
] as const;
export type PersonalKind = (typeof PERSONAL_KINDS)[number];

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Match extends Range {
  /** A doubtful value is hidden, which costs little. No check fails an answer for it. */
  readonly isSure: boolean;
}

export interface Spot extends Match {
  readonly kind: PersonalKind;
}

/** `field` is the JSON key that held the text, as words. Time must grow linearly with the text. */
export type Detector = (text: string, field: string) => Match[];

export const rangeOf = ({ index, 0: whole }: RegExpExecArray): Range => ({
  start: index,
  end: index + whole.length,
});

/** The value that a match ends with. */
export const endOf = (
  { index, 0: whole }: RegExpExecArray,
  value: string,
  isSure = true,
): Match => ({
  start: index + whole.length - value.length,
  end: index + whole.length,
  isSure,
});

/** As `matchAll`, which copies its pattern each time and so is slow on a short text. */
export function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text))
    matches.push(match);
  return matches;
}

/** In order, with those that overlap made one. */
export function joined<T extends Match>(matches: readonly T[]): T[] {
  const all: T[] = [];
  for (const match of matches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = all.at(-1);
    if (last === undefined || last.end <= match.start) all.push(match);
    else {
      const [end, isSure] = [Math.max(last.end, match.end), last.isSure || match.isSure];
      all[all.length - 1] = { ...last, end, isSure };
    }
  }
  return all;
}

/** Neither a letter, a digit nor a separator, so that no detector reads into it or across it. */
export const blank = ({ length }: { length: number }): string => '\0'.repeat(length);

/** The text, as long as before, with these ranges blank. They are in order. */
export function without(text: string, ranges: readonly Range[]): string {
  let [rest, at] = ['', 0];
  for (const { start, end } of ranges) {
    rest += text.slice(at, start) + blank({ length: end - start });
    at = end;
  }
  return rest + text.slice(at);
}

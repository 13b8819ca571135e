/** A ticket's escape codes must not drive the terminal, nor its direction marks reorder a line. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}

export const oneLine = (text: string): string => printable(text.replace(/\s+/g, ' ').trim());

export const clipped = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;

export const count = (n: number, noun: string): string =>
  `${n.toLocaleString('en')} ${noun}${n === 1 ? '' : 's'}`;

/** In whatever currency the prices are in. A call can cost a millionth of it. */
export const money = (cost: number): string =>
  cost.toLocaleString(
    'en',
    cost < 1 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 2 },
  );

/** For a command in a hint, so that it can be pasted into a shell. */
export function quoted(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

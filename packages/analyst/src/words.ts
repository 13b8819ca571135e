import { clipped } from '@interlock/base/words';

const MAX_SHOWN = 80;
const MAX_LISTED = 12;

export const number = (n: number): string => n.toLocaleString('en-US');

export const clip = (text: string): string => clipped(text, MAX_SHOWN);

/** In quotes and on one line, so that no value can pass for a sentence of the log. */
export const quote = (value: string | number): string =>
  JSON.stringify(typeof value === 'string' ? clip(value) : value);

export function list(items: readonly string[], last = 'and'): string {
  if (items.length > MAX_LISTED)
    return `${items.slice(0, MAX_LISTED).join(', ')} and ${items.length - MAX_LISTED} more`;
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1) ?? ''}`;
}

export const quotes = (values: readonly (string | number)[], last?: string): string =>
  list(values.map(quote), last);

/** A column's name, bare where that cannot be misread. */
export const named = (name: string): string => (/^\w{1,64}$/.test(name) ? name : quote(name));

export const names = (all: readonly string[]): string => list(all.map(named));

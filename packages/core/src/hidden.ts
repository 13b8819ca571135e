import { isObject, mapValues, type Json } from '@interlock/scene';
import type { Prompted } from '@interlock/wire';

/** Personal data, by the placeholder that the model zone sees in its stead. */
export type Hidden = Readonly<Record<string, string>>;

export const PLACEHOLDER = /\[[A-Z]+_\d+\]/g;
/** What a scene lists, such as a name. It has no form of its own, so it is hidden only as a whole word. */
export const LISTED = 'PRIVATE';

export const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** As it is, in JSON, in a URL, and in a fault that was put on one line. */
const spellingsOf = (value: string): string[] => [
  value,
  JSON.stringify(value).slice(1, -1),
  encodeURIComponent(value.toWellFormed()),
  value.replaceAll('\n', ' '),
];

/** Gives a function that hides each value wherever it stands, for a text that has no masks. */
export function hiderOf(hidden: Hidden): (text: string) => string {
  const spellings = Object.entries(hidden)
    .flatMap(([placeholder, value]) => spellingsOf(value).map((text) => ({ placeholder, text })))
    .sort((a, b) => b.text.length - a.text.length);
  if (spellings.length === 0) return (text) => text;

  const placeholders = new Map(
    spellings.map(({ placeholder, text }) => [text.toLowerCase(), placeholder]),
  );
  const exactly = new Map(spellings.map(({ placeholder, text }) => [text, placeholder]));
  // In JSON, a word at the start of a line follows the letter of an escape.
  const patterns = spellings.map(({ placeholder, text }) =>
    placeholder.includes(LISTED)
      ? `(?:(?<![a-z\\d])|(?<=\\\\[nrt]))${literal(text)}(?![a-z\\d])`
      : literal(text),
  );
  const pattern = new RegExp(patterns.join('|'), 'gi');
  return (text) =>
    text.replace(
      pattern,
      (found) => exactly.get(found) ?? placeholders.get(found.toLowerCase()) ?? `[${LISTED}]`,
    );
}

/** Gives a function that writes one of a task's choices as this prompt's model knows it. */
export function spellerOf({
  hidden,
  masking,
}: Pick<Prompted, 'hidden' | 'masking'>): (value: Json) => Json {
  if (masking === undefined) {
    const hide = hiderOf(hidden);
    return (value) => mapTexts(value, hide);
  }
  const texts = new Map(masking.choices.map(({ valueJson, text }) => [valueJson, text]));
  return (value) => texts.get(JSON.stringify(value)) ?? value;
}

export function restore(value: Json, hidden: Hidden): Json {
  if (Object.keys(hidden).length === 0) return value;
  return mapTexts(value, (text) =>
    text.replace(PLACEHOLDER, (placeholder) => hidden[placeholder] ?? placeholder),
  );
}

export function mapTexts(value: Json, map: (text: string) => string): Json {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, map));
  return isObject(value) ? mapValues(value, (child) => mapTexts(child, map)) : value;
}

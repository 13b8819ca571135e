import { isRecord } from '@interlock/base/values';
import { z, type PluginContext } from '@interlock/sdk';
import { findPersonal } from './personal/find.ts';

const MAX_QUOTED = 10;
const MAX_QUOTE_LENGTH = 80;

export interface Leaf {
  readonly path: string;
  /** The nearest object key above it. */
  readonly key: string;
  readonly value: unknown;
}

/** Every value within a value, itself included. */
export function leavesOf(root: unknown): Leaf[] {
  const leaves: Leaf[] = [{ path: '', key: '', value: root }];
  for (const { path, key, value } of leaves) {
    if (Array.isArray(value)) {
      value.forEach((item: unknown, i) => leaves.push({ path: `${path}[${i}]`, key, value: item }));
    } else if (isRecord(value)) {
      for (const [name, child] of Object.entries(value)) {
        leaves.push({ path: path === '' ? name : `${path}.${name}`, key: name, value: child });
      }
    }
  }
  return leaves;
}

/** The values at a path such as `comments[].body`. */
export function valuesAt(root: unknown, path: string): unknown[] {
  const into = (value: unknown, step: string): unknown[] => {
    if (step === '[]') return Array.isArray(value) ? value : [];
    return isRecord(value) && Object.hasOwn(value, step) ? [value[step]] : [];
  };
  const steps: string[] = path.match(/\[\]|[^.[\]]+/g) ?? [];
  return steps.reduce<unknown[]>(
    (values, step) => values.flatMap((each) => into(each, step)),
    [root],
  );
}

/** The action's free text, or else every string of its arguments, as a reader would see it. */
export function textsOf(
  { freeText, args }: PluginContext,
  show = visible,
): { path: string; text: string }[] {
  const texts =
    freeText.length > 0
      ? freeText
      : leavesOf(args).flatMap(({ path, value }) =>
          typeof value === 'string' ? [{ path, text: value }] : [],
        );
  return texts.map(({ path, text }) => ({
    // The model may have chosen the keys.
    path: findPersonal(path, ['secret']).length > 0 ? 'An argument' : path,
    text: show(text),
  }));
}

/** Zero-width marks and look-alike forms would hide a value from every pattern. */
export function visible(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\p{M}{16,}/gu, '') // Normalising a longer run takes quadratic time.
    .normalize('NFKC')
    .replace(/[‐‑‒−]/g, '-');
}

/** What `visible` gives, with the digits of every script in ASCII. */
export function folded(text: string): string {
  return visible(text).replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits together, in order from zero.
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });
}

const phrase = z.string().regex(/[\p{L}\p{N}]/u, 'It needs a word');
export const phrases = z.union([phrase.transform((one) => [one]), z.array(phrase).min(1)]);

/** Parts of a text for a fault to show: the first few, and none that belongs to a secret in it. */
export function quoted(parts: readonly string[], text: string): string {
  const secrets = findPersonal(text, ['secret', 'card', 'iban', 'ssn']).map(({ value }) =>
    value.toLowerCase(),
  );
  const distinct = [...new Set(parts)];
  const shown = distinct.slice(0, MAX_QUOTED).map((whole) => {
    const part = whole.slice(0, MAX_QUOTE_LENGTH);
    const lower = part.toLowerCase();
    const hidden =
      findPersonal(whole, ['secret']).length > 0 ||
      secrets.some((secret) => secret.includes(lower) || lower.includes(secret));
    return hidden ? 'a confidential value' : JSON.stringify(part);
  });
  const more = distinct.length > MAX_QUOTED ? ` and ${distinct.length - MAX_QUOTED} more` : '';
  return [...new Set(shown)].join(', ') + more;
}

import { hiding } from '@interlock/base/secrets';
import type { Environment } from '@interlock/config';

const EXCERPT_CHARS = 200;

/** Makes another party's words fit for a journal: one short line, without our secrets. */
export type Quote = (text: string) => string;

export function quoteWithout(secrets: readonly string[]): Quote {
  const hide = hiding(secrets, '***');
  return (text) => {
    const line = hide(text)
      .replace(/[\s\p{C}]+/gu, ' ')
      .trim();
    return line.length > EXCERPT_CHARS ? `${line.slice(0, EXCERPT_CHARS).toWellFormed()}...` : line;
  };
}

/** Whatever some settings take from the environment counts as secret. */
export const variablesIn = (settings: object, env: Environment): string[] =>
  [...JSON.stringify(settings).matchAll(/\$\{(\w+)\}/g)].map(
    ([, name = '']) => env[name]?.trim() ?? '',
  );

/** A failed connection to several addresses has a code and an empty message. */
export const wordsOf = (error: unknown): string =>
  error instanceof Error ? error.message || String(Reflect.get(error, 'code')) : String(error);

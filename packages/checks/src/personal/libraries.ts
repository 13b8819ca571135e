import { createRequire } from 'node:module';
import type * as Ibans from 'ibantools';
import type * as Phones from 'libphonenumber-js/max';

const loaded = new Map<string, unknown>();

/** Each is read when a text first holds something for it to judge. Finding cannot wait on `import()`. */
function load(name: string): unknown {
  if (!loaded.has(name)) loaded.set(name, createRequire(import.meta.url)(name));
  return loaded.get(name);
}

export const ibanTools = (): typeof Ibans => load('ibantools') as typeof Ibans;

export const phoneTools = (): typeof Phones => load('libphonenumber-js/max') as typeof Phones;

interface Scheme {
  validate(number: string): { isValid: boolean };
}

/** `scheme` is a file of stdnum, such as `es/dni`. Its index would read those of every country. */
export function isValidUnder(scheme: string, number: string): boolean {
  return (load(`stdnum/lib/cjs/${scheme}.js`) as Scheme).validate(number).isValid;
}

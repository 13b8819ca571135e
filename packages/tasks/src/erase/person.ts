import { isObject, type Json } from '@interlock/scene';
import type { Entry, Parked } from '@interlock/wire';
import { UsageError } from '@interlock/base/usage-error';

/** What `--where FIELD=VALUE` picks out. Case is ignored throughout. */
export interface Person {
  sent(journal: readonly Entry[]): boolean;
  isIn(message: Parked): boolean;
}

const folded = (text: string): string => text.normalize('NFC').trim().toLowerCase();

export function personOf(where: string): Person {
  const [field = '', value = ''] = (/^([^=]*)=(.*)$/s.exec(where)?.slice(1) ?? []).map(folded);
  if (field === '' || value === '') {
    throw new UsageError(
      '--where needs a field and a value, such as --where email=ana@example.com.',
    );
  }
  const spellings = [value, JSON.stringify(value).slice(1, -1)].map((text) =>
    text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'),
  );
  // Whole words only, or ana@example.com would take diana@example.com with it. `\n` is JSON's.
  const mention = new RegExp(
    `(?<=^|[^\\p{L}\\p{N}]|\\\\[nrt])(?:${spellings.join('|')})(?![\\p{L}\\p{N}])`,
    'u',
  );

  return {
    sent([first]) {
      if (first?.body?.$case !== 'submitted') return false;
      const { inputJson } = first.body.value;
      return valuesAt(JSON.parse(inputJson) as Json, field).some((found) =>
        // Parsing rounds a long number, so its digits are looked for in the text.
        typeof found === 'number' && Math.abs(found) > Number.MAX_SAFE_INTEGER
          ? found === Number(value) && inputJson.includes(value)
          : typeof found !== 'object' && folded(String(found)) === value,
      );
    },
    isIn: ({ key, value: bytes, reason, headers }) =>
      [key, reason, Buffer.from(bytes).toString(), ...Object.values(headers)].some((text) =>
        mention.test(folded(text)),
      ),
  };
}

/** A path leads through every item of a list, and a name may itself hold dots, as a column's can. */
function valuesAt(json: Json, path: string | undefined): Json[] {
  if (Array.isArray(json)) return json.flatMap((item: Json) => valuesAt(item, path));
  if (path === undefined) return [json];
  return Object.entries(isObject(json) ? json : {}).flatMap(([key, inner]) => {
    const name = folded(key);
    if (path === name) return valuesAt(inner, undefined);
    return path.startsWith(`${name}.`) ? valuesAt(inner, path.slice(name.length + 1)) : [];
  });
}

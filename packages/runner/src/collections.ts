// "No such record" lets a task past a guard such as a block list. So it is believed only of a
// look-up that could have found one, and not of a misspelt or forgotten collection or field.
import { UsageError } from '@interlock/base/usage-error';
import {
  HISTORY,
  own,
  parseObject,
  type Json,
  type JsonObject,
  type Scene,
} from '@interlock/scene';
import type { Records, Scalar } from '@interlock/store';

/** Has a record for each collection that is meant to exist while it is empty. */
export const DECLARED = '_collections';
/** A field that none of this many records has is taken for a mistake. */
const SAMPLE = 1_000;

/** No record is ever deleted, so a look-up that was sound once stays so. */
const soundIn = new WeakMap<Records, Set<string>>();

export function assertCollection(name: string): void {
  if (!/^[A-Za-z][\w.-]{0,63}$/.test(name) || name === HISTORY)
    throw new UsageError(`"${name}" cannot name a collection. Use a word such as orders.`);
}

export function declareCollections(records: Records, names: readonly string[]): Promise<void> {
  return records.put(
    DECLARED,
    names.map((key) => ({ key, json: '{}' })),
    { replace: false },
  );
}

/** The collections that the scenes' effects of these kinds write. */
export function writtenBy(
  scenes: readonly Pick<Scene, 'actions'>[],
  kinds: readonly string[] = ['insert', 'update'],
): string[] {
  return scenes
    .flatMap(({ actions }) => [...actions.values()].flatMap(({ effects }) => effects))
    .flatMap(({ kind, writes }) => (kinds.includes(kind) ? (writes ?? []) : []));
}

/** What a look-up sought, and did not find. */
export type Miss = { readonly collection: string } & (
  { readonly keys: readonly string[] } | { readonly where: Readonly<Record<string, Scalar>> }
);

const EXCUSE = 'If that is as it should be, add may_be_empty: true to the fact.';

/** Why a miss cannot be believed. Undefined if it can. */
export async function whyDoubtful(
  records: Records,
  scenes: readonly Scene[],
  miss: Miss,
): Promise<string | undefined> {
  const why = await whyFutile(records, scenes, miss);
  if (why !== undefined || !(await hasNearMatch(records, miss))) return why;
  return `finds nothing in "${miss.collection}", which has the value in another letter case or without its spaces. Seek it as it is stored, such as with .trim().lowerAscii(). ${EXCUSE}`;
}

async function whyFutile(
  records: Records,
  scenes: readonly Scene[],
  miss: Miss,
): Promise<string | undefined> {
  const { collection } = miss;
  const fields = 'where' in miss ? Object.keys(miss.where) : [];
  const seeksAddress = 'keys' in miss && miss.keys.some(isAddress);
  const sound = soundIn.get(records) ?? new Set<string>();
  soundIn.set(records, sound);
  const id = JSON.stringify([collection, fields, seeksAddress]);
  if (sound.has(id) || writtenBy(scenes, ['insert']).includes(collection)) return undefined;

  // An update may yet add the field that is sought.
  const sought = writtenBy(scenes).includes(collection) ? [] : fields;
  const limit = sought.length > 0 || seeksAddress ? SAMPLE : 1;
  const sample = (await records.find(collection, {}, limit)).map(parseObject);
  if (sample.length === 0) {
    const [declared] = await records.get(DECLARED, [collection]);
    return declared === undefined
      ? `reads the collection "${collection}", which nothing has loaded. Correct the name, or run \`interlock load ${collection}\`. If it is rightly empty, add may_be_empty: true to the fact.`
      : undefined;
  }
  const absent = sought.find((field) => !sample.some((record) => hasValue(record, field)));
  if (absent !== undefined)
    return `looks in "${collection}" by the field "${absent}", which its records do not have, or have only as a list or a blank. Correct the name. ${EXCUSE}`;
  if (seeksAddress && (await hasAddressesButNotAsKeys(records, collection, sample)))
    return `looks up an e-mail address as the key of "${collection}", whose records have theirs in a field. Use where, or load it with --key set to that field. ${EXCUSE}`;
  sound.add(id);
  return undefined;
}

function hasValue(record: Json, path: string): boolean {
  const value = path.split('.').reduce<Json | undefined>(own, record);
  return value !== undefined && value !== '' && typeof value !== 'object';
}

const isAddress = (value: Json): value is string =>
  typeof value === 'string' && /^[^\s@]+@[^\s@]+$/.test(value);

async function hasAddressesButNotAsKeys(
  records: Records,
  collection: string,
  sample: readonly JsonObject[],
): Promise<boolean> {
  const addresses = sample.flatMap((record) => Object.values(record).filter(isAddress));
  if (addresses.length === 0) return false;
  const found = await records.get(collection, addresses.slice(0, SAMPLE));
  return found.every((record) => record === undefined);
}

const SPELLINGS: readonly ((text: string) => string)[] = [
  (text) => text.trim(),
  (text) => text.normalize('NFKC').trim().toLowerCase(),
  (text) => text.normalize('NFKC').trim().toUpperCase(),
];

/** " Eve@Example.com" must not slip past a block list that has "eve@example.com". */
async function hasNearMatch(records: Records, miss: Miss): Promise<boolean> {
  const { collection } = miss;
  if ('keys' in miss) {
    const others = miss.keys.flatMap((key) =>
      SPELLINGS.map((spell) => spell(key)).filter((other) => other !== key),
    );
    return others.length > 0 && (await records.get(collection, others)).some(Boolean);
  }
  for (const [field, value] of Object.entries(miss.where)) {
    if (typeof value !== 'string') continue;
    for (const other of new Set(SPELLINGS.map((spell) => spell(value)))) {
      if (other === value) continue;
      const found = await records.find(collection, { ...miss.where, [field]: other }, 1);
      if (found.length > 0) return true;
    }
  }
  return false;
}

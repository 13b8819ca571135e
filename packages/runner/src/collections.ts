// "No such record" lets a task past a guard such as a block list. So it is believed only of a
// look-up that could have found one, and not of a misspelt or forgotten collection or field.
import { own, parseObject, type Json, type Scene } from '@interlock/scene';
import type { Records } from '@interlock/store';

/** Has a record for each collection that is meant to exist while it is empty. */
export const DECLARED = '_collections';
/** A field that none of this many records has is taken for a mistake. */
const SAMPLE = 1_000;

/** No record is ever deleted, so a look-up that was sound once stays so. */
const soundIn = new WeakMap<Records, Set<string>>();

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

/** Why a look-up by these fields, or by key, could never have found a record. Undefined if it could. */
export async function whyFutile(
  records: Records,
  scenes: readonly Scene[],
  collection: string,
  fields: readonly string[],
): Promise<string | undefined> {
  const sound = soundIn.get(records) ?? new Set<string>();
  soundIn.set(records, sound);
  const id = JSON.stringify([collection, fields]);
  if (sound.has(id) || writtenBy(scenes, ['insert']).includes(collection)) return undefined;

  // An update may yet add the field that is sought.
  const sought = writtenBy(scenes).includes(collection) ? [] : fields;
  const sample = await records.find(collection, {}, sought.length === 0 ? 1 : SAMPLE);
  if (sample.length === 0) {
    const [declared] = await records.get(DECLARED, [collection]);
    return declared === undefined
      ? `reads the collection "${collection}", which nothing has loaded. Correct the name, or run \`interlock load ${collection}\`. If it is rightly empty, add may_be_empty: true to the fact.`
      : undefined;
  }
  const parsed = sample.map(parseObject);
  const absent = sought.find((field) => !parsed.some((record) => has(record, field)));
  if (absent !== undefined)
    return `looks in "${collection}" by the field "${absent}", which its records do not have. Correct the name. If they rightly lack it for now, add may_be_empty: true to the fact.`;
  sound.add(id);
  return undefined;
}

const has = (record: Json, path: string): boolean =>
  path.split('.').reduce<Json | undefined>(own, record) !== undefined;

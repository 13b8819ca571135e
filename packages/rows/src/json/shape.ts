import { MAX_ROW_BYTES } from '../limits.ts';
import { foldName } from '../names.ts';
import type { Reading } from '../row.ts';
import type { TextCursor } from '../cursor.ts';
import { parseKey } from './parse.ts';
import { Scanner } from './scanner.ts';

/** What the object at the top of a file stands for. */
export type Shape =
  | { kind: 'row' }
  | { kind: 'keyed' }
  | { kind: 'wrapper'; list: string }
  | { kind: 'unclear'; lists: string[] };

interface Member {
  key: string;
  holds: 'object' | 'objects' | 'nothing' | 'other';
}

/** What APIs put beside a list of records, as folded names. */
const ENVELOPE =
  /^_*(meta|links?$|next|prev|pag|perpage|total|count$|cursor|has|offset|limit|size$|ok$|success|status$|errors?$|version|schema|kind$|object$|export|generated|incomplete|endof|after|before)|(count|cursor)$/;

export const holdsObjects = (text: string): boolean => /^\[\s*\{/.test(text);

export async function shapeOf(cursor: TextCursor, { names, keyed }: Reading): Promise<Shape> {
  const { members, fitsRow } = await outline(cursor);
  const holding = (holds: Member['holds']): string[] =>
    members.filter((member) => member.holds === holds).map((member) => member.key);

  const found = holding('objects');
  const lists = found.length > 0 ? found : holding('nothing').slice(0, 1);
  const [list] = lists;
  const others = members.filter(({ key }) => key !== list);
  const enveloped = others.every(({ key }) => ENVELOPE.test(foldName(key)));
  const mostlyObjects = holding('object').length > members.length / 2;

  // A known field marks one row, unless a wrapper or a collection might well use that name too.
  const marksRow = ({ key, holds }: Member): boolean =>
    names.known(key) !== undefined &&
    (holds === 'other' || !keyed) &&
    (list === undefined || !ENVELOPE.test(foldName(key)));

  if (fitsRow && members.some(marksRow)) return { kind: 'row' };
  if (list !== undefined && enveloped) return { kind: 'wrapper', list };
  if (keyed && found.length === 0 && (mostlyObjects || members.length === 0))
    return { kind: 'keyed' };
  if (list === undefined || found.length === 0) return { kind: 'row' };
  return !fitsRow && lists.length === 1 ? { kind: 'wrapper', list } : { kind: 'unclear', lists };
}

/** The members that start within a row's length of the top. */
async function outline(cursor: TextCursor): Promise<{ members: Member[]; fitsRow: boolean }> {
  let size = 0;
  const scanner = new Scanner(
    (async function* () {
      for await (const piece of cursor.peek()) {
        yield piece.slice(0, MAX_ROW_BYTES - size);
        if ((size += piece.length) >= MAX_ROW_BYTES) return;
      }
    })(),
  );
  const members: Member[] = [];
  await scanner.next();
  scanner.skip();
  for (let key; (key = await nextKey(scanner)) !== undefined;) {
    members.push({ key, holds: contentOf(await scanner.value()) });
  }
  return { members, fitsRow: !(scanner.ended && size >= MAX_ROW_BYTES) };
}

function contentOf(text: string): Member['holds'] {
  if (text.startsWith('{')) return 'object';
  if (holdsObjects(text)) return 'objects';
  return /^\[\s*\]/.test(text) ? 'nothing' : 'other';
}

/** Moves to the value of an object's next member and gives its key, if there is one. */
export async function nextKey(scanner: Scanner): Promise<string | undefined> {
  if ((await scanner.next(',')) !== '"') return undefined;
  const key = parseKey(await scanner.value());
  return (await scanner.next(':')) === undefined ? undefined : key;
}

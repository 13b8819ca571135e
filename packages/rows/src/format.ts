import { isObjectText } from './json/parse.ts';
import { Refusal, type Reading } from './row.ts';
import type { TextCursor } from './cursor.ts';

const SAVE_AS = 'Save it as CSV, JSON, JSON Lines or xlsx.';

/** By first bytes, read as Latin-1. */
const OTHER_FILES: readonly (readonly [signature: string, causeAndFix: string])[] = [
  [
    '\xd0\xcf\x11\xe0',
    'it is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.',
  ],
  ['\x1f\x8b', 'it is compressed with gzip. Unpack it first.'],
  ['%PDF-', `it is a PDF. ${SAVE_AS}`],
  ['{\\rtf', `it is rich text. ${SAVE_AS}`],
  ['\x89PNG', `it is an image. ${SAVE_AS}`],
  ['\xff\xd8\xff', `it is an image. ${SAVE_AS}`],
  ['PAR1\x15', `it is a Parquet file. ${SAVE_AS}`],
  ['SQLite format 3\0', `it is a SQLite database. ${SAVE_AS}`],
];

export function containerOf(head: Buffer): 'zip' | 'text' {
  const start = head.toString('latin1', 0, 16);
  const other = OTHER_FILES.find(([signature]) => start.startsWith(signature));
  if (other) throw new Refusal(other[1]);
  return start.startsWith('PK\x03\x04') ? 'zip' : 'text';
}

/** Tells JSON from a table by the first lines, and refuses text that is neither. */
export async function holdsJson(cursor: TextCursor, reading: Reading): Promise<boolean> {
  const first = (await cursor.peekLine(0))?.trim();
  if (first === undefined) throw new Refusal('it is empty. Export it again.');
  refuseOtherText(first.slice(0, 1024));

  if (/^(\{\s*["'}]|\[\s*[[\]{"]|[[{]$|\[\s*-?\d[\d\s,.]*\]$|\/[/*])/.test(first)) return true;
  const namedAsJson = ['.json', '.jsonl', '.ndjson'].includes(reading.extension);
  if (namedAsJson && /^[[{]/.test(first)) return true;
  // A damaged first line must not turn JSON Lines into a table.
  if (!namedAsJson && reading.names.isFamiliar(first)) return false;
  return isObjectText((await cursor.peekLine(1)) ?? '');
}

function refuseOtherText(start: string): void {
  const controls = start.match(/[^\P{Cc}\t]/gu)?.length ?? 0;
  if (controls > 2 && controls > start.length / 20) {
    throw new Refusal(`it is binary, not text. ${SAVE_AS}`);
  }
  if (/^<(\?xml|!doctype|html|table)/i.test(start)) {
    throw new Refusal(`it is HTML or XML. ${SAVE_AS}`);
  }
  if (start.startsWith('```')) {
    throw new Refusal('it starts with a Markdown code fence. Delete the ``` lines.');
  }
}

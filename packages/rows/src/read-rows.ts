import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { decodeStream, isEncoding } from '@interlock/base/text';
import { csvRows } from './csv/rows.ts';
import { containerOf, holdsJson } from './format.ts';
import { jsonRows } from './json/rows.ts';
import { Names } from './names.ts';
import { InputFileError, Refusal, type ReadOptions, type Row, type Reading } from './row.ts';
import { TextCursor } from './cursor.ts';

const HEAD_BYTES = 1024;

const CAUSE_BY_CODE: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'there is no such file. Check the path.',
  EISDIR: 'it is a folder. Name a file in it.',
  EACCES: 'permission is denied. Make the file readable.',
};

/**
 * Reads a CSV, TSV, JSON, JSON Lines or xlsx file, given by path or as a stream. A bad row comes
 * out as a problem and the rest go on; a file that is unusable throws InputFileError.
 */
export async function* readRows(
  source: string | NodeJS.ReadableStream,
  options: ReadOptions = {},
): AsyncIterable<Row> {
  const isPath = typeof source === 'string';
  const bytes = bytesOf(source);
  try {
    yield* rowsOf(bytes, {
      ...options,
      names: new Names(options.knownNames ?? []),
      extension: isPath ? extname(source).toLowerCase() : '',
      note: options.onNote ?? (() => undefined),
    });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new InputFileError(isPath ? source : 'the input', error.message, { cause: error.cause });
  } finally {
    await bytes.return();
  }
}

async function* rowsOf(rest: AsyncGenerator<Buffer, void>, reading: Reading): AsyncGenerator<Row> {
  const head = await headOf(rest);
  const bytes = (async function* () {
    yield head;
    yield* rest;
  })();

  if (containerOf(head) === 'zip') {
    const { xlsxRows } = await import('./xlsx/rows.ts');
    yield* xlsxRows(bytes, reading);
    return;
  }
  if (reading.sheet !== undefined) {
    throw new Refusal('it is not a workbook, so it has no sheets. Leave the sheet out.');
  }
  const cursor = new TextCursor(textOf(bytes, reading));
  const read = (await holdsJson(cursor, reading)) ? jsonRows : csvRows;
  yield* read(cursor, reading);
}

function textOf(bytes: AsyncIterable<Buffer>, { encoding, note }: Reading): AsyncGenerator<string> {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new Refusal(
      `"${encoding}" names no encoding. Give one such as windows-1251 or shift_jis.`,
    );
  return decodeStream(bytes, {
    encoding,
    onDetected(name) {
      if (name === 'Windows-1252')
        note('Read text that is not UTF-8 as Windows-1252. If letters are wrong, pass --encoding.');
    },
    refuse() {
      throw new Refusal(
        'it is not all in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8, or name its encoding with --encoding.',
      );
    },
  });
}

/** Enough bytes to tell the kind of file. One line will do, since a pipe may send no more for now. */
async function headOf(bytes: AsyncIterator<Buffer, void>): Promise<Buffer> {
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES && !head.includes('\n', 7)) {
    const next = await bytes.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  return head;
}

async function* bytesOf(source: string | NodeJS.ReadableStream): AsyncGenerator<Buffer, void> {
  try {
    const stream: NodeJS.ReadableStream =
      typeof source === 'string' ? createReadStream(source) : source;
    for await (const chunk of stream) yield Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Refusal(CAUSE_BY_CODE[code] ?? `${message}. Check its source and try again.`, {
      cause,
    });
  }
}

import { MIB } from '@interlock/base/sizes';
import { decodeStream } from '@interlock/base/text';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import {
  MAX_INDEX_BYTES,
  MAX_PACKING_RATIO,
  MAX_UNPACKED_BYTES,
  MAX_WORKBOOK_BYTES,
} from '../limits.ts';
import { Refusal } from '../row.ts';
import { xmlParser, type XmlVisitor } from './xml.ts';

const SAVE_AS_CSV = 'Save the sheet as CSV, which has no size limit.';

/** The XML parts of a workbook's zip file, unpacked only as they are read. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #entries: ReadonlyMap<string, Entry>;

  private constructor(zip: ZipFile, entries: readonly Entry[]) {
    this.#zip = zip;
    this.#entries = new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry]));
  }

  static async open(bytes: AsyncIterable<Buffer>): Promise<Archive> {
    const packed = await whole(bytes);
    const entries: Entry[] = [];
    let zip: ZipFile;
    try {
      zip = await yauzl.fromBufferPromise(packed);
      for await (const entry of zip.eachEntry()) entries.push(entry);
    } catch (cause) {
      throw damaged(cause);
    }
    // Stated sizes can be trusted here, because yauzl stops a part that outgrows its own.
    const unpacked = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    const allowed = Math.max(16 * MIB, packed.length * MAX_PACKING_RATIO);
    if (unpacked > Math.min(allowed, MAX_UNPACKED_BYTES)) {
      throw new Refusal(
        `it would unpack to ${Math.round(unpacked / MIB)} MiB, and a workbook may unpack to ` +
          `${MAX_PACKING_RATIO} times its size, at most ${MAX_UNPACKED_BYTES / MIB} MiB. ${SAVE_AS_CSV}`,
      );
    }
    return new Archive(zip, entries);
  }

  has(part: string): boolean {
    return this.#entries.has(part.toLowerCase());
  }

  async visit(part: string, visitor: XmlVisitor, maxBytes = MAX_INDEX_BYTES): Promise<void> {
    if ((this.#entries.get(part.toLowerCase())?.uncompressedSize ?? 0) > maxBytes) {
      throw new Refusal(`its part ${part} is larger than ${maxBytes / MIB} MiB. ${SAVE_AS_CSV}`);
    }
    const steps = this.visitInSteps(part, visitor);
    while (!(await steps.next()).done);
  }

  /** Pauses after each piece of the part, so that the caller can pass on what it has gathered. */
  async *visitInSteps(part: string, visitor: XmlVisitor): AsyncGenerator<void> {
    try {
      const entry = this.#entries.get(part.toLowerCase());
      if (!entry) throw new Error(`${part} is missing`);
      const stream = await this.#zip.openReadStreamPromise(entry);
      const parser = xmlParser(visitor);
      for await (const text of decodeStream(stream)) {
        parser.write(text);
        yield;
      }
      parser.end();
    } catch (cause) {
      throw cause instanceof Refusal ? cause : damaged(cause);
    }
  }
}

async function whole(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    if ((size += chunk.length) > MAX_WORKBOOK_BYTES) {
      throw new Refusal(`it is larger than ${MAX_WORKBOOK_BYTES / MIB} MiB. ${SAVE_AS_CSV}`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function damaged(cause: unknown): Refusal {
  return new Refusal('the workbook is damaged or cut short. Open it and save it again.', { cause });
}

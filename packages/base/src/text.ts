// The one place where the bytes of a user's file become text: jschardet names the encoding, and
// iconv-lite decodes it. Both are loaded only for a file that is not plain UTF-8.
import { isAscii, isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import type * as Iconv from 'iconv-lite';
import type * as Chardet from 'jschardet';

const load = createRequire(import.meta.url);
const iconv = (): typeof Iconv => load('iconv-lite') as typeof Iconv;

/** Given more to choose from, jschardet takes the lone é of a short file for Thai or Greek. */
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'utf-32', 'windows-1252'];
const MAX_HELD_BYTES = 131_072;

export interface Decoding {
  /** Any name that iconv-lite knows. It is taken on trust. */
  readonly encoding?: string | undefined;
  readonly onDetected?: (encoding: string) => void;
  /** Throws, since the text would be garbled. Without it, the garbled text is given. */
  readonly refuse?: () => never;
}

/** Called once more, with no bytes, at the end. */
type Decoder = (bytes?: Buffer) => string;

export const isEncoding = (name: string): boolean =>
  // iconv-lite also knows these, which are no encodings of text.
  !/^(base64|hex)$/i.test(name) && iconv().encodingExists(name);

/** A whole text, with every line end as `\n`. */
export function decodeText(bytes: Uint8Array, decoding: Decoding = {}): string {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const decode = decoderFor(whole, decoding);
  return evenLineEnds(decode(whole) + decode());
}

/** As `decodeText`, for a stream. A piece is given as soon as its meaning is certain. */
export async function* decodeStream(
  bytes: AsyncIterable<Buffer>,
  decoding: Decoding = {},
): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const text of decodedPieces(bytes, decoding)) {
    if (text === '') continue;
    yield evenLineEnds(afterReturn && text.startsWith('\n') ? text.slice(1) : text);
    afterReturn = text.endsWith('\r');
  }
}

const evenLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** ASCII says nothing of the encoding, so detection waits for the first line that is not, however late. */
async function* decodedPieces(
  bytes: AsyncIterable<Buffer>,
  decoding: Decoding,
): AsyncGenerator<string> {
  let decode = decoding.encoding === undefined ? undefined : decoderFor(Buffer.alloc(0), decoding);
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of bytes) {
    held = Buffer.concat([held, chunk]);
    if (!decode && !isPlain(held)) {
      const lines = held.subarray(0, held.lastIndexOf('\n') + 1);
      if (!isPlain(lines)) decode = decoderFor(lines, decoding);
      else if (held.length >= MAX_HELD_BYTES) decode = decoderFor(held, decoding);
      else continue;
    }
    yield decode ? decode(held) : held.toString();
    held = Buffer.alloc(0);
  }
  decode ??= decoderFor(held, decoding);
  yield decode(held) + decode();
}

const isPlain = (bytes: Buffer): boolean => isAscii(bytes) && !bytes.includes(0);

function decoderFor(sample: Buffer, { encoding, onDetected, refuse }: Decoding): Decoder {
  const name = encoding ?? detect(sample);
  if (encoding === undefined) onDetected?.(name);
  if (encoding === undefined && name === 'utf-8') return utf8Decoder(refuse);
  const decoder = iconv().getDecoder(name);
  const isChecked = encoding === undefined && name === 'Windows-1252';
  return (bytes) => {
    if (bytes === undefined) return decoder.end() ?? '';
    if (isChecked && !looksWestern(bytes)) refuse?.();
    return decoder.write(bytes);
  };
}

function detect(sample: Buffer): string {
  // jschardet would say the same, after 70 ms of loading at the start of every command.
  if (isUtf8(sample) && !sample.includes(0)) return 'utf-8';
  // With no byte order mark, jschardet misses UTF-16 that holds mostly figures, or swaps its bytes.
  if (/^(\0[^\0]){3}|^([^\0]\0){3}/.test(sample.toString('latin1', 0, 6))) return 'utf-16';
  const chardet = load('jschardet') as typeof Chardet;
  return chardet.detect(sample, { detectEncodings: DETECTED }).encoding ?? 'utf-8';
}

function utf8Decoder(refuse: Decoding['refuse']): Decoder {
  const decoder = new TextDecoder('utf-8', { fatal: refuse !== undefined });
  return (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch (error) {
      refuse?.();
      throw error;
    }
  };
}

/**
 * Any bytes at all are valid Windows-1252, so jschardet gives that name to Cyrillic or Japanese too,
 * and to UTF-8 with a stray byte. Western words have few accents in a row, and no `Ã©` or `â€™`.
 */
function looksWestern(bytes: Buffer): boolean {
  const unassignedOrUtf8 = /[\x81\x8d\x8f\x90\x9d]|\xc3[\x80-\xbf]|\xe2[\x80-\xbf]{2}/;
  const punctuation = /[\x80\x84\x85\x91-\x97\xa0\xa1\xab\xbb\xbf]/g;
  return (bytes.toString('latin1').match(/[\x80-\xff]+/g) ?? []).every(
    (run) => !unassignedOrUtf8.test(run) && new Set(run.replace(punctuation, '')).size < 4,
  );
}

import { eightBitDecoder, sniffEncoding, type Decoder } from '@interlock/config';
import { Refusal, type Note } from '../row.ts';

/** Decodes a stream as it arrives. Every line end comes out as `\n`. */
export async function* decodeStream(
  head: Buffer,
  bytes: AsyncIterable<Buffer>,
  note: Note,
): AsyncGenerator<string> {
  // A Latin header shows UTF-16 even where the rows under it, in another script, would not.
  const encoding = [head, head.subarray(0, 16)].map(sniffEncoding).find((e) => e !== 'utf-8');
  const decode = encoding ? utf16Decoder(encoding) : westernDecoder(note);
  let afterReturn = false;
  const tidy = (text: string): string => {
    if (text === '') return text;
    const fresh = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    afterReturn = text.endsWith('\r');
    return fresh.replace(/\r\n?/g, '\n');
  };
  for await (const chunk of bytes) yield tidy(decode(chunk));
  yield tidy(decode());
}

function utf16Decoder(encoding: string): Decoder {
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: bytes !== undefined });
}

function westernDecoder(note: Note): Decoder {
  let noted = false;
  return eightBitDecoder((isWestern) => {
    if (!isWestern) {
      throw new Refusal(
        'it holds bytes that are not UTF-8, UTF-16 or Windows-1252 text. Save it as UTF-8.',
      );
    }
    if (!noted) note('Read text that is not UTF-8 as Windows-1252.');
    noted = true;
  });
}

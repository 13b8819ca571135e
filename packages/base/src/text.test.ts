import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { decodeStream, decodeText } from './text.ts';

const TEXT = 'price: “5 €”\nname: café\n';
const refuse = () => {
  throw new Error('refused');
};
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}`)],
  ['UTF-8 with CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE', utf16(TEXT)],
  ['UTF-16BE', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from('price: \x935 \x80\x94\nname: caf\xe9\n', 'latin1')],
  ['UTF-32 with a mark', iconv.encode(TEXT, 'utf-32')],
])('reads %s', (_, bytes) => {
  expect(decodeText(bytes, { refuse })).toBe(TEXT);
});

it('reads an empty file', () => {
  expect(decodeText(new Uint8Array())).toBe('');
});

it.each([
  ['windows-1251', 'Возврат'],
  ['shift_jis', '返品は三十日'],
  ['gbk', '我的卡在哪里'],
])('refuses %s unless it is named', (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(() => decodeText(bytes, { refuse })).toThrow('refused');
  expect(decodeText(bytes, { refuse, encoding })).toBe(text);
});

async function streamed(chunks, decoding) {
  let text = '';
  for await (const piece of decodeStream(chunks, decoding)) text += piece;
  return text;
}

it('refuses UTF-8 that is joined to Windows-1252, in either order', async () => {
  const parts = [Buffer.from(TEXT), iconv.encode(TEXT, 'windows-1252')];
  for (const chunks of [parts, parts.toReversed()]) {
    expect(() => decodeText(Buffer.concat(chunks), { refuse })).toThrow('refused');
    await expect(streamed(chunks, { refuse })).rejects.toThrow('refused');
  }
});

it('reads any script back from Unicode, with or without a mark, however it is cut', async () => {
  const unit = fc.constantFrom(
    'a',
    ',',
    '\n',
    'é',
    'Где моя карта',
    '返品は三十日',
    '😀',
    '\ufffd',
  );
  const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be');
  const cases = [fc.string({ unit }), encoding, fc.boolean(), fc.integer({ min: 8, max: 60 })];
  await fc.assert(
    fc.asyncProperty(...cases, async (rest, name, addBOM, cut) => {
      const text = `id,text\n${rest}`;
      const bytes = iconv.encode(text.replaceAll('\n', '\r\n'), name, { addBOM });
      expect(await streamed([bytes.subarray(0, cut), bytes.subarray(cut)], { refuse })).toBe(text);
    }),
    { seed: 1, numRuns: 300 },
  );
});

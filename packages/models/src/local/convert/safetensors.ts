import { open } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, misconfigured } from '../../model-error.ts';
import { decodeFloats } from './numbers.ts';
import { unconvertible } from './read-json.ts';

const MAX_HEADER_BYTES = 100_000_000;
const VALUE_BYTES = { F32: 4, F16: 2, BF16: 2 } as const;

const entry = z.object({
  dtype: z.string(),
  shape: z.array(z.int().min(0)),
  data_offsets: z.tuple([z.int().min(0), z.int().min(0)]),
});

export interface StoredTensor {
  readonly path: string;
  readonly type: keyof typeof VALUE_BYTES;
  readonly shape: readonly number[];
  readonly offset: number;
}

export function valueCount(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

async function readBytes(path: string, position: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  const file = await open(path);
  const { bytesRead } = await file.read(bytes, 0, length, position).finally(() => file.close());
  if (bytesRead < length) throw damaged(path, 'it ends early');
  return bytes.buffer;
}

function damaged(path: string, reason: string): Error {
  return misconfigured(`${path} is not a whole safetensors file: ${reason}. Download it again.`);
}

async function readHeader(path: string): Promise<{ text: string; headerBytes: number }> {
  const headerBytes = Number(new DataView(await readBytes(path, 0, 8)).getBigUint64(0, true));
  if (headerBytes > MAX_HEADER_BYTES) throw damaged(path, 'it has no header (a Git LFS pointer?)');
  return { text: new TextDecoder().decode(await readBytes(path, 8, headerBytes)), headerBytes };
}

export async function readMetadata(path: string): Promise<Record<string, string>> {
  const header = z.object({ __metadata__: z.record(z.string(), z.string()).default({}) });
  return header.parse(JSON.parse((await readHeader(path)).text)).__metadata__;
}

export async function listTensors(path: string): Promise<[string, StoredTensor][]> {
  const { text, headerBytes } = await readHeader(path);
  return parseHeader(path, text).map(([name, { dtype, shape, data_offsets: span }]) => {
    if (dtype !== 'F32' && dtype !== 'F16' && dtype !== 'BF16') {
      throw unconvertible(`${name} is stored as ${dtype}, not as F32, F16 or BF16`);
    }
    if (span[1] - span[0] !== valueCount(shape) * VALUE_BYTES[dtype]) {
      throw damaged(path, `${name} does not fit its shape`);
    }
    return [name, { path, type: dtype, shape, offset: 8 + headerBytes + span[0] }];
  });
}

function parseHeader(path: string, text: string): [string, z.output<typeof entry>][] {
  try {
    return Object.entries(z.looseObject({}).parse(JSON.parse(text)))
      .filter(([name]) => name !== '__metadata__')
      .map(([name, value]) => [name, entry.parse(value)]);
  } catch (error) {
    throw damaged(path, messageOf(error).slice(0, 200));
  }
}

export async function readValues(
  { path, type, offset }: StoredTensor,
  first: number,
  count: number,
): Promise<Float32Array> {
  const width = VALUE_BYTES[type];
  return decodeFloats(await readBytes(path, offset + first * width, count * width), type);
}

import { Readable } from 'node:stream';
import { readRows } from '../index.ts';

/** A stream that delivers the content in pieces of the given sizes, over and over. */
export function chunked(content, sizes = [65_536]) {
  const bytes = Buffer.from(content);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return Readable.from(chunks);
}

export async function readSource(source, options = {}) {
  const [rows, notes] = [[], []];
  for await (const row of readRows(source, { ...options, onNote: (text) => notes.push(text) })) {
    rows.push(row);
  }
  const fields = rows.filter((row) => 'fields' in row).map((row) => row.fields);
  return { rows, notes, fields, problems: rows.filter((row) => 'problem' in row) };
}

export const read = (content, options = {}) => readSource(chunked(content), options);

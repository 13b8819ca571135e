import type { Envelope } from '@interlock/bus';
import { decodeText } from '@interlock/base/text';
import { parseLoneRow } from '@interlock/rows';
import type { Json, JsonObject } from '@interlock/scene';
import { EventError } from './event.ts';

const BINARY_PREFIX = 'ce_';

/** A Kafka record's JSON. A CloudEvent in binary mode is given in its structured form. */
export function valueOf({ value, headers = {} }: Envelope): JsonObject {
  const named = new Map(Object.entries(headers).map(([name, text]) => [name.toLowerCase(), text]));
  if (!named.has(`${BINARY_PREFIX}specversion`)) return unpacked(objectIn(value));

  const attributes = [...named]
    .filter(([name]) => name.startsWith(BINARY_PREFIX))
    .map(([name, text]): [string, Json] => [name.slice(BINARY_PREFIX.length), text]);
  const datacontenttype = named.get('content-type') ?? 'application/json';
  return {
    ...Object.fromEntries(attributes),
    datacontenttype,
    data: dataIn(value, datacontenttype),
  };
}

function unpacked(event: JsonObject): JsonObject {
  const { specversion, data_base64: packed, datacontenttype: type } = event;
  if (specversion === undefined || typeof packed !== 'string') return event;
  return {
    ...event,
    data: dataIn(
      Buffer.from(packed, 'base64'),
      typeof type === 'string' ? type : 'application/json',
    ),
  };
}

function dataIn(bytes: Uint8Array, type: string): Json {
  if (bytes.length === 0) return null;
  return /^text\/(?!json)/i.test(type) ? decodeText(bytes) : objectIn(bytes);
}

function objectIn(bytes: Uint8Array): JsonObject {
  if (bytes.length === 0) throw new EventError('The record has no value. Send a JSON object.');
  const row = parseLoneRow(decodeText(bytes));
  if ('problem' in row) throw new EventError(row.problem.replace('The row', 'The record'));
  return row.fields as JsonObject;
}

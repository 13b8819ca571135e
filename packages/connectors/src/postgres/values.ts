import pg from 'pg';
import { parseExact, type Json } from '../http/json.ts';

type Read = (text: string) => Json;

const asText: Read = (text) => text;

/** A number only if it prints as the same decimal. */
const exactNumber: Read = (text) => {
  const number = Number(text);
  const shortest = text.includes('.') ? text.replace(/(?<!0)0+$/, '').replace(/\.$/, '') : text;
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === shortest ? number : text;
};

const float: Read = (text) => (Number.isFinite(Number(text)) ? Number(text) : text);
const timestamp: Read = (text) => text.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00');

/** By the ids of a type and of its array. Any other type stays the text that the server wrote. */
const TYPES: readonly [number, number, Read][] = [
  [16, 1000, (text) => text === 't'], // boolean
  [21, 1005, Number], // smallint
  [23, 1007, Number], // integer
  [20, 1016, exactNumber], // bigint
  [1700, 1231, exactNumber], // numeric
  [700, 1021, float], // real
  [701, 1022, float], // double precision
  [114, 199, parseExact], // json
  [3802, 3807, parseExact], // jsonb
  [1114, 1115, timestamp],
  [1184, 1185, timestamp], // with time zone
  [1082, 1182, asText], // date
  [1083, 1183, asText], // time
  [1186, 1187, asText], // interval
  [25, 1009, asText], // text
  [1042, 1014, asText], // char
  [1043, 1015, asText], // varchar
  [2950, 2951, asText], // uuid
];

const TEXT_ARRAY = 1009;
type Nested = string | null | Nested[];
// The library's types leave out the ids of arrays.
const parserOf = pg.types.getTypeParser as (type: number) => (text: string) => Nested;
const splitArray = parserOf(TEXT_ARRAY);

function readNested(value: Nested, read: Read): Json {
  if (Array.isArray(value)) return value.map((each) => readNested(each, read));
  return value === null ? null : read(value);
}

const READERS = new Map(
  TYPES.flatMap(([type, arrayType, read]): [number, Read][] => [
    [type, read],
    [arrayType, (text) => readNested(splitArray(text), read)],
  ]),
);

export const readValue = (type: number, text: string | null): Json =>
  text === null ? null : (READERS.get(type) ?? asText)(text);

import { expect, it } from 'vitest';
import { parseConfig } from '@interlock/project/config';
import { formatProblem } from '@interlock/config';

const parse = (keys) =>
  parseConfig(`models: { main: { provider: local } }\nconnections: { it: { ${keys} } }`);

it.each(['http', 'postgres'])('gives %s a timeout, and leaves its variables unread', (type) => {
  const { value } = parse(`type: ${type}, url: "\${URL}"`);

  expect(value.connections.it).toMatchObject({ type, url: '${URL}', timeout: 10_000 });
});

it.each([
  ['type: http', 'url" is missing'],
  ['type: http, url: shop.example', 'Write a whole URL'],
  ['type: http, url: "http://h", timeout: 1m', '15s at most'],
  ['type: http, url: "http://h", header: {}', 'Did you mean "headers"?'],
  ['type: http, url: "http://h", headers: { Host: x }', 'sets this header itself'],
  ['type: http, url: "http://h", headers: { "a b": x }', 'Write a header name'],
  ['type: postgres, url: "mysql://me:hunter2@h"', 'such as postgres://'],
  ['type: postgress', 'Did you mean "postgres"?'],
])('refuses %s', (keys, fix) => {
  const told = parse(keys).problems.map(formatProblem).join();

  expect(told).toContain(fix);
  expect(told).not.toContain('hunter2');
});

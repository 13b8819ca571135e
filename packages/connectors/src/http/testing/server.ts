import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { parseConfig } from '@interlock/project/config';
import { onTestFinished } from 'vitest';

export const replies =
  (status, body = '', headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);
export const hangs = () => {};
export const resets = (response) => response.destroy();

/** A server on loopback that gives these answers in turn, and then repeats the last. */
export async function givenServer(...answers) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    heard.push({ method, url, headers, body: await text(request), atMs: performance.now() });
    (answers[heard.length - 1] ?? answers.at(-1))(response, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, heard };
}

export function connectionsOf(connections) {
  const models = { main: { provider: 'local' } };
  return parseConfig(JSON.stringify({ models, connections })).value.connections;
}

export function closedAfter(opened) {
  onTestFinished(() => opened.close());
  return opened;
}

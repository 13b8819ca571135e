import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { openPool } from '../index.ts';
import { hostOf, configOf, prompt, within } from './prompts.ts';

/** A loopback server that gives its replies in turn, and then the last one again. */
export async function scriptedServer(...replies) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const closed = once(response, 'close');
    const body = JSON.parse((await text(request)) || 'null');
    const seen = {
      url: request.url,
      method: request.method,
      headers: request.headers,
      body,
      closed,
    };
    requests.push(seen);
    await replies[Math.min(requests.length, replies.length) - 1](response, seen);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close, server };
}

export function poolFor(settings) {
  const notices = [];
  const pool = openPool(
    'main',
    configOf(settings),
    hostOf((notice) => notices.push(notice)),
  );
  onTestFinished(() => pool.close());
  return { pool, notices, ask: (request = prompt()) => pool.answer(request, within(20_000)) };
}

export async function served(settings, ...replies) {
  const server = await scriptedServer(...replies);
  return { ...server, ...poolFor({ base_url: server.url, ...settings }) };
}

export const sse = (event) => `data: ${JSON.stringify(event)}\n\n`;
export const delta = (fields, finish_reason = null) => ({
  model: 'small-0613',
  choices: [{ index: 0, delta: fields, finish_reason }],
});

export const events =
  (...list) =>
  (response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(list.map(sse).join(''));

export const says = (content, finish = 'stop') => events(delta({ content }), delta({}, finish));

export const json =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(JSON.stringify(body, null, 2));

export const fails = (status, error, headers = {}) => json(status, { error }, headers);

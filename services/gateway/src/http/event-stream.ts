import type { FastifyReply } from 'fastify';
import type { Reader } from '@interlock/tasks/calls/outcome-stream';
import { taskJson } from '@interlock/tasks/views/task-json';
import { problemOf } from './problem.ts';

export const EVENTS_TYPE = 'text/event-stream';

// JSON has no line break in it, so no task's text can pass for an event.
const event = (name: string, data: object): string =>
  `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`;

/** Server-sent events. */
export function eventReader(reply: FastifyReply, done: AbortSignal): Reader {
  const { raw } = reply;
  return {
    done,
    open() {
      reply.hijack();
      raw.writeHead(200, {
        'content-type': EVENTS_TYPE,
        'cache-control': 'no-store',
        'x-accel-buffering': 'no',
        connection: 'close',
      });
      raw.write(': open\n\n');
    },
    send: (task, onSent) => void raw.write(event('outcome', taskJson(task)), onSent),
    heartbeat: () => void raw.write(': heartbeat\n\n'),
    end(why) {
      if (why.code === 'TOO_SLOW') raw.destroy();
      else raw.end(event('problem', problemOf(why)));
    },
  };
}

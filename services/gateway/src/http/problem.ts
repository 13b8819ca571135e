import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyReply } from 'fastify';
import { ApiError, STATUSES } from '@interlock/tasks/calls/api-error';
import type { Problem } from './schemas.ts';

export const PROBLEM_TYPE = 'application/problem+json';

/** RFC 9457. With no type of its own, a problem's title is its status's. */
export function problemOf({ code, message }: ApiError): Problem {
  const status = STATUSES[code].http;
  return { type: 'about:blank', title: STATUS_CODES[status] ?? '', status, detail: message, code };
}

export function sendProblem(reply: FastifyReply, error: ApiError): void {
  const problem = problemOf(error);
  if (error.retryable) reply.header('retry-after', error.retryAfterSeconds);
  if (error.code === 'UNAUTHENTICATED') reply.header('www-authenticate', 'Bearer');
  // Closing under a client that is still sending would reset it before it reads the answer.
  reply.removeHeader('connection');
  void reply.code(problem.status).type(PROBLEM_TYPE).send(problem);
}

export function tooLarge(limitBytes: number): ApiError {
  const limit =
    limitBytes < 2 ** 20 ? `${limitBytes / 2 ** 10} KiB` : `${limitBytes / 2 ** 20} MiB`;
  return new ApiError('TOO_LARGE', `The body is larger than ${limit}. Send less.`);
}

/** For what Node's parser refuses, before there is a request to reply to. */
export function refuseSocket({ code }: { code: string }, socket: Socket): void {
  if (socket.writable) {
    const problem = problemOf(parserRefusal(code));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      `Content-Type: ${PROBLEM_TYPE}`,
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function parserRefusal(code: string): ApiError {
  switch (code) {
    case 'ERR_HTTP_REQUEST_TIMEOUT':
      return new ApiError('TOO_SLOW', 'The request took too long to arrive. Send it again.');
    case 'HPE_HEADER_OVERFLOW':
      return new ApiError('HEADERS_TOO_LARGE', 'The URL and headers pass 16 KiB. Send less.');
    default:
      return new ApiError('BAD_REQUEST', 'This is not plain HTTP/1.1. Check the URL and client.');
  }
}

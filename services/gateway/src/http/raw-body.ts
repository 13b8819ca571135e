import type { IncomingMessage } from 'node:http';
import { ApiError } from '@interlock/tasks/calls/api-error';
import { tooLarge } from './problem.ts';

const FIRST_BYTES = 16_384;

/**
 * For a sender who is not yet known. `reserve` hears of memory as it is needed, so a length that is
 * only stated holds no room. One buffer grows, since a list of tiny chunks costs far more than its bytes.
 */
export function readRawBody(
  request: IncomingMessage,
  maxBytes: number,
  reserve: (bytes: number) => void,
): Promise<Buffer> {
  const mostBytes = Number(request.headers['content-length'] ?? maxBytes);
  if (mostBytes > maxBytes) return Promise.reject(tooLarge(maxBytes));

  return new Promise((resolve, reject) => {
    let [body, length] = [Buffer.alloc(0), 0];
    function add(chunk: Buffer): void {
      const needed = length + chunk.length;
      if (needed > mostBytes) throw tooLarge(maxBytes);
      if (needed > body.length) {
        const size = Math.min(mostBytes, Math.max(needed, 2 * body.length, FIRST_BYTES));
        reserve(size - body.length);
        body = Buffer.concat([body], size);
      }
      length += chunk.copy(body, length);
    }
    function onData(chunk: Buffer): void {
      try {
        add(chunk);
      } catch (error) {
        fail(error as Error);
      }
    }
    // The stream flows on unheard, so that the sender can finish and read the refusal.
    function fail(error: Error): void {
      request.off('data', onData);
      body = Buffer.alloc(0);
      reject(error);
    }
    request
      .on('data', onData)
      .on('end', () => resolve(body.subarray(0, length)))
      .on('error', () => fail(new ApiError('BAD_REQUEST', 'The body broke off. Send it again.')));
  });
}

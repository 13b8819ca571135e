import { ApiError } from '@interlock/tasks/calls/api-error';
import { parseExactJson } from '@interlock/tasks/calls/exact-json';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export const jsonIn = (body: Buffer | undefined): unknown => parseExactJson(textOf(body));

function textOf(body: Buffer | undefined): string {
  try {
    return utf8.decode(body);
  } catch {
    throw new ApiError('BAD_JSON', 'The body is not UTF-8. Send JSON in UTF-8, uncompressed.');
  }
}

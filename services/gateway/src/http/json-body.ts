import { ApiError } from '@interlock/tasks/calls/api-error';
import { parseRequestJson } from '@interlock/tasks/calls/request-json';

const utf8 = new TextDecoder('utf-8', { fatal: true });

export const jsonIn = (body: Buffer | undefined): unknown => parseRequestJson(textOf(body));

function textOf(body: Buffer | undefined): string {
  try {
    return utf8.decode(body);
  } catch {
    throw new ApiError('BAD_JSON', 'The body is not UTF-8. Send JSON in UTF-8, uncompressed.');
  }
}

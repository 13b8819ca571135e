import { retryAfterMs } from '@interlock/base/backoff';
import { asSchema, isSchema } from '../dialects/schema.ts';

const MAX_CHARS = 8_192;

/** A server's error, in whichever shape it came. Its text may hold secrets. */
export interface Complaint {
  readonly status: number;
  readonly words: string;
  /** The error's `code`, `type` and the like, joined. */
  readonly codes: string;
  readonly param: string;
  readonly retryAfterMs: number | undefined;
}

const STATUS_BY_TYPE = new Map([
  ['invalid_request_error', 400],
  ['authentication_error', 401],
  ['rate_limit_error', 429],
  ['overloaded_error', 529],
]);

/** Gemini wraps its errors in an array. */
const unwrap = (body: unknown): unknown => (Array.isArray(body) ? body[0] : body);

export function isError(event: unknown): boolean {
  const { error, object } = asSchema(unwrap(event));
  return Boolean(error) || object === 'error';
}

/** `status` is undefined for an error inside a stream, which then tells its own. */
export function readComplaint(
  body: string,
  status: number | undefined,
  headers: Headers,
): Complaint {
  const outer = asSchema(unwrap(parseOrUndefined(body)));
  const error = isSchema(outer.error) ? outer.error : outer;
  const words = [error.message, outer.error, outer.detail].find(isText) ?? body;
  const codes = [error.code, error.type, error.status, asSchema(error.details).error_code];
  const ownStatus = typeof error.code === 'number' && error.code >= 400 ? error.code : undefined;
  return {
    status: status ?? ownStatus ?? STATUS_BY_TYPE.get(String(error.type)) ?? 500,
    words: words.slice(0, MAX_CHARS),
    codes: codes.filter(isText).join(' ').slice(0, MAX_CHARS),
    param: isText(error.param) ? error.param : '',
    retryAfterMs: retryAfterMs(headers, Date.now()),
  };
}

export function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

const isText = (value: unknown): value is string => typeof value === 'string' && value !== '';

export type Headers = Readonly<Record<string, string | string[] | undefined>>;

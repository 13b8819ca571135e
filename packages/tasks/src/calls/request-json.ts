import { parseExactJson } from '@interlock/base/exact-json';
import { MAX_DEPTH } from '@interlock/base/sizes';
import { ApiError } from './api-error.ts';

/** Above an input's own limit, so that in a batch a task that is a little too deep fails alone. */
const MAX_BODY_DEPTH = 2 * MAX_DEPTH;

export function parseRequestJson(text: string): unknown {
  const parsed = parseExactJson(text, MAX_BODY_DEPTH);
  if (parsed === 'invalid')
    throw new ApiError(
      'BAD_JSON',
      'This is not valid JSON. Check its quotes, commas and brackets.',
    );
  if (parsed === 'too deep')
    throw new ApiError('BAD_JSON', `An input may nest ${MAX_DEPTH} levels deep. Flatten it.`);
  if (parsed.repeatedKey === undefined) return parsed.value;
  const name = JSON.stringify(parsed.repeatedKey.slice(0, 60));
  throw new ApiError('BAD_JSON', `An object has the key ${name} twice. Rename or delete one.`);
}

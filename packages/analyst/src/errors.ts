import { fatalError, messageOf } from '@interlock/base/errors';
import { suggest } from '@interlock/config';

/** A step that cannot be done as asked. Its words go to the model and into the log. */
export class StepError extends fatalError('StepError', 'BAD_STEP') {}

/** Tables that cannot be read, or are not there. */
export class DataError extends fatalError('DataError', 'BAD_INPUT_FILE') {}

export function unknown(what: string, name: string, known: readonly string[]): StepError {
  return new StepError(
    `${what} ${JSON.stringify(name.slice(0, 80))}. ${suggest(name, known.slice(0, 200))}`,
  );
}

export const firstLine = (error: unknown): string =>
  messageOf(error).split('\n', 1).join().slice(0, 300);

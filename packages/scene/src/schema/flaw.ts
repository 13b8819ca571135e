import { fatalError } from '@interlock/base/errors';
import type { Path } from '@interlock/config';

export const FLATTEN = 'Make the arguments flatter, with fewer references that lead to others.';

/** A mistake in an action's JSON Schema, at a path within it. */
export class SchemaFlaw extends fatalError('SchemaFlaw', 'BAD_SCHEMA') {
  readonly path: Path;
  readonly fix: string;

  constructor(path: Path, message: string, fix: string) {
    super(message);
    this.path = path;
    this.fix = fix;
  }
}

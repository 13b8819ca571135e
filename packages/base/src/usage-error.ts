import { fatalError } from './errors.ts';

export class UsageError extends fatalError('UsageError', 'BAD_USAGE') {}

import { fatalError } from '@interlock/base/errors';
import { distance } from 'fastest-levenshtein';

/** One mistake in a project's files. The message names the cause, and the fix says what to do. */
export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly severity: 'error' | 'warning';
  readonly message: string;
  readonly fix: string;
}

export function formatProblem({ file, line, severity, message, fix }: Problem): string {
  return `${file}${line === 0 ? '' : `:${line}`}: ${severity}: ${message} ${fix}`;
}

/** The known name that this one is likely a slip for. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const [best] = known
    .map((candidate) => ({
      candidate,
      edits: distance(name.toLowerCase(), candidate.toLowerCase()),
    }))
    .sort((a, b) => a.edits - b.edits);
  return best !== undefined && best.edits <= Math.max(2, name.length / 3)
    ? best.candidate
    : undefined;
}

/** A fix for a name that is not among the known ones: the likely typo, or else the whole list. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return 'There are none to choose from.';
  const near = nearest(name, known);
  return near === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean "${near}"?`;
}

export class ConfigError extends fatalError('ConfigError', 'BAD_CONFIG') {}

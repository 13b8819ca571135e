import type { Names } from './names.ts';

/** `line` is where the row starts in the file, or its row number in a sheet. */
export type Row = { line: number; fields: Record<string, unknown>; key?: string } | BadRow;

export interface BadRow {
  line: number;
  /** Names the cause and the fix. */
  problem: string;
}

/** What a user can say of a file. */
export interface FileOptions {
  /** The sheet to read from a workbook. */
  readonly sheet?: string | undefined;
  /** Overrides the detected encoding. A workbook states its own. */
  readonly encoding?: string | undefined;
}

export interface ReadOptions extends FileOptions {
  /** Field names that the project uses. They settle spellings and help to find the header. */
  knownNames?: readonly string[];
  /** Read a JSON object of objects as one row a member, each with its `key`. */
  keyed?: boolean;
  /** The caller works out how numbers are written, so no note casts doubt on them. */
  settlesNumbers?: boolean;
  /** Hears what was skipped or assumed. */
  onNote?: (text: string) => void;
}

/** What every format's reader is told about the job. */
export interface Reading extends ReadOptions {
  names: Names;
  /** In lower case, with its dot; empty for a stream. Only ever a hint. */
  extension: string;
  note: (text: string) => void;
}

/** Thrown by a reader, which knows the cause and the fix but not the file's name. */
export class Refusal extends Error {}

export class InputFileError extends Error {
  override readonly name = 'InputFileError';
  readonly code = 'BAD_INPUT_FILE';
  readonly retryable = false;

  constructor(file: string, causeAndFix: string, options?: { cause: unknown }) {
    super(`Cannot read ${file}: ${causeAndFix}`, options);
  }
}

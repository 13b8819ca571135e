import type { Names } from './names.ts';
import type { Note } from './row.ts';

/** What every format's reader is told about the job. */
export interface Reading {
  names: Names;
  /** In lower case, with its dot; empty for a stream. Only ever a hint. */
  extension: string;
  keyed: boolean;
  settlesNumbers: boolean;
  sheet: string | undefined;
  note: Note;
}

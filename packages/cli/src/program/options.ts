import { type Command, Option } from 'commander';
import type { CommonOptions } from '../terminal.ts';

/** A command's own options, with those that every command takes. */
export function withCommon<Options>(program: Command, own: Options): Options & CommonOptions {
  return { ...own, ...program.opts<CommonOptions>() };
}

export function nowOption(): Option {
  return new Option(
    '--now <time>',
    'what expressions see as now, such as 2026-03-01T09:00 (UTC with no zone)',
  );
}

export function encodingOption(): Option {
  return new Option(
    '--encoding <name>',
    "the file's encoding, such as shift_jis (default: detected)",
  );
}

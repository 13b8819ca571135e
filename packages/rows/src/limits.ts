import { MIB } from '@interlock/base/sizes';

export const MAX_ROW_BYTES = MIB;
export const MAX_COLUMNS = 2000;

/** How far to look for the end of a row, so that one past the limit is still skipped whole. */
export const LOOKAHEAD_CHARS = 8 * MIB;

export const MAX_WORKBOOK_BYTES = 100 * MIB;
export const MAX_UNPACKED_BYTES = 512 * MIB;
export const MAX_PACKING_RATIO = 200;
/** Unlike a sheet, these parts of a workbook are held in memory. */
export const MAX_STRINGS_BYTES = 128 * MIB;
export const MAX_INDEX_BYTES = 32 * MIB;

export const TOO_LARGE = `The row is larger than ${MAX_ROW_BYTES / MIB} MiB. Shorten or split it.`;

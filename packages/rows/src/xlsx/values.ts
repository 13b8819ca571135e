const DAY_SECONDS = 86_400;
const LAST_DAY = 2_957_003;

/** Turns a number as it is stored into a cell's text. */
export type NumberWriter = (stored: string) => string;

/** Excel shows 15 significant digits, and the rest is binary noise. */
const fifteenDigits = new Intl.NumberFormat('en-US', {
  maximumSignificantDigits: 15,
  useGrouping: false,
});

/** Whole numbers and short decimals, which are most cells, have no noise to lose. */
export const plainNumber: NumberWriter = (stored) =>
  /^-?(\d+|[1-9]\d{0,8}\.\d{0,5}[1-9])$/.test(stored) || !Number.isFinite(Number(stored))
    ? stored
    : fifteenDigits.format(Number(stored));

/** Undoes the format's escapes, such as `_x000D_`, and evens out line ends. */
export function cellText(stored: string): string {
  return stored
    .replace(/_x([0-9a-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/\r\n?/g, '\n');
}

/** A format of the same kind as the one that ECMA-376 gives this id. */
export function builtInFormat(id: number): string {
  const within = (low: number, high: number): boolean => id >= low && id <= high;
  if (id === 46) return '[h]:mm:ss';
  if (within(18, 21) || within(32, 33) || within(45, 47)) return 'h:mm:ss';
  return within(14, 22) || within(27, 36) || within(50, 58) ? 'yyyy-mm-dd' : 'General';
}

export function numberWriter(format: string, from1904: boolean): NumberWriter {
  const codes = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]/gi, '');
  // Postcodes and ids are often numbers shown with leading zeros.
  if (/^0{2,}$/.test(format)) {
    return (stored) =>
      plainNumber(stored).replace(/^\d+$/, (it) => it.padStart(format.length, '0'));
  }
  if (!/[ymdhs]/i.test(codes)) return plainNumber;
  const isClock = /[hs]/i.test(codes) && !/[yd]/i.test(codes);
  return (stored) => {
    const days = Number(stored);
    if (!(days >= 0 && days <= LAST_DAY)) return plainNumber(stored);
    const seconds = Math.round(days * DAY_SECONDS);
    return isClock && (days < 1 || codes.includes('['))
      ? clock(seconds)
      : isoDate(seconds, from1904);
  };
}

function clock(seconds: number): string {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

function isoDate(seconds: number, from1904: boolean): string {
  // Excel counts a 29 February 1900 that never was.
  const epochMs = from1904
    ? Date.UTC(1904, 0, 1)
    : Date.UTC(1899, 11, seconds < 60 * DAY_SECONDS ? 31 : 30);
  return shortIso(new Date(epochMs + seconds * 1000).toISOString());
}

/** A workbook's times have no zone, and midnight stands for a plain date. */
export function shortIso(iso: string): string {
  return iso.replace(/(\.0+)?Z?$/, '').replace(/T00:00:00$/, '');
}

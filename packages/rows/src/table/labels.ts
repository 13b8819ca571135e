export const wordsIn = (label: string): number => label.split(/\s+/, 20).length;

export const isSentence = (label: string): boolean =>
  wordsIn(label) > 4 || (wordsIn(label) > 2 && /[.?!]$/.test(label));

export const isValue = (label: string): boolean =>
  /^[-+#$€£]?\d[\d\s.,:/TZ+-]*$|^[^\s@]+@[^\s@]+$/.test(label) && !/^(19|20)\d\d$/.test(label);

export const isName = (label: string): boolean =>
  label.length <= 100 && !isValue(label) && !isSentence(label);

export const isDate = (label: string): boolean =>
  /^(\d{4}[-/]\d\d?|\d\d?[-/]\d{4}|\d{4}[-/.]\d\d?[-/.]\d\d?(T[\d:]+)?|\d\d?[-/.]\d\d?[-/.]\d{2,4})$/.test(
    label,
  );

export const isFilled = (cell: string): boolean => cell.trim() !== '';

export const filledIn = (cells: readonly string[]): string[] =>
  cells.map((cell) => cell.trim()).filter(Boolean);

/** The start of a row, to end a note with. */
export const shown = ({ cells }: { cells: readonly string[] }): string =>
  `: ${JSON.stringify(filledIn(cells).join(', ').slice(0, 60))}.`;

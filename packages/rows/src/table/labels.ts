export const wordsIn = (label: string): number => label.split(/\s+/, 20).length;

export const isSentence = (label: string): boolean =>
  wordsIn(label) > 4 || (wordsIn(label) > 2 && /[.?!]$/.test(label));

export const isValue = (label: string): boolean =>
  /^[-+#$€£]?\d[\d\s.,:/TZ+-]*$|^[^\s@]+@[^\s@]+$/.test(label) && !/^(19|20)\d\d$/.test(label);

export const isName = (label: string): boolean =>
  label.length <= 100 && !isValue(label) && !isSentence(label);

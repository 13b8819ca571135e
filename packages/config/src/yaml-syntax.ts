import type { ErrorCode, YAMLError } from 'yaml';
import { NO_BREAK_SPACE, QUOTE_IT, type Slip } from './yaml-slips.ts';

const SYNTAX: Partial<Record<ErrorCode, [cause: string, fix: string]>> = {
  TAB_AS_INDENT: ['the line is indented with a tab', 'Indent with spaces.'],
  MULTIPLE_DOCS: ['a second document starts here', 'Remove the "---".'],
  BAD_DQ_ESCAPE: ['in double quotes, a backslash starts an escape', 'Use single quotes.'],
  TAG_RESOLVE_FAILED: ['a leading "!" starts a tag', QUOTE_IT],
  BAD_INDENT: ['the line is out of place', 'Check the indentation, and close every [ and {.'],
  MISSING_CHAR: ['a quote, bracket, comma or colon is missing', 'Check this line and those above.'],
};

/** What pasting and merging leave behind. The library's error is then only an echo. */
const LEAVINGS: readonly (readonly [RegExp, cause: string, fix: string])[] = [
  [/^<{7} /m, 'a merge conflict starts here', 'Keep one side, and delete the marks.'],
  [/^```/m, 'the line is a Markdown code fence', 'Delete the ``` lines.'],
  [/^[ -]*(?:\w+:)?\u00a0/m, ...NO_BREAK_SPACE],
];

/** The library's own words are not used: they quote the text, which may be a secret. */
export function syntaxSlip({ code, pos }: YAMLError, text: string): Slip {
  for (const [pattern, cause, fix] of LEAVINGS) {
    const offset = text.search(pattern);
    if (offset >= 0) return { offset, message: `This is not valid YAML: ${cause}.`, fix };
  }
  const [cause, fix] = SYNTAX[code] ?? [
    'part of the line is out of place',
    'Check the indentation. Quote a value that holds ": ", "{{" or "${", or starts with a symbol.',
  ];
  return { offset: pos[0], message: `This is not valid YAML: ${cause}.`, fix };
}

import { hashFor, fingerprintOf, type ReviewComment } from '../review.ts';

/** Ends the body of a comment. */
export function commentMarker(comment: Pick<ReviewComment, 'path' | 'rule' | 'quote'>): string {
  return `<!-- interlock:finding:${fingerprintOf(comment)} -->`;
}

/** Ends the body of the review that was posted under this key. */
export function reviewMarker(key: string): string {
  return `<!-- interlock:review:${hashFor(key)} -->`;
}

const MARKER = /^<!-- interlock:(?:finding|review):[\da-f]{32} -->$/;

/** Only the lines that end a body count, since quoted code above them may hold anything. */
export function markersIn(body: string): string[] {
  const lines = body.trimEnd().split(/\r?\n/);
  return lines.slice(lines.findLastIndex((line) => !MARKER.test(line)) + 1);
}

/** A body's own marker, which is its last. */
export const markerIn = (body: string): string | undefined => markersIn(body).at(-1);

export { readChange } from './change/read.ts';
export { DiffError, parseDiff } from './diff/parse.ts';
export { reviewParts } from './judge/parts.ts';
export { annotationOf, renderComment } from './render/comment.ts';
export { commentMarker, markerIn, markersIn, reviewMarker } from './render/marker.ts';
export { renderSummary, renderTitle } from './render/summary.ts';
export type { ChangedFile, Listing, Repository } from './repository.ts';
export { fingerprintOf, reviewSchema, type Review, type ReviewComment } from './review.ts';

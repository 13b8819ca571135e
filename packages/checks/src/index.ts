export { LIBRARY_CHECKS } from './library.ts';
export { findPersonal, spotPersonal, type PersonalKind } from './personal/find.ts';
export { foldedOf } from './personal/folded.ts';
export { Known } from './personal/known.ts';
export { mentionsIn } from './grounding/mentions.ts';

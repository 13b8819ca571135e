export { startContext, type ContextPorts } from './context.ts';
export { demonstrationOf } from './demonstration.ts';
export { shelfOf } from './observe.ts';

export { startContext, type ContextPorts } from './context.ts';
export { demonstrationOf } from './demonstration.ts';
export { corpusOf } from './observe.ts';

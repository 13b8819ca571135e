export { loadPlugins } from './plugins.ts';
export type { Modules } from './files.ts';
export { messageOf, type FiledPart, type Part } from './part.ts';
export { refuseLoss } from './results.ts';

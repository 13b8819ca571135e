export { csvLine } from './csv/write.ts';
export { foldName, snakeCase } from './names.ts';
export { readRows } from './read-rows.ts';
export { InputFileError, type FileOptions, type Row } from './row.ts';
export { parseLoneRow } from './json/parse.ts';

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/project.ts';

const FENCED = /^( *)```(\w*)\n([^]*?)^\1```$/gm;

/** A page's fenced blocks, each with its place and the text before it, and its prose without them. */
export function pageOf(path, text = readFileSync(join(ROOT, path), 'utf8')) {
  const blocks = [...text.matchAll(FENCED)].map(({ 1: indent, 2: language, 3: body, index }) => ({
    place: `${path}:${text.slice(0, index).split('\n').length}`,
    language,
    code: body.replaceAll(new RegExp(`^${indent}`, 'gm'), ''),
    before: text.slice(0, index).trimEnd(),
  }));
  return { path, blocks, prose: text.replaceAll(FENCED, '') };
}

const under = (folder, pathOf) => readdirSync(join(ROOT, folder)).map(pathOf);

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...under('docs', (name) => `docs/${name}`).filter((path) => path.endsWith('.md')),
  ...under('examples', (name) => `examples/${name}/README.md`),
].map((path) => pageOf(path));

export const blocksIn = (pages, ...languages) =>
  pages.flatMap(({ blocks }) => blocks).filter(({ language }) => languages.includes(language));

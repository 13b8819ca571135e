import { KnowledgeError } from '../knowledge-error.ts';
import type { Block, Body, Heading } from './block.ts';
import { withoutHtml } from './markdown-html.ts';
import { markdownBlocks } from './markdown.ts';
import { pack, sizeOf, split } from './split.ts';

export interface Document {
  readonly path: string;
  readonly text: string;
}

export interface Passage {
  /** The file and the passage's place in it, counted from 1: `returns.md#2`. */
  readonly id: string;
  readonly source: string;
  /** The headings above it, such as `Returns > Damaged goods`. Empty if there are none. */
  readonly heading: string;
  readonly text: string;
}

/** About 150 words of prose. With its heading, a passage fits the embedder's 256 tokens. */
const MAX_PASSAGE_SIZE = 180;
const MAX_TITLE_SIZE = 50;
const MAX_DOCUMENT_CHARACTERS = 32_000_000;

export function isKnowledgeFile(path: string): boolean {
  return /\.(?:md|markdown|txt|html?)$/i.test(path);
}

export async function chunk(document: Document): Promise<Passage[]> {
  const source = document.path;
  return sectionsOf(await blocksOf(document))
    .flatMap(({ heading, bodies }) =>
      pack(bodies.flatMap(partsOf), MAX_PASSAGE_SIZE).map((parts) => ({
        heading,
        text: parts.join('\n\n'),
      })),
    )
    .map((passage, i) => ({ id: `${source}#${i + 1}`, source, ...passage }));
}

async function blocksOf({ path, text }: Document): Promise<Block[]> {
  if (!isKnowledgeFile(path)) {
    throw new KnowledgeError('BAD_DOCUMENT', `Cannot read ${path}. Save it as .md, .txt or .html.`);
  }
  if (text.length > MAX_DOCUMENT_CHARACTERS) {
    throw new KnowledgeError(
      'BAD_DOCUMENT',
      `${path} has more than ${MAX_DOCUMENT_CHARACTERS} characters. Split it into several files.`,
    );
  }
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (/\.html?$/i.test(path)) return (await import('./html/read.ts')).htmlBlocks(path, source);
  if (/\.txt$/i.test(path)) return source.split(/\n\s*\n/).map((each) => ({ text: each }));
  return markdownBlocks(await withoutHtml(path, source));
}

interface Section {
  readonly heading: string;
  readonly bodies: Body[];
}

function sectionsOf(blocks: readonly Block[]): Section[] {
  let trail: Heading[] = [];
  let section: Section = { heading: '', bodies: [] };
  const sections = [section];
  // A heading with nothing under it may be the whole message, as in "# Closed on 24 December".
  const keepBareHeading = (nextLevel: number): void => {
    const last = trail.at(-1);
    if (last !== undefined && section.bodies.length === 0 && last.level >= nextLevel) {
      section.bodies.push({ text: last.title });
    }
  };

  for (const block of blocks) {
    if ('text' in block) section.bodies.push(block);
    else if (sizeOf(block.title) > MAX_TITLE_SIZE) section.bodies.push({ text: block.title });
    else if (block.title.trim() !== '') {
      keepBareHeading(block.level);
      const title = block.title.replace(/\s+/g, ' ').trim();
      trail = [...trail.filter(({ level }) => level < block.level), { ...block, title }];
      section = { heading: [...new Set(trail.map((each) => each.title))].join(' > '), bodies: [] };
      sections.push(section);
    }
  }
  keepBareHeading(1);
  return sections;
}

/** Each part of a long table repeats the header, and each part of long code is fenced. */
function partsOf({ opening = '', text, closing = '' }: Body): string[] {
  const frameSize = sizeOf(opening) + sizeOf(closing);
  const join = (inside: string): string => [opening, inside, closing].filter(Boolean).join('\n');
  if (frameSize > MAX_PASSAGE_SIZE / 2) return partsOf({ text: join(text) });
  return split(text, MAX_PASSAGE_SIZE - frameSize, closing === '' ? 'prose' : 'code')
    .map((part) => part.replace(/^\n+/, '').trimEnd())
    .filter((part) => part !== '')
    .map(join);
}

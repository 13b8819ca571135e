import type { Block, Body } from './block.ts';

const FRONT_MATTER = /^---[ \t]*\n(?=[\w#"'])((?:.*\n){1,200}?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
export const FENCE = /^\s{0,8}(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6})(?:\s|$)/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;
const RULE = /^(?:-{3,}|\*{3,}|_{3,})$/;
export const LIST_ITEM = /^\s{0,8}(?:[-*+]|\d{1,9}[.)]) /;

/**
 * Finds the blocks in one pass over the lines. A full Markdown parser also reads inline markup,
 * which is kept as written here and can take quadratic time.
 */
export function markdownBlocks(source: string): Block[] {
  const { blocks, lines } = readFrontMatter(source);
  let paragraph: string[] = [];
  const endParagraph = (): void => {
    if (paragraph.length > 0) blocks.push(bodyOf(paragraph));
    paragraph = [];
  };

  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const fence = FENCE.exec(line)?.[1];
    const level = HEADING.exec(line)?.[1]?.length;
    if (fence !== undefined) {
      endParagraph();
      const end = findLine(lines, at + 1, (each) => closes(fence, each.trim()));
      blocks.push({ opening: line, text: lines.slice(at + 1, end).join('\n'), closing: fence });
      at = end;
    } else if (level !== undefined) {
      endParagraph();
      const title = line.replace(HEADING, '').replace(/ #{1,6}$/, '');
      blocks.push({ level, title });
    } else if (
      UNDERLINE.test(line) &&
      paragraph.length === 1 &&
      !LIST_ITEM.test(paragraph.join())
    ) {
      blocks.push({ level: line.startsWith('=') ? 1 : 2, title: paragraph.splice(0).join() });
    } else if (line === '' || RULE.test(line)) {
      endParagraph();
    } else {
      if (isTableRule(lines[at + 1] ?? '')) endParagraph();
      paragraph.push(line);
    }
  }
  endParagraph();
  return blocks;
}

/** Front matter is for the tools that publish a page, all but its title. */
function readFrontMatter(source: string): { blocks: Block[]; lines: string[] } {
  const [whole = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const isFrontMatter = /^[\w-]+:/m.test(fields);
  const title = /^title:(.*)$/m.exec(fields)?.[1]?.trim();
  return {
    blocks: title ? [{ level: 0, title: title.replace(/^["']|["']$/g, '') }] : [],
    lines: source
      .slice(isFrontMatter ? whole.length : 0)
      .split('\n')
      .map((line) => line.trimEnd()),
  };
}

function findLine(lines: string[], from: number, test: (line: string) => boolean): number {
  let at = from;
  while (at < lines.length && !test(lines[at] ?? '')) at++;
  return at;
}

export function closes(fence: string, line: string): boolean {
  return line.startsWith(fence) && /^(?:`+|~+)$/.test(line);
}

function isTableRule(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

function bodyOf(lines: string[]): Body {
  // A first row of one cell, under several headers, names the section that follows.
  const cellsIn = (line = ''): number => line.split('|').length - 2;
  const size = lines.length > 3 && cellsIn(lines[2]) === 1 && cellsIn(lines[0]) > 1 ? 3 : 2;
  return lines.length > 2 && isTableRule(lines[1] ?? '')
    ? { opening: lines.slice(0, size).join('\n'), text: lines.slice(size).join('\n') }
    : { text: lines.join('\n') };
}

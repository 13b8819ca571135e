import { STRUCK_OUT, type Block } from './block.ts';
import { closes, FENCE, LIST_ITEM } from './markdown.ts';

const UNCLOSED = 'br hr img wbr input col p li dt dd tr td th';
const CLOSED = `a abbr address article aside b bdi big blockquote button caption center cite code
  colgroup dd del details dfn div dl em figcaption figure font footer h1 h2 h3 h4 h5 h6 header i iframe
  ins kbd label main mark math mfrac mi mn mo mrow msub msup nav noscript ol picture pre q rp rt ruby s
  samp script section small span strike strong style sub summary sup svg table tbody template tfoot
  thead time tt u ul var`;
const [NEEDS_NO_END, NEEDS_END] = [new Set(UNCLOSED.split(' ')), new Set(CLOSED.split(/\s+/))];

/** One character of a paragraph, other than these. */
const within = (not: string): string => `(?:[^${not}\\n]|\\n(?![ \\t]*\\n))`;
const MARKUP = new RegExp(
  [
    `(?<!\`)(?<ticks>\`{1,3})(?!\`)${within('')}{1,500}?(?<!\`)\\k<ticks>(?!\`)`,
    '\\\\[<&~`]',
    `(?<struck>(?<!~)~~(?![\\s~])(?:${within('~')}|~(?!~)){1,4000}(?<!\\s)~~` +
      // One tilde also means "about" or "to", so it must stand at a word's edges.
      `|(?<![^\\s(|*_])~(?![\\s~])[^~\\n|]{1,200}(?<![\\s(/-])~(?![^\\s.,;:!?)|*_]))`,
    '(?<comment><!--)',
    `</?(?<tag>[a-z][a-z\\d]{0,11})(?:\\s${within('<>')}{0,4000})?/?>`,
    '(?<entity>&(?:#\\d{1,7}|#x[\\da-f]{1,6}|[a-z][a-z\\d]{1,31});)',
    '[<&]',
  ].join('|'),
  'gi',
);

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A Markdown page with its HTML written as Markdown, and with no struck-out text. Code stays as it is. */
export async function withoutHtml(path: string, source: string): Promise<string> {
  if (!/[<&~]/.test(source)) return source;
  const closed = new Set(
    Array.from(source.matchAll(/<\/(\w{1,12})>/g), ([, name = '']) => name.toLowerCase()),
  );
  const lastCommentEnd = source.lastIndexOf('-->');
  const pieces: { text: string; isHtml?: boolean }[] = [];
  let offset = 0;
  for (const { text, isCode } of stretchesOf(source)) {
    let from = 0;
    for (const { 0: whole, groups = {}, index } of isCode ? [] : text.matchAll(MARKUP)) {
      // Anything else in angle brackets is a placeholder or an address, such as <your name>.
      const tag = groups.tag?.toLowerCase() ?? '';
      const isHtml =
        NEEDS_NO_END.has(tag) ||
        (NEEDS_END.has(tag) && closed.has(tag)) ||
        groups.entity !== undefined ||
        (groups.comment !== undefined && offset + index < lastCommentEnd);
      pieces.push(
        { text: text.slice(from, index) },
        { text: groups.struck === undefined ? whole : STRUCK_OUT, isHtml },
      );
      from = index + whole.length;
    }
    pieces.push({ text: text.slice(from) });
    offset += text.length;
  }
  if (!pieces.some(({ isHtml }) => isHtml)) return pieces.map(({ text }) => text).join('');

  const { htmlBlocks } = await import('./html/read.ts');
  const html = pieces.map(({ text, isHtml }) => (isHtml ? text : escaped(text))).join('');
  return htmlBlocks(path, `<body>${html}`, true).map(asMarkdown).join('\n\n');
}

/** The page in turns of prose and code. Joined, they are the page. */
function stretchesOf(source: string): { text: string; isCode: boolean }[] {
  const stretches: { text: string; isCode: boolean }[] = [];
  let [fence, previous, isAfterBlank, isIndented] = ['', '', true, false];
  for (const line of source.split(/(?<=\n)/)) {
    const opened = fence === '' ? (FENCE.exec(line)?.[1] ?? '') : '';
    if (line.trim() !== '') {
      // Under a list item or a tag, an indent is only tidiness.
      const mayOpen = isAfterBlank && !/^[\s<]/.test(previous) && !LIST_ITEM.test(previous);
      isIndented = /^(?: {4}|\t)/.test(line) && (isIndented || mayOpen);
      previous = line;
    }
    const isCode = fence !== '' || opened !== '' || isIndented;
    fence = fence !== '' && closes(fence, line.trim()) ? '' : fence || opened;
    isAfterBlank = line.trim() === '';
    const last = stretches.at(-1);
    if (last?.isCode === isCode) last.text += line;
    else stretches.push({ text: line, isCode });
  }
  return stretches;
}

function asMarkdown(block: Block): string {
  if ('title' in block) return `${'#'.repeat(Math.max(block.level, 1))} ${block.title}`;
  const { opening = '', text, closing } = block;
  if (opening === '') return text;
  if (closing !== undefined) return `${opening}\n${text}\n${closing}`;
  // The rule goes under the columns' names, and the lines around them stay with the table.
  const lines = opening.split('\n');
  const at = lines.findIndex((line) => line.startsWith('|'));
  if (at >= 0) lines.splice(at + 1, 0, lines[at]?.replace(/(?:\\\||[^|])+/g, '---') ?? '');
  return [...lines, text].join('\n');
}

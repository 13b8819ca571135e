import { KnowledgeError } from '../../knowledge-error.ts';
import { STRUCK_OUT, type Block } from '../block.ts';
import { isElement, names, parsePage, textOf, type Element, type Node } from './dom.ts';
import { definitionsOf, listOf, type Reading } from './lists.ts';
import { looksOf } from './looks.ts';
import { isLayout, tableOf } from './tables.ts';
import { inOneLine, Writer } from './writer.ts';

const PARAGRAPHS = names(`p div section article main aside blockquote figure details summary header
  footer address center fieldset legend form hgroup dialog table tr td th caption li dt dd`);
const LINES = names('br hr figcaption');
/** Raised, but meant to be read with their neighbour: 3rd, 1er, $5, Acme®. */
const PART_OF_A_WORD = /^(?:st|nd|rd|th|e|er|re|ème|[ºª®™©*†‡%]+|\p{Sc})$/u;
const MAX_GROWTH = 50;
const FREE_GROWTH = 1_000_000;

/**
 * Reads what a visitor would read, less the site's navigation. Lists and tables become Markdown.
 * In a Markdown page, the text between the tags keeps its lines.
 */
export function htmlBlocks(path: string, source: string, isMarkdown = false): Block[] {
  const page = parsePage(path, source);
  let allowance = FREE_GROWTH + MAX_GROWTH * source.length;
  const reading: Reading = {
    lookOf: looksOf(page),
    blocksOf: (nodes) => blocksOf(nodes, reading, new Writer()),
    spend(characters) {
      allowance -= characters;
      if (allowance >= 0) return;
      throw new KnowledgeError(
        'BAD_DOCUMENT',
        `${path} grows more than ${MAX_GROWTH} times when its merged cells and nested lists are written out. Simplify them, or save it as text.`,
      );
    },
  };
  return blocksOf(page, reading, new Writer(isMarkdown));
}

function blocksOf(nodes: readonly Node[], reading: Reading, writer: Writer): Block[] {
  for (const node of nodes) write(node, reading, writer);
  return writer.end();
}

function write(node: Node, reading: Reading, writer: Writer): void {
  if (!isElement(node)) {
    writer.write(textOf(node));
    return;
  }
  const { name, children } = node;
  const look = reading.lookOf(node);
  if (look === 'gone' || name === 'wbr') return;
  if (look === 'cents') {
    writer.writeCents(inOneLine(reading.blocksOf(children)));
    return;
  }
  if (LINES.has(name)) writer.breakLine();
  const blocks = look === 'struck' || look === 'blank' ? undefined : structureOf(node, reading);
  if (blocks !== undefined) {
    writer.add(blocks);
    return;
  }

  const isParagraph = PARAGRAPHS.has(name) || /^h[1-6]$/.test(name);
  if (isParagraph) writer.add();
  else if (look === 'block') writer.write(' ');
  writer.edge('opening');
  const words = wordsFor(node, reading);
  if (words === undefined) for (const child of children) write(child, reading, writer);
  else writer.write(words);
  // A Markdown page keeps its own links' targets, and so those that it writes in HTML too.
  if (writer.isMarkdown && words === undefined && /^https?:/.test(node.attribs.href ?? ''))
    writer.write(` (${node.attribs.href})`);
  writer.edge('closing');
  if (isParagraph) writer.add();
  else if (look === 'block' || name === 'figcaption') writer.breakLine();
}

/** The blocks of an element that has a shape of its own. */
function structureOf(element: Element, reading: Reading): Block[] | undefined {
  const { name, children } = element;
  if (/^(?:title|h[1-6])$/.test(name))
    return [
      {
        level: name === 'title' ? 0 : Number(name[1]),
        title: inOneLine(reading.blocksOf(children), ' '),
      },
    ];
  if (name === 'ul' || name === 'ol' || name === 'menu') return listOf(element, reading);
  if (name === 'dl') return definitionsOf(element, reading);
  if (name === 'pre') return [{ opening: '```', text: codeOf(element, reading), closing: '```' }];
  return name === 'table' && !isLayout(element) ? tableOf(element, reading) : undefined;
}

/** What stands for an element whose own text would mislead, or which has none. */
function wordsFor(element: Element, reading: Reading): string | undefined {
  const { name, attribs, children } = element;
  const look = reading.lookOf(element);
  const inside = (nodes = children): string => inOneLine(reading.blocksOf(nodes), ' ');
  if (look === 'blank') return ' ';
  if (look === 'struck') return STRUCK_OUT;
  if (name === 'img' || name === 'svg' || (children.length === 0 && 'aria-label' in attribs)) {
    const titles = children.filter(isElement).filter((child) => child.name === 'title');
    const label = (attribs.alt ?? attribs['aria-label'] ?? inside(titles)).trim();
    return label === '' ? '' : `[image: ${label}]`;
  }
  if (look === 'raised' || look === 'lowered') {
    const text = inside();
    return text === '' || PART_OF_A_WORD.test(text)
      ? text
      : `${look === 'raised' ? '^' : '_'}(${text})`;
  }
  if (name === 'input' && /^(?:checkbox|radio)$/i.test(attribs.type ?? ''))
    return 'checked' in attribs ? '[x] ' : '[ ] ';
  if (name === 'rt') return `(${inside()})`;
  if (name === 'q') return `“${inside()}”`;
  if (name === 'code') return codeOf(element, reading);
  const operator = { msup: '^', msub: '_', mfrac: '/' }[name];
  if (operator === undefined) return undefined;
  const [left = '', right = ''] = children.filter(isElement).map((child) => inside([child]));
  return operator === '/' ? `(${left})/(${right})` : `${left}${operator}(${right})`;
}

/** Colouring cuts code into many elements, whose edges mean nothing. */
function codeOf(node: Node, reading: Reading): string {
  if (!isElement(node)) return textOf(node);
  const look = reading.lookOf(node);
  if (look === 'gone' || look === 'blank') return '';
  if (look === 'struck' || look === 'raised' || look === 'lowered')
    return wordsFor(node, reading) ?? '';
  const text = node.children.map((child) => codeOf(child, reading)).join('');
  return /^(?:br|div|p|li|tr)$/.test(node.name) && !text.endsWith('\n') ? `${text}\n` : text;
}

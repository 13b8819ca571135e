import type { Block } from '../block.ts';
import { isElement, type Element, type Node } from './dom.ts';
import type { Look } from './looks.ts';
import { inOneLine, linesOf } from './writer.ts';

/** What lists and tables need of the page that they are in. */
export interface Reading {
  readonly lookOf: (element: Element) => Look;
  readonly blocksOf: (nodes: readonly Node[]) => Block[];
  /** Counts the text that is repeated, and throws when a page has grown out of all proportion. */
  readonly spend: (characters: number) => void;
}

const isNamed = (node: Node, name: string): node is Element =>
  isElement(node) && node.name === name;
export const integerIn = (attribute = ''): number | undefined =>
  /^\s*-?\d/.test(attribute) ? Number.parseInt(attribute, 10) : undefined;

/** Items keep the numbers that a visitor sees, since other text refers to them. */
export function listOf(
  { name, attribs, children }: Element,
  { lookOf, blocksOf, spend }: Reading,
): Block[] {
  const shown = children.filter((child) => !isElement(child) || lookOf(child) !== 'gone');
  const step = 'reversed' in attribs ? -1 : 1;
  let next =
    integerIn(attribs.start) ?? (step < 0 ? shown.filter((each) => isNamed(each, 'li')).length : 1);
  const lines = shown.flatMap((child) => {
    const [first, ...rest] = linesOf(blocksOf([child]));
    spend(rest.length);
    const indented = rest.map((line) => `  ${line}`);
    if (!isNamed(child, 'li')) return first === undefined ? [] : [`  ${first}`, ...indented];
    const place = integerIn(child.attribs.value) ?? next;
    next = place + step;
    const marker = name === 'ol' ? `${numeralOf(place, child.attribs.type ?? attribs.type)}.` : '-';
    return first === undefined ? [] : [`${marker} ${first}`, ...indented];
  });
  return lines.length === 0 ? [] : [{ text: lines.join('\n') }];
}

const ROMAN_UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN_TENS = ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'];

function numeralOf(place: number, type = '1'): string {
  const letter = (index: number): string => (index < 0 ? '' : String.fromCharCode(97 + index));
  if (place < 1 || place > 99 || !/^[ai]$/i.test(type)) return String(place);
  const lower = /a/i.test(type)
    ? letter(Math.floor((place - 1) / 26) - 1) + letter((place - 1) % 26)
    : `${ROMAN_TENS[Math.floor(place / 10)]}${ROMAN_UNITS[place % 10]}`;
  return /[AI]/.test(type) ? lower.toUpperCase() : lower;
}

/** Each definition is led by its terms, in whichever passage it falls. */
export function definitionsOf(list: Element, { lookOf, blocksOf, spend }: Reading): Block[] {
  const children = list.children.flatMap((child) =>
    isNamed(child, 'div') && /^(?:plain|block)$/.test(lookOf(child)) ? child.children : [child],
  );
  const blocks: Block[] = [];
  let [terms, isDefined] = [[] as string[], false];
  const keepBareTerms = (): unknown =>
    !isDefined && terms.length > 0 && blocks.push({ text: terms.join(', ') });
  for (const child of children) {
    const inside = blocksOf([child]);
    if (isNamed(child, 'dt')) {
      if (isDefined) [terms, isDefined] = [[], false];
      if (inside.length > 0) terms.push(inOneLine(inside, ' ').replace(/ ?[:：]$/, ''));
    } else if (isNamed(child, 'dd') && terms.length > 0) {
      const lead = `${terms.join(', ')}:`;
      const [first, ...rest] = inside;
      const isPlain = first !== undefined && 'text' in first && first.opening === undefined;
      spend(lead.length);
      if (isPlain) blocks.push({ text: `${lead} ${first.text}` });
      else if (first !== undefined) blocks.push({ text: lead }, first);
      for (const block of rest) blocks.push(block);
      isDefined = true;
    } else for (const block of inside) blocks.push(block);
  }
  keepBareTerms();
  return blocks;
}

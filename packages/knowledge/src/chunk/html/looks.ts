import { elementsIn, isElement, names, textOf, type Element, type Node } from './dom.ts';
import { stylesOf, type Style } from './styles.ts';

/** `gone` takes no room, and `blank` leaves its place empty, which matters in a table. */
export type Look = 'gone' | 'blank' | 'struck' | 'raised' | 'lowered' | 'cents' | 'block' | 'plain';

const UNSEEN = names(
  'script style noscript template nav iframe select datalist rp annotation noframes',
);
const LANDMARKS = names('navigation banner contentinfo search');

/** How each element of a page appears to a visitor. */
export function looksOf(nodes: readonly Node[]): (element: Element) => Look {
  const elements = elementsIn(nodes);
  const styleOf = stylesOf(elements);
  const controlled = names(
    elements
      .map(
        ({ attribs }) =>
          (attribs['aria-expanded'] ?? attribs['aria-selected']) && attribs['aria-controls'],
      )
      .join(' '),
  );
  const inContent = new Set<Node | null>();
  for (const element of elements)
    if (/^(?:main|article)$/.test(element.name) || inContent.has(element.parent))
      inContent.add(element);
  // A page hides the whole of itself while it loads, or behind a dialog.
  const wrappers = new Set<Node>();
  for (const element of elements.filter(({ name }) => name === 'main' || name === 'body'))
    for (let at: Node | null = element; at !== null && !wrappers.has(at); at = at.parent)
      wrappers.add(at);

  const looks = new Map<Element, Look>();
  for (const element of elements) {
    const { name, attribs } = element;
    // An answer that a click unfolds is part of the page.
    const isFolded =
      (attribs.id !== undefined && attribs.id !== '' && controlled.has(attribs.id)) ||
      attribs.role === 'tabpanel' ||
      attribs.hidden === 'until-found';
    const isFurniture =
      UNSEEN.has(name) ||
      LANDMARKS.has(attribs.role ?? '') ||
      (name === 'footer' && !inContent.has(element)) ||
      (name === 'dialog' && !('open' in attribs));
    const parentLook =
      element.parent !== null && isElement(element.parent) && looks.get(element.parent);
    if (isFurniture || parentLook === 'gone') looks.set(element, 'gone');
    else looks.set(element, lookOf(element, styleOf(element), isFolded || wrappers.has(element)));
  }
  return (element) => looks.get(element) ?? 'plain';
}

/** Sites style their prices in linked sheets, but the names of the classes tell what they are. */
function priceLookOf({ attribs, children }: Element): Look | undefined {
  if (attribs.class === undefined) return undefined;
  const classes = attribs.class.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-').toLowerCase();
  const text = children
    .flatMap((child) => (isElement(child) ? child.children : child))
    .map(textOf)
    .join('')
    .trim();
  if (/^\d\d$/.test(text) && /\b(?:cents?|fraction|decimals?)\b/.test(classes)) return 'cents';
  const isFormer = (each: string): boolean =>
    /\bprice\b/.test(each) &&
    /(?<!\b(?:no|has|with)-)\b(?:compare|old|was|previous|original)\b/.test(each);
  // An element with two figures holds the new price too.
  return classes.split(/\s/).some(isFormer) && text.match(/\d[\d.,]*/g)?.length === 1
    ? 'struck'
    : undefined;
}

function lookOf(element: Element, style: Style, isShown: boolean): Look {
  const { name, attribs } = element;
  if (
    !isShown &&
    ('hidden' in attribs || style.display === 'none' || style.visibility === 'collapse')
  )
    return 'gone';
  if (!isShown && (style.visibility === 'hidden' || attribs['aria-hidden'] === 'true'))
    return 'blank';
  if (style['text-decoration']?.includes('line-through') === true) return 'struck';
  const priceLook = priceLookOf(element);
  if (priceLook !== undefined && style['text-decoration'] === undefined) return priceLook;
  // Style sheets often raise these by position instead.
  if (name === 'sup' || style['vertical-align'] === 'super') return 'raised';
  if (name === 'sub' || style['vertical-align'] === 'sub') return 'lowered';
  return /^(?:block|flex|grid)$/.test(style.display ?? '') ? 'block' : 'plain';
}

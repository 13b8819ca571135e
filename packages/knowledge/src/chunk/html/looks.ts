import { elementsIn, isElement, names, type Element, type Node } from './dom.ts';
import { stylesOf, type Style } from './styles.ts';

/** `gone` takes no room, and `blank` leaves its place empty, which matters in a table. */
export type Look = 'gone' | 'blank' | 'struck' | 'raised' | 'lowered' | 'block' | 'plain';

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

function lookOf({ name, attribs }: Element, style: Style, isShown: boolean): Look {
  if (
    !isShown &&
    ('hidden' in attribs || style.display === 'none' || style.visibility === 'collapse')
  )
    return 'gone';
  if (!isShown && (style.visibility === 'hidden' || attribs['aria-hidden'] === 'true'))
    return 'blank';
  if (style['text-decoration']?.includes('line-through') === true) return 'struck';
  // Style sheets often raise these by position instead.
  if (name === 'sup' || style['vertical-align'] === 'super') return 'raised';
  if (name === 'sub' || style['vertical-align'] === 'sub') return 'lowered';
  return /^(?:block|flex|grid)$/.test(style.display ?? '') ? 'block' : 'plain';
}

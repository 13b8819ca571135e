import { compile } from 'css-select';
import { parse, type Container, type Root, type Rule } from 'postcss';
import { textOf, type Element, type Node } from './dom.ts';

/** The properties that change what a text says. */
const PROPERTIES = ['display', 'visibility', 'text-decoration', 'vertical-align'] as const;
export type Style = Partial<Record<(typeof PROPERTIES)[number], string>>;

/** What the classes of common frameworks do, since a page's linked style sheets are not at hand. */
const USUAL_RULES = `
  .hidden, .hide, .d-none, .is-hidden { display: none }
  [class*=":block"], [class*=":flex"], [class*=":inline"], [class*=":grid"], [class*=":table"],
  [class*="d-sm-"], [class*="d-md-"], [class*="d-lg-"], [class*="d-xl-"] { display: revert }
  .invisible { visibility: hidden }
  s, del, strike, .line-through, .text-decoration-line-through, .strike, .strikethrough, .old-price,
  .price-old, .was-price, .price-was, .compare-at-price { text-decoration: line-through }`;

const INLINE = 1e9;
const IMPORTANT = 1e10;
const MAX_RULES_A_KEY = 200;
/** Matching these looks at all of an element's siblings or descendants. */
const SLOW = /:has|:nth|~(?!=)|-of-type|:contains/;

interface Declared {
  readonly property: keyof Style;
  readonly value: string;
  readonly weight: number;
}
interface Selecting {
  readonly matches: (element: Element) => boolean;
  readonly declared: readonly Declared[];
}

/** Each element's own style, by the page's `<style>` blocks and `style` attributes. */
export function stylesOf(elements: readonly Element[]): (element: Element) => Style {
  const sheets = elements
    .filter(({ name, attribs }) => name === 'style' && isForScreens(attribs.media ?? 'all'))
    .map(({ children }) => children.map(textOf).join(''));
  const rulesByKey = new Map<string, Selecting[]>();
  let order = 0;
  for (const [i, sheet] of [USUAL_RULES, ...sheets].entries()) {
    for (const rule of rulesIn(parsed(sheet))) {
      for (const selector of rule.selectors) {
        const weight = (i === 0 ? 0 : specificityOf(selector)) + ++order / 1e7;
        const declared = declaredIn(rule, weight);
        const matches = declared.length === 0 ? undefined : matcherOf(selector);
        const rules = rulesByKey.get(keyOf(selector)) ?? [];
        if (matches !== undefined && rules.length < MAX_RULES_A_KEY)
          rulesByKey.set(keyOf(selector), [...rules, { matches, declared }]);
      }
    }
  }

  return (element) => {
    const { id = '', class: classes = '', style } = element.attribs;
    const keys = ['', element.name, `#${id}`, ...classes.split(/\s+/).map((each) => `.${each}`)];
    const declared = keys
      .flatMap((key) => rulesByKey.get(key) ?? [])
      .flatMap((rule) => (rule.matches(element) ? rule.declared : []))
      .concat(style === undefined ? [] : declaredIn(parsed(style), INLINE))
      .sort((a, b) => a.weight - b.weight);
    return Object.fromEntries(declared.map(({ property, value }) => [property, value]));
  };
}

/** A browser skips what it cannot parse and keeps the rest, so a broken sheet is read piece by piece. */
function parsed(css: string): Root {
  const attempt = (piece: string): Root | undefined => {
    try {
      return parse(piece, { map: false });
    } catch {
      return undefined;
    }
  };
  const sheet = css.replace(/<!--|-->/g, '');
  const pieces = (): string[] => sheet.split(sheet.includes('}') ? /(?<=\})/ : ';');
  return (
    attempt(sheet) ?? parse('').append(pieces().flatMap((piece) => attempt(piece)?.nodes ?? []))
  );
}

/** The page is read as on a wide screen. */
const isForScreens = (media: string): boolean =>
  /^(?:only )?(?:all|screen)?(?: and )?(?:\(min-width:[^()]*\))?$/i.test(media.trim());

function rulesIn({ nodes = [] }: Container): Rule[] {
  return nodes.flatMap((node) => {
    if (node.type === 'rule') return [node];
    const applies =
      node.type === 'atrule' &&
      (node.name === 'layer' || (node.name === 'media' && isForScreens(node.params)));
    return applies ? rulesIn(node) : [];
  });
}

function declaredIn({ nodes = [] }: Container, weight: number): Declared[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'decl') return [];
    const property = PROPERTIES.find(
      (each) => each === node.prop.toLowerCase().replace(/-line$/, ''),
    );
    const value = node.value.toLowerCase().trim();
    return property === undefined
      ? []
      : { property, value, weight: weight + (node.important ? IMPORTANT : 0) };
  });
}

/** None for a selector of something that is not in the tree, such as `::before`. */
function matcherOf(selector: string): ((element: Element) => boolean) | undefined {
  try {
    return SLOW.test(selector) ? undefined : compile<Node, Element>(selector);
  } catch {
    return undefined;
  }
}

/** A class, id or tag that the selected element must have, so that few rules are tried on each. */
function keyOf(selector: string): string {
  const last = /[^\s>+]*$/.exec(selector.slice(-200))?.[0] ?? '';
  if (/[\\()[\]]/.test(last)) return '';
  return /[.#][\w\P{ASCII}-]+/u.exec(last)?.[0] ?? /^\w*/.exec(last)?.[0].toLowerCase() ?? '';
}

function specificityOf(selector: string): number {
  const count = (pattern: RegExp): number => selector.match(pattern)?.length ?? 0;
  return 1 + count(/#/g) * 1e4 + count(/[.[]|:(?!not)/g) * 1e2 + count(/(?:^|[\s>+])[a-z]/gi);
}

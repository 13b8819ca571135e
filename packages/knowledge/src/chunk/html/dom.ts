import { parse } from 'parse5';
import { adapter, type Htmlparser2TreeAdapterMap as Tree } from 'parse5-htmlparser2-tree-adapter';
import { KnowledgeError } from '../../knowledge-error.ts';

export type Node = Tree['node'];
export type Element = Tree['element'];

const MAX_DEPTH = 2_000;

export const names = (list: string): Set<string> => new Set(list.split(/\s+/));
export const isElement = (node: Node): node is Element => adapter.isElementNode(node);
export const textOf = (node: Node): string => (adapter.isTextNode(node) ? node.data : '');

/** The tree that a browser would build, however badly the tags are closed. */
export function parsePage(path: string, source: string): Node[] {
  let [depth, opened] = [0, 0];
  const treeAdapter = {
    ...adapter,
    onItemPush(): void {
      // Tags that are left open are opened again in each later paragraph, which can multiply them.
      if (++depth > MAX_DEPTH || ++opened > source.length + MAX_DEPTH) {
        throw new KnowledgeError(
          'BAD_DOCUMENT',
          `${path} nests HTML more than ${MAX_DEPTH} deep, or leaves too many tags open. Close its tags, or save it as text.`,
        );
      }
    },
    onItemPop(): void {
      depth--;
    },
  };
  return parse<Tree>(`<!doctype html>${source}`, { treeAdapter }).children;
}

/** Every element within these nodes, parents first. */
export function elementsIn(nodes: readonly Node[]): Element[] {
  const elements = nodes.filter(isElement);
  for (const { children } of elements)
    for (const child of children) if (isElement(child)) elements.push(child);
  return elements;
}

import { sha256 } from '@interlock/base/hash';

/** In an order that only their groups decide, as good as random. A group's members stay together. */
export function shuffled<T extends { readonly group: string }>(cases: readonly T[]): T[] {
  return cases
    .map((each) => ({ each, place: sha256(each.group) }))
    .sort((a, b) => Number(a.place > b.place) - Number(a.place < b.place))
    .map(({ each }) => each);
}

/** About a third of the cases, and the rest. No group is on both sides. */
export function split<T extends { readonly group: string }>(
  cases: readonly T[],
): { apart: T[]; rest: T[] } {
  const ordered = shuffled(cases);
  const groups = new Set(ordered.slice(0, Math.round(cases.length / 3)).map(({ group }) => group));
  return {
    apart: ordered.filter(({ group }) => groups.has(group)),
    rest: ordered.filter(({ group }) => !groups.has(group)),
  };
}

import { useMemo, useSyncExternalStore } from 'react';
import { z } from 'zod/mini';
import { parseJson } from '../json.ts';

/** A draft may quote a customer, so one that is forgotten does not stay in the browser for good. */
const KEPT_MS = 7 * 86_400_000;
const PREFIX = 'interlock.draft.';
const storedSchema = z.object({ atMs: z.number(), value: z.unknown() });

const listeners = new Set<() => void>();
/** This person's drafts, by key. It is replaced on each change. */
let drafts: ReadonlyMap<string, unknown> = new Map();
/** Of the storage's names for them. Consoles under different paths share one storage. */
let prefix = '';
/** The keys of those that the browser would not store. */
const unsaved = new Set<string>();

function hold(key: string, value: unknown): void {
  const next = new Map(drafts);
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  drafts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Undefined for one that is gone, unreadable or too old. */
function valueIn(text: string | null): unknown {
  const stored = storedSchema.safeParse(parseJson(text ?? '')).data;
  return stored && Date.now() - stored.atMs < KEPT_MS ? stored.value : undefined;
}

/** Loads one person's drafts, which outlast a reload, a closed tab and the end of a session. */
export function openDrafts(name: string): void {
  const wanted = PREFIX + JSON.stringify([location.pathname, name]);
  if (wanted === prefix) return;
  [prefix, drafts] = [wanted, new Map()];
  unsaved.clear();
  try {
    for (const item of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const value = valueIn(localStorage.getItem(item));
      if (value === undefined) localStorage.removeItem(item);
      else if (item.startsWith(prefix)) hold(item.slice(prefix.length), value);
    }
  } catch {
    // A browser that blocks storage throws. Drafts then last as long as the page.
  }
}

/** Undefined discards it. */
export function keepDraft(key: string, value: unknown): void {
  hold(key, value);
  unsaved.delete(key);
  try {
    if (value === undefined) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify({ atMs: Date.now(), value }));
  } catch {
    if (value !== undefined) unsaved.add(key);
  }
}

export function discardDrafts(): void {
  for (const key of drafts.keys()) keepDraft(key, undefined);
}

/** As it is now, which may be newer than what was last drawn. */
export const keptDraft = <Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined =>
  schema.safeParse(drafts.get(key)).data;

export function useKeptDraft<Value>(key: string, schema: z.ZodMiniType<Value>): Value | undefined {
  const value = useSyncExternalStore(subscribe, () => drafts.get(key));
  return useMemo(() => schema.safeParse(value).data, [schema, value]);
}

export const useDraftKeys = (): string[] => [
  ...useSyncExternalStore(subscribe, () => drafts).keys(),
];

// What the same person types in another window.
addEventListener('storage', ({ key, newValue }) => {
  if (prefix !== '' && key?.startsWith(prefix)) hold(key.slice(prefix.length), valueIn(newValue));
});
addEventListener('beforeunload', (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

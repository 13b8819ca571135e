import { LRUCache } from 'lru-cache';
import { closedSchema, type ClosedDialect } from './closed.ts';
import { portableSchema } from './portable.ts';
import { asSchema, type Schema } from './schema.ts';

export type Dialect = 'strict' | 'compact' | 'full';

const CLOSED = {
  strict: {
    keepsBounds: true,
    maxOptional: 0,
    caps: { properties: 5_000, unions: Infinity, enumValues: 1_000, chars: 120_000 },
  },
  // What Claude compiles: few unions and few optional properties.
  compact: {
    keepsBounds: false,
    maxOptional: 24,
    caps: { properties: 5_000, unions: 16, enumValues: Infinity, chars: Infinity },
  },
} satisfies Record<string, ClosedDialect>;

const MAX_CACHED_CHARS = 4_000_000;

/** Turns an answer's schema into a dialect, from JSON text to JSON text, and keeps recent results. */
export function translator(dialect: Dialect): (schemaJson: string) => string {
  const derive = (answer: Schema): Schema =>
    dialect === 'full' ? portableSchema(answer) : closedSchema(answer, CLOSED[dialect]);
  const cache = new LRUCache<string, string>({
    max: 256,
    maxSize: MAX_CACHED_CHARS,
    sizeCalculation: (derived, original) => derived.length + original.length,
    memoMethod: (schemaJson) => JSON.stringify(derive(asSchema(JSON.parse(schemaJson)))),
  });
  return (schemaJson) => cache.memo(schemaJson);
}

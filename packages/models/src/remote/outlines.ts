import { LRUCache } from 'lru-cache';
import { outlineOf } from '../dialects/portable.ts';
import { asSchema } from '../dialects/schema.ts';
import type { ModelRequest } from '../provider.ts';
import type { Complaint } from './complaint.ts';
import { refusesSchema } from './diagnose.ts';

/** Ollama's runner crashes on a grammar that it cannot parse, and also when memory runs out. */
const CRASHED = /model runner has unexpectedly stopped|runner process (has terminated|no longer)/i;
const CRASHES_TO_BLAME = 2;
/** After this the whole schema is tried again, since the server may have been fixed. */
const REMEMBER_MS = 3_600_000;

/** Remembers the schemas that a server cannot compile, and gives their outlines in their place. */
export class Outlines {
  readonly #strikes = new LRUCache<string, number>({
    max: 256,
    maxSize: 4_000_000,
    sizeCalculation: (_, schemaJson) => schemaJson.length + 1,
    ttl: REMEMBER_MS,
  });

  toSend(request: ModelRequest): ModelRequest {
    if (!this.has(request)) return request;
    const outline = outlineOf(asSchema(JSON.parse(request.schemaJson)));
    return { ...request, schemaJson: JSON.stringify(outline) };
  }

  /** Takes in how a request went. */
  note({ schemaJson }: ModelRequest, wasOutlined: boolean, complaint: Complaint | undefined): void {
    const hasCrashed = complaint !== undefined && CRASHED.test(complaint.words);
    // If the server takes the whole schema, or crashes on its outline too, the schema is not at fault.
    if (wasOutlined ? hasCrashed : complaint === undefined) this.#strikes.delete(schemaJson);
    else if (hasCrashed) this.#strikes.set(schemaJson, (this.#strikes.get(schemaJson) ?? 0) + 1);
    else if (complaint && refusesSchema(complaint)) this.#strikes.set(schemaJson, CRASHES_TO_BLAME);
  }

  has({ schemaJson }: ModelRequest): boolean {
    return (this.#strikes.get(schemaJson) ?? 0) >= CRASHES_TO_BLAME;
  }
}

import { sha256 } from '@interlock/base/hash';
import { z } from 'zod';

export interface ResultFile {
  readonly name: string;
  readonly type: string;
  readonly content: Uint8Array;
}

/** Makes a result's files again from its `plan`, since they are never stored. Throws a `RebuildError`. */
export type Rebuild = (plan: unknown, signal: AbortSignal) => Promise<readonly ResultFile[]>;

/** Files that no further try could make. Its words may quote the data. */
export class RebuildError extends Error {
  override readonly name = 'RebuildError';
  readonly code: 'FILE_CHANGED' | 'FILE_LOST';

  constructor(code: RebuildError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const listing = z.object({
  plan: z.looseObject({}),
  files: z.array(z.object({ name: z.string(), bytes: z.int().min(0), sha256: z.string() })),
});
export type Listing = z.output<typeof listing>;

/** Any check may give a result, so most list no files. */
export const listingIn = (result: unknown): Listing | undefined => listing.safeParse(result).data;

/** The rebuilt file, if it has the very bytes that the result recorded. */
export function verified(
  files: readonly ResultFile[],
  recorded: Listing['files'][number],
): ResultFile {
  const file = files.find(({ name }) => name === recorded.name);
  if (file !== undefined && sha256(file.content) === recorded.sha256) return file;
  throw new RebuildError(
    'FILE_CHANGED',
    `${recorded.name} no longer comes out as the task recorded it. Interlock or a plugin has changed since. Ask the question again.`,
  );
}

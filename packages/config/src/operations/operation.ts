import type { z } from 'zod';

/** What a scene names after `read` or `do`. */
export interface Operation {
  /** The types of connection that offer it. */
  readonly types: readonly string[];
  /** The scene's `with`, once its insertions are made. */
  readonly params: z.ZodObject;
  /** The param that is a URL's path, in which insertions are percent-encoded. */
  readonly pathParam?: string;
  /** The same params always read the same, so the commit does not read it again. */
  readonly isFixed?: boolean;
}

export type Operations = Readonly<Record<string, Operation>>;

export const FORGES = ['github', 'gitea'];

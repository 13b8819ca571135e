import { LIBRARY_CHECKS } from '@interlock/checks';
import { ConfigError } from '@interlock/config';
import type { PartKind } from '@interlock/scene';
import type { z } from '@interlock/sdk';
import { isExtension, optionsOf, type FiledPart, type Part, type PartOf } from './part.ts';

const RESERVED_TOOLS = ['knowledge-search', 'handoff'];

export interface Registered<P extends Part = Part> {
  readonly part: P;
  readonly options: z.ZodType;
  /** Absent for the library's parts. */
  readonly file: string | undefined;
  /** Whether an endless loop in it is ended, which costs a thread for each call. */
  readonly isWatched: boolean;
}

export type Registry = { readonly [Kind in PartKind]: Map<string, Registered<PartOf<Kind>>> };

export function registryOf(parts: readonly FiledPart[], hosted: readonly Part[]): Registry {
  const registry: Registry = {
    check: new Map(),
    tool: new Map(),
    effect: new Map(),
    merge: new Map(),
  };
  const library = [...LIBRARY_CHECKS, ...hosted].map((part) => ({
    part,
    file: undefined,
    isInProgram: true,
  }));
  for (const { part, file, isInProgram } of [...library, ...parts]) {
    if (isExtension(part)) continue;
    const byName: Map<string, Registered> = registry[part.kind];
    const earlier = byName.get(part.name);
    if (earlier !== undefined || (part.kind === 'tool' && RESERVED_TOOLS.includes(part.name))) {
      const owner = earlier?.file ?? 'Interlock';
      throw new ConfigError(
        `${file ?? owner}: ${owner} already has a ${part.kind} named "${part.name}". Give this one another name.`,
      );
    }
    byName.set(part.name, { part, file, isWatched: !isInProgram, options: optionsOf(part) });
  }
  return registry;
}

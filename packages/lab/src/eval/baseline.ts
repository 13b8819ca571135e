import { groupBy } from '@interlock/base/values';
import { parseJsonFile } from '@interlock/config';
import { canonicalJson } from '@interlock/scene';
import { z } from 'zod';
import { titleOf, type CaseResult } from './result.ts';

const earlierCase = z.object({
  name: z.string().nullable(),
  digest: z.string(),
  expect: z.unknown(),
  passed: z.boolean(),
});
const earlierReport = z.object({
  scenes: z.array(z.object({ scene: z.string(), results: z.array(earlierCase) })),
});

type Earlier = z.output<typeof earlierCase>;

/** The cases of an earlier result, by scene. */
export type Baseline = ReadonlyMap<string, readonly Earlier[]>;

interface Named {
  readonly line: number;
  readonly title: string;
}

export interface Comparison {
  readonly regressed: Named[];
  readonly mended: Named[];
  /** Cases on one side only. */
  readonly added: number;
  readonly removed: number;
}

/** Takes what `eval --json` prints. A text is a fault. */
export function parseBaseline(text: string): Baseline | string {
  const report = parseJsonFile(text, 'eval --json', () => earlierReport);
  if (typeof report === 'string') return report;
  return new Map(report.scenes.map(({ scene, results }) => [scene, results]));
}

/** The surest first, so that two cases with one input do not change places. */
const IDENTITIES: ((each: Earlier) => string | null)[] = [
  ({ name }) => name,
  ({ digest, expect }) => digest + canonicalJson(expect),
  ({ digest }) => digest,
];

export function compare(before: readonly Earlier[], now: readonly CaseResult[]): Comparison {
  const [unmatched, matches] = [new Set(before), new Map<CaseResult, Earlier>()];
  for (const identify of IDENTITIES) {
    const waiting = groupBy(unmatched, identify);
    waiting.delete(null);

    for (const result of now) {
      const match = matches.has(result) ? undefined : waiting.get(identify(result))?.shift();
      if (match === undefined) continue;
      matches.set(result, match);
      unmatched.delete(match);
    }
  }
  const turned = (passed: boolean): Named[] =>
    now
      .filter((result) => result.passed === passed && matches.get(result)?.passed === !passed)
      .map((result) => ({ line: result.line, title: titleOf(result) }));
  return {
    regressed: turned(false),
    mended: turned(true),
    added: now.length - matches.size,
    removed: unmatched.size,
  };
}

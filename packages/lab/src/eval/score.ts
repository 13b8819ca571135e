import type { Comparison } from './baseline.ts';
import type { CaseResult, Usage } from './result.ts';

export interface Score extends Usage {
  readonly cases: number;
  readonly passed: number;
  readonly flaky: number;
  /** The share of cases that passed every run: pass^N. Null with no cases. */
  readonly pass_rate: number | null;
  readonly run_pass_rate: number | null;
  /** The share of the passages that cases name which were retrieved. Null if they name none. */
  readonly recall: number | null;
}

export interface SceneReport extends Score {
  readonly scene: string;
  readonly file: string;
  /** It reaches the pass mark, and has no bad row. */
  readonly ok: boolean;
  readonly seconds: number;
  readonly bad_rows: { readonly line: number; readonly problem: string }[];
  readonly baseline: Comparison | null;
  readonly results: CaseResult[];
}

const sum = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0);

const share = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

export function scoreOf(results: readonly CaseResult[]): Score {
  const runs = results.flatMap((result) => result.runs);
  const passed = results.filter((result) => result.passed).length;
  const named = sum(
    results,
    (result) => new Set([result.expect.retrieved ?? []].flat()).size * result.runs.length,
  );
  const total = (key: keyof Usage | 'recalled'): number => sum(runs, (run) => run[key]);
  return {
    cases: results.length,
    passed,
    flaky: results.filter(({ flaky }) => flaky).length,
    pass_rate: share(passed, results.length),
    run_pass_rate: share(runs.filter((run) => run.passed).length, runs.length),
    recall: share(total('recalled'), named),
    calls: total('calls'),
    input_tokens: total('input_tokens'),
    output_tokens: total('output_tokens'),
    cost: total('cost'),
  };
}

/** An empty suite never passes. */
export const reaches = ({ pass_rate: rate }: Score, mark: number): boolean =>
  rate !== null && rate >= mark;

import { sha256 } from '@interlock/base/hash';
import { spendOf, textOf, type TaskState } from '@interlock/core';
import { canonicalJson, parseObject, type JsonObject, type Scene } from '@interlock/scene';
import type { EvalCase } from './check.ts';
import { endingOf, type Ending } from './ending.ts';
import { grade, isRetrieved, type Miss } from './grade.ts';

// Programs and baselines read these shapes as `--json`.

export interface Usage {
  readonly calls: number;
  readonly input_tokens: number;
  readonly output_tokens: number;
  readonly cost: number;
}

export interface Run extends Usage {
  readonly passed: boolean;
  readonly misses: Miss[];
  readonly got: Ending;
  /** How many of the passages that the case names were retrieved. */
  readonly recalled: number;
  readonly seconds: number;
}

export interface CaseResult {
  readonly line: number;
  readonly name: string | null;
  /** The start of its text. */
  readonly excerpt: string;
  /** Of its input, fixtures and time. */
  readonly digest: string;
  readonly expect: JsonObject;
  /** In every run. */
  readonly passed: boolean;
  readonly flaky: boolean;
  readonly runs: Run[];
}

const EXCERPT_LENGTH = 80;

export function runOf(scene: Scene, given: EvalCase, task: TaskState): Run {
  const got = endingOf(task, scene, given.required.result !== undefined);
  const misses = grade(scene, given, got);
  const { calls, inputTokens, outputTokens, cost } = spendOf(task.journal);
  // The time before its route is the wait for a slot.
  const [, routed] = task.journal;
  return {
    passed: misses.length === 0,
    misses,
    got,
    recalled: given.required.retrieved.filter((passage) => isRetrieved(passage, got)).length,
    calls,
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    cost,
    seconds: ((task.journal.at(-1)?.atMs ?? 0) - (routed?.atMs ?? 0)) / 1_000,
  };
}

export function resultOf(given: EvalCase, runs: Run[]): CaseResult {
  const { line, name = null, input, fixtureJson, nowMs, label, hasArgs, behaviours } = given;
  const content = canonicalJson([input, parseObject(fixtureJson || '{}'), nowMs]);
  const text = (textOf(input).trim() || JSON.stringify(input)).replace(/\s+/g, ' ');
  const passed = runs.every((run) => run.passed);
  return {
    line,
    name,
    excerpt:
      text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH).toWellFormed()}…` : text,
    digest: sha256(content, 16),
    expect: {
      ...(label && { action: label.action }),
      ...(label && hasArgs === true && { args: label.args }),
      ...behaviours,
    },
    passed,
    flaky: !passed && runs.some((run) => run.passed),
    runs,
  };
}

export const titleOf = ({ name, excerpt }: Pick<CaseResult, 'name' | 'excerpt'>): string =>
  name ?? excerpt;

/** What went wrong in any run, once each. */
export function missesOf({ runs }: CaseResult): Miss[] {
  const misses = runs.flatMap((run) => run.misses);
  return [...new Map(misses.map((miss) => [JSON.stringify(miss), miss])).values()];
}

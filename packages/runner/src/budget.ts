import { callKeyOf, costOf, type Asked, type TaskState } from '@interlock/core';
import type { Budget } from '@interlock/scene';
import type { Cell } from '@interlock/store';
import { Finish, type Answer, type Prompted } from '@interlock/wire';
import type { Ports } from './ports.ts';

export interface Amount {
  readonly tokens: number;
  readonly cost: number;
}

/** The most that an unanswered prompt is expected to take. */
export interface Reserve extends Amount {
  readonly taskId: string;
  readonly step: string;
  /** Its task's deadline, after which the answer may never come. */
  readonly untilMs: number;
}

/** What a scene has spent in one window. */
export interface Account extends Amount {
  readonly endMs: number;
  readonly reserves: readonly Reserve[];
  /** The first task that was refused, which raises the window's one alert. */
  readonly firstRefused?: string;
}

/** Low for any common tokenizer, so that tokens are overestimated. */
const CHARACTERS_PER_TOKEN = 3;

export function accountCell(scene: string, { perMs }: Budget): Cell<Account> {
  return {
    name: `budget/${scene}/${perMs}`,
    empty: { endMs: 0, tokens: 0, cost: 0, reserves: [] },
  };
}

/** Windows count from 1970 in UTC, so replicas agree on them. A replica whose clock is behind never reopens an old one. */
export function accountAt(account: Account, { perMs }: Budget, nowMs: number): Account {
  if (nowMs < account.endMs) return account;
  const endMs = (Math.floor(nowMs / perMs) + 1) * perMs;
  return { endMs, tokens: 0, cost: 0, reserves: account.reserves };
}

export function isSpent(budget: Budget, ...amounts: readonly Amount[]): boolean {
  return (['tokens', 'cost'] as const).some(
    (unit) => amounts.reduce((sum, each) => sum + each[unit], 0) >= (budget[unit] ?? Infinity),
  );
}

export function amountOf(
  prompted: Prompted,
  usage: Pick<Answer, 'inputTokens' | 'outputTokens'>,
): Amount {
  return { tokens: usage.inputTokens + usage.outputTokens, cost: costOf(prompted, usage) };
}

/**
 * Replaces a prompt's reserve with its answer's real usage. Call it before the answer is
 * stored, and for a late one too, which was paid for all the same.
 */
export async function charge(
  { store, clock, catalog }: Ports,
  task: TaskState,
  open: Asked,
  answer: Answer,
): Promise<void> {
  if (task.routed === undefined || open.prompted.recall) return;
  const { name, budget } = await catalog.of(task);
  if (budget === undefined) return;

  const [paid, nowMs] = [amountOf(open.prompted, usageOf(open.prompted, answer)), clock.nowMs()];
  const settle = (before: Account): Account => {
    const account = accountAt(before, budget, nowMs);
    return {
      ...account,
      tokens: account.tokens + paid.tokens,
      cost: account.cost + paid.cost,
      reserves: account.reserves.filter(
        ({ taskId, step }) => taskId !== task.id || step !== open.step,
      ),
    };
  };
  const once = `${open.prompted.nonce}/${callKeyOf(answer)}`;
  await store.cells.update(accountCell(name, budget), settle, { once });
}

/** What the server does not report is estimated, unless it never took the prompt. */
function usageOf({ estimatedTokens }: Prompted, answer: Answer): Answer {
  const texts = [answer.text, ...answer.samples];
  const isUntaken = answer.finish === Finish.FAILED || answer.finish === Finish.OVERFLOW;
  if (isUntaken && answer.text === '') return answer;
  return {
    ...answer,
    inputTokens: answer.inputTokens || texts.length * estimatedTokens,
    outputTokens: answer.outputTokens || Math.ceil(texts.join('').length / CHARACTERS_PER_TOKEN),
  };
}

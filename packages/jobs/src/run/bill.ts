import type { Pipeline } from '@interlock/engine/engine';
import { outcomeOf, spendOf, unansweredIn, type Spend } from '@interlock/core';
import { readTask } from '@interlock/runner';
import type { Task } from '@interlock/wire';
import { withLateAnswers } from '@interlock/engine/late-answers';
import { count, money } from '@interlock/base/words';
import { startedBy } from '@interlock/engine/delivered';

/** The tokens and cost of the tasks that one run worked on. */
export class Bill {
  readonly #spent: Spend = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0 };
  /** Tasks with calls that have not ended, and what is counted of each so far. */
  readonly #open = new Map<string, Spend>();
  #unanswered = 0;

  /** Counts a task that has stopped, and those that it started. Gives it with its whole usage. */
  async add(ports: Pipeline, stopped: Task): Promise<Task> {
    let task = stopped;
    if (await mayHaveOpenCalls(ports, stopped)) {
      const state = await withLateAnswers(ports, stopped.id);
      task = { ...stopped, ...spendOf(state.journal) };
      if (unansweredIn(state.journal).length > 0) this.#open.set(task.id, spendOf(state.journal));
    }
    this.#count(task, 1);
    for (const id of startedBy(task)) await this.add(ports, outcomeOf(await readTask(ports, id)));
    return task;
  }

  /** Takes in the answers that came even later, while the run went on. */
  async close(ports: Pipeline): Promise<void> {
    for (const [id, counted] of this.#open) {
      const { journal } = await readTask(ports, id);
      this.#count(counted, -1);
      this.#count(spendOf(journal), 1);
      this.#unanswered += unansweredIn(journal).length;
    }
  }

  usage(): string {
    const { calls, inputTokens, outputTokens, cost } = this.#spent;
    const tokens = `${count(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en')} out`;
    return `${count(calls, 'model call')}, ${tokens}${cost > 0 ? `, cost ${money(cost)}` : ''}`;
  }

  /** Empty when every prompt was answered. */
  gaps(): string {
    return this.#unanswered === 0
      ? ''
      : `\nNot counted: ${count(this.#unanswered, 'prompt')} with no answer yet.`;
  }

  #count(spend: Spend, sign: 1 | -1): void {
    for (const unit of ['calls', 'inputTokens', 'outputTokens', 'cost'] as const)
      this.#spent[unit] += sign * spend[unit];
  }
}

/** A lone seat that has answered leaves no call behind, which spares most tasks a read of their journals. */
async function mayHaveOpenCalls({ catalog }: Pipeline, task: Task): Promise<boolean> {
  const scene = (await catalog.current()).find(({ name }) => name === task.scene);
  return task.reason !== '' || scene?.panel.voters.length !== 0 || scene.parts !== undefined;
}

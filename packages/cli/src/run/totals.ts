import { Status, type Task } from '@interlock/wire';
import { count } from '@interlock/base/words';
import { Bill } from '@interlock/jobs/run/bill';

/** What a run has done so far, and its words for that. */
export class Totals {
  tasks = 0;
  badRows = 0;
  failedEffects = 0;
  /** Of `tasks`, those that an earlier run had finished. */
  earlier = 0;
  readonly bill = new Bill();
  readonly #startMs = performance.now();
  readonly #byStatus = new Map<Status, number>();
  readonly #waitingByReason = new Map<string, number>();
  readonly #byDecider = new Map<string, number>();

  /** A row's task, whenever it was decided. */
  add({ status, reason, effects, decidedBy }: Task): void {
    this.tasks += 1;
    if (effects.some((effect) => effect.status === 'failed')) this.failedEffects += 1;
    increment(this.#byStatus, status);
    if (status === Status.REVIEW) increment(this.#waitingByReason, reason);
    if (decidedBy !== '') increment(this.#byDecider, decidedBy);
  }

  progress(): string {
    return `${count(this.tasks, 'task')} done in ${this.#elapsed()}`;
  }

  summary(): string {
    const of = (status: Status): string => (this.#byStatus.get(status) ?? 0).toLocaleString('en');
    const reasons = commonestFirst(this.#waitingByReason).map(([reason, n]) => `${n} ${reason}`);
    const deciders = commonestFirst(this.#byDecider).map(
      ([decider, n]) => `${n.toLocaleString('en')} by ${decider}`,
    );
    const { earlier, bill } = this;
    return [
      `${count(this.tasks, 'task')}: ${of(Status.COMMITTED)} committed, ${of(Status.REVIEW)} for review`,
      reasons.length > 0 ? ` (${reasons.join(', ')})` : '',
      `, ${of(Status.REJECTED)} rejected.`,
      earlier > 0 ? ` ${earlier.toLocaleString('en')} already done.` : '',
      this.failedEffects > 0
        ? ` ${count(this.failedEffects, 'effect')} failed: see \`retry\`.`
        : '',
      this.badRows > 0 ? ` ${count(this.badRows, 'row')} failed.` : '',
      [...this.#byDecider.keys()].some((by) => by !== 'model')
        ? `\nDecided: ${deciders.join(', ')}.`
        : '',
      `\n${bill.usage()}, ${this.#elapsed()}.${bill.gaps()}`,
    ].join('');
  }

  #elapsed(): string {
    return `${((performance.now() - this.#startMs) / 1_000).toFixed(1)} s`;
  }
}

function commonestFirst(counts: Map<string, number>): [string, number][] {
  return [...counts].sort(([, a], [, b]) => b - a);
}

function increment<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

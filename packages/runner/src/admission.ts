import type { Clock } from '@interlock/bus';

/**
 * Bounds the tasks in flight for each model pool. A deadline starts at admission, so a backlog
 * waits here and not against the clock, and a task's later turns go before new tasks.
 */
export interface Admission {
  /** Waits for a slot, and gives the task's deadline. Undefined when the services are stopping. */
  enter(pool: string, taskId: string, limitMs: number): Promise<number | undefined>;
  isFull(pool: string): boolean;
}

export interface Gates extends Admission {
  leave(taskId: string): void;
  /** The tasks that hold slots. */
  inside(): string[];
  /** Call it when `slotsIn` has changed. */
  admit(): void;
  close(): void;
}

interface Waiter {
  readonly taskId: string;
  readonly limitMs: number;
  readonly answer: (deadlineMs: number | undefined) => void;
}

interface Gate {
  readonly pool: string;
  readonly deadlinesInside: Map<string, number>;
  readonly waiting: Set<Waiter>;
  /** The last task ran out of time. Until one does not, an outage gets tasks one at a time. */
  isDegraded: boolean;
}

export function createGates(slotsIn: (pool: string) => number, clock: Pick<Clock, 'nowMs'>): Gates {
  const gates = new Map<string, Gate>();
  let isClosed = false;

  function gateOf(pool: string): Gate {
    const gate = gates.get(pool) ?? {
      pool,
      deadlinesInside: new Map(),
      waiting: new Set(),
      isDegraded: false,
    };
    gates.set(pool, gate);
    return gate;
  }
  const isFull = ({ pool, deadlinesInside, isDegraded }: Gate): boolean =>
    deadlinesInside.size >= (isDegraded ? 1 : slotsIn(pool));

  function admitTo(gate: Gate): void {
    for (const waiter of gate.waiting) {
      if (!isClosed && isFull(gate) && !gate.deadlinesInside.has(waiter.taskId)) return;
      const deadlineMs = clock.nowMs() + waiter.limitMs;
      gate.waiting.delete(waiter);
      gate.deadlinesInside.set(waiter.taskId, deadlineMs);
      waiter.answer(isClosed ? undefined : deadlineMs);
    }
  }

  return {
    enter: (pool, taskId, limitMs) =>
      new Promise((answer) => {
        gateOf(pool).waiting.add({ taskId, limitMs, answer });
        admitTo(gateOf(pool));
      }),
    isFull: (pool) => isFull(gateOf(pool)),
    leave(taskId) {
      for (const gate of gates.values()) {
        const deadlineMs = gate.deadlinesInside.get(taskId);
        if (deadlineMs === undefined) continue;
        gate.deadlinesInside.delete(taskId);
        gate.isDegraded = clock.nowMs() >= deadlineMs;
        admitTo(gate);
      }
    },
    inside: () => [...gates.values()].flatMap((gate) => [...gate.deadlinesInside.keys()]),
    admit: () => gates.forEach(admitTo),
    close() {
      isClosed = true;
      gates.forEach(admitTo);
    },
  };
}

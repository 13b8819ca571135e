import { due, isDeliberating, resume } from '@interlock/core';
import type { Admission } from './admission.ts';
import type { Ports } from './ports.ts';
import { nudge, publishDue } from './publish.ts';
import { append, readTask } from './runner.ts';

/**
 * Sets every running task going again. Call it only when their messages are known to be lost.
 * `onOpen` is called with each task before it restarts.
 */
export async function redrive(
  ports: Ports,
  admission: Admission,
  onOpen: (id: string) => void,
): Promise<void> {
  const unrouted: string[] = [];
  for await (const id of ports.store.journals.running()) {
    onOpen(id);
    const before = await readTask(ports, id);
    if (before.routed === undefined) {
      if (due(before) === 'router') unrouted.push(id);
      else await publishDue(ports, before);
      continue;
    }
    const scene = await ports.catalog.of(before);
    if ((await admission.enter(scene.pool, id, scene.limits.deadlineMs)) === undefined) return;
    const atMs = ports.clock.nowMs();
    const task = await append(ports, before, [{ ...resume(before, scene, atMs), atMs }]);
    if (!isDeliberating(task)) await publishDue(ports, task);
    else
      for (const seat of task.seats.keys())
        await nudge(ports.bus, due(task, seat) === 'voter' ? 'voter' : 'context', id, seat);
  }
  // These come last, or they would take the slots of tasks that were already admitted.
  for (const id of unrouted) await nudge(ports.bus, 'router', id);
}

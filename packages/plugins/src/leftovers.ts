// A plugin file that starts a timer, a server or a program when it loads would keep the process alive.
import { AsyncLocalStorage, createHook } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setImmediate } from 'node:timers/promises';

export interface Leftovers {
  /** Runs `load`, and notes all that it starts, then or later. */
  watch<T>(load: () => Promise<T>): Promise<T>;
  /** Ends its timers and programs. Its sockets no longer keep the process alive. */
  release(): void;
}

/** Of those that a plugin keeps starting, such as a timer that sets the next one, only the last matter. */
const MAX_NOTED = 1_000;

export function createLeftovers(): Leftovers {
  const inPlugin = new AsyncLocalStorage<true>();
  const enders: (() => unknown)[] = [];
  function note(end: () => unknown): void {
    if (inPlugin.getStore() && enders.push(end) > 2 * MAX_NOTED) enders.splice(MAX_NOTED, 1);
  }
  const onChild = (message: unknown): void =>
    note(() => (message as { process: ChildProcess }).process.kill());
  const hook = createHook({
    init(_id, type, _trigger, resource: Partial<NodeJS.Timeout>) {
      if (type === 'Timeout') note(() => resource.close?.());
      else if (type !== 'PROMISE' && type !== 'Immediate' && 'unref' in resource)
        note(() => resource.unref?.());
    },
  });
  function stopWatching(): void {
    hook.disable();
    inPlugin.disable();
    unsubscribe('child_process', onChild);
  }

  return {
    async watch(load) {
      if (enders.length === 0) subscribe('child_process', onChild);
      hook.enable();
      try {
        return await inPlugin.run(true, load);
      } finally {
        // A server, for one, opens its socket only on the next tick.
        await setImmediate();
        // The hook slows every promise in the process, so it stays only for a plugin that needs it.
        if (enders.length === 0) stopWatching();
      }
    },
    release() {
      stopWatching();
      for (const end of enders.splice(0)) end();
    },
  };
}

import { send } from '@interlock/bus';
import { partContextOf, pluginChecksFor, turnsOf, type TaskState } from '@interlock/core';
import type { Plugins, Scene, Use } from '@interlock/scene';
import { filled, Finding, topics, type Move } from '@interlock/wire';
import type { Ports } from './ports.ts';

export interface PluginPorts extends Ports {
  readonly plugins: Plugins;
}

/** A replica that still has an older plugin file would judge by rules that the scene no longer has. */
export function assertCurrent({ hash }: Plugins, { source }: Scene): void {
  if (source.pluginsDigest !== '' && source.pluginsDigest !== hash)
    throw new Error('This process has other plugin files than the scene.');
}

/** Runs a move's library and plugin checks, the costly ones only while it stands, and raises their alerts. */
export async function findingsOn(
  { plugins, bus }: PluginPorts,
  task: TaskState,
  scene: Scene,
  seat: number,
  move: Move,
  hasFailed = false,
): Promise<Finding[]> {
  const context = partContextOf(task, scene, seat, move);
  const checks = pluginChecksFor(scene, { move });

  async function run(use: Use, at: number): Promise<Finding> {
    const check = use.use;
    let result: Awaited<ReturnType<Plugins['check']>>;
    try {
      assertCurrent(plugins, scene);
      result = await plugins.check(use, context);
    } catch (error) {
      return filled(Finding, { check, faults: [String(error).slice(0, 500)], unavailable: true });
    }
    if (result.alert !== '' && !task.submitted.trial) {
      const turn = [task.round, seat, turnsOf(task, seat).length, task.reviews.length];
      await send(bus, topics.alerts, task.id, {
        id: [task.id, ...turn, at].join('/'),
        kind: 'security',
        taskId: task.id,
        scene: scene.name,
        check,
        message: result.alert,
      });
    }
    return filled(Finding, { check, ...result });
  }

  const findings = await Promise.all(
    checks.map(async (use, at) =>
      plugins.isCostly(use.use) ? filled(Finding, { check: use.use, skipped: true }) : run(use, at),
    ),
  );
  for (const [at, use] of checks.entries()) {
    if (hasFailed || findings.some(({ faults }) => faults.length > 0)) break;
    if (findings[at]?.skipped) findings[at] = await run(use, at);
  }
  return findings;
}

import { randomBytes } from 'node:crypto';
import { resultSchema, type Answer, type Result } from '@interlock/analyst';
import { present, turnsOf, type TaskState } from '@interlock/core';
import { submit } from '@interlock/tasks/intake';
import { taskJson, type TaskJson } from '@interlock/tasks/views/task-json';
import { readTask } from '@interlock/runner';
import { DATA } from '@interlock/scene';
import { openAnalyst } from '@interlock/engine/analyst';
import type { Lifetime } from '@interlock/base/lifetime';
import { joinPipeline } from '@interlock/engine/pipeline';
import { openTelemetry } from '@interlock/engine/telemetry';
import { tableStoreOf } from '@interlock/project/data';
import type { Asking } from './project.ts';

export interface Asked {
  /** Absent for a saved plan, which is no task. */
  readonly task?: TaskJson;
  readonly result?: Result | undefined;
  /** With all of the rows, and the files' contents. */
  readonly whole: () => Promise<Answer>;
  /** Why there is no result: what failed on the way. */
  readonly setbacks: readonly string[];
  readonly isKept: boolean;
}

export async function askModel(life: Lifetime, asking: Asking, question: string): Promise<Asked> {
  const { project, scene, data, isOwnData, isKept, nowMs } = asking;
  await openTelemetry(life, project.host, 'interlock-ask');
  const key = randomBytes(4).toString('hex');
  const id = `ask:${key}`;
  const trying = { only: scene.source.name, isOwn: (each: string): boolean => each === id };
  const pipeline = await joinPipeline(life, project, trying);
  await tableStoreOf(project, pipeline.store).publish(data.id);

  // It stands in for the fact, so that the scene, which a server may be running, stays as it is.
  const fixtureJson = isOwnData ? '' : JSON.stringify({ facts: { [DATA]: data } });
  await submit(pipeline, {
    id,
    key,
    scene: scene.source.name,
    input: { question },
    nowMs,
    fixtureJson,
  });
  life.every(500, async () => {
    const turns = turnsOf(await readTask(pipeline, id));
    if (turns.length > 0) project.host.progress(() => `Planning: turn ${turns.length}`);
  });

  const task = taskJson(present(await pipeline.outcomes.wait(id), 'an outcome'));
  const result = resultSchema.safeParse(task.result).data;
  return {
    task,
    result,
    isKept,
    setbacks: result ? [] : setbacksOf(await readTask(pipeline, id)),
    async whole() {
      return (await openAnalyst(life, project, pipeline.store)).answer(
        resultSchema.parse(result).plan,
      );
    },
  };
}

function setbacksOf(task: TaskState): string[] {
  const all = turnsOf(task).flatMap(({ verdict, tool }) => {
    const { error = tool?.error } = JSON.parse(
      tool?.resultJson.startsWith('{') ? tool.resultJson : '{}',
    ) as { error?: unknown };
    return typeof error === 'string' && error !== '' ? [error] : (verdict?.faults ?? []);
  });
  return [...new Set(all)];
}

import { isObject, KNOWLEDGE_SEARCH, own, parseObject, stepsOf, valuesAt } from '@interlock/scene';
import type { Action, Json, JsonObject, PartContext, Scene, Scope } from '@interlock/scene';
import { Standing, type Move } from '@interlock/wire';
import { follows } from './edition.ts';
import { partsOf } from './parts.ts';
import { present, turnsOf, type TaskState } from './state.ts';

/** What a scene's expressions see for one seat, once the facts are read. */
export function scopeOf(task: TaskState, seat = 1): Scope {
  const { factsJson, nowMs } = present(task.gathered, 'the facts');
  return {
    input: parseObject(task.submitted.inputJson),
    facts: parseObject(factsJson),
    tools: callsOf(task, seat),
    nowMs,
    isUnguarded: !follows(task, 'guardedTexts'),
  };
}

/** The same, with the seat's part if it has one. Without one, a scene with parts offers only the merge's actions. */
export function seatScopeOf(task: TaskState, scene: Scene, seat: number): Scope {
  const [scope, part] = [scopeOf(task, seat), partsOf(task, scene)[seat - 1]];
  return part === undefined ? scope : { ...scope, part };
}

export function actionOf(
  { actions }: Pick<Scene, 'actions'>,
  { action }: Pick<Move, 'action'>,
): Action {
  return present(actions.get(action), `the action "${action}" in its scene`);
}

export function withMove(
  scope: Scope,
  { argsJson, derivedJson }: Move,
): Scope & { args: JsonObject; derived: JsonObject } {
  return { ...scope, args: parseObject(argsJson), derived: parseObject(derivedJson) };
}

/** A call that failed is no call: it must not satisfy a check that asks for one. */
function callsOf(
  task: TaskState,
  seat: number,
): { name: string; args: JsonObject; result: Json }[] {
  return turnsOf(task, seat).flatMap(({ verdict, tool }) => {
    if (verdict?.move === undefined || tool?.error !== '') return [];
    return {
      name: verdict.move.action,
      args: parseObject(verdict.move.argsJson),
      result: JSON.parse(tool.resultJson) as Json,
    };
  });
}

function failuresOf(task: TaskState, seat: number): PartContext['failures'] {
  let after = 0;
  return turnsOf(task, seat).flatMap(({ verdict, tool }) => {
    if (tool?.error === '') after += 1;
    const reason = verdict?.standing === Standing.RETRY ? verdict.faults.join(' ') : tool?.error;
    return reason ? { after, reason } : [];
  });
}

/** What a library or plugin part is shown. */
export function partContextOf(
  task: TaskState,
  scene: Scene,
  seat: number,
  move: Move,
): PartContext {
  const {
    input,
    facts = {},
    args,
    derived,
    nowMs,
    part,
  } = withMove(seatScopeOf(task, scene, seat), move);
  const tools = callsOf(task, seat);
  const freeText = actionOf(scene, move).freeText.flatMap((path) =>
    textsIn(valuesAt(args, stepsOf(path))).map((text) => ({ path, text })),
  );
  const found = tools.flatMap(({ name, result }) => {
    const reads = scene.actions.get(name)?.reads;
    return reads && 'use' in reads && reads.use === KNOWLEDGE_SEARCH
      ? (result as { id: string; text: string }[])
      : [];
  });
  const passages = [...(task.retrieved?.passages ?? []), ...found].map(({ id, text }) => ({
    id,
    text,
  }));
  return {
    taskId: task.id,
    action: move.action,
    input,
    facts,
    args,
    derived,
    freeText,
    tools,
    failures: failuresOf(task, seat),
    passages,
    nowMs,
    ...(part !== undefined && { part }),
  };
}

function textsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return Array.isArray(value) || isObject(value) ? Object.values(value).flatMap(textsIn) : [];
}

/** What a labelled case puts in place of a fact or of a tool's result, if anything. */
export function fixtureOf(
  { submitted: { fixtureJson } }: TaskState,
  kind: 'facts' | 'tools',
  name: string,
): Json | undefined {
  return fixtureJson === '' ? undefined : own(own(parseObject(fixtureJson), kind), name);
}

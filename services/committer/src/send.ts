import {
  outcomeOf,
  partContextOf,
  present,
  SUBMITTED,
  type Next,
  type TaskState,
} from '@interlock/core';
import { append, nudge } from '@interlock/runner';
import type { Call, Order, PluginPorts, Receivers, Sent } from '@interlock/runner';
import { asText, parseObject, type Json, type JsonObject } from '@interlock/scene';
import { activeTraceparent, ATTR, inSpan, markFailed, type Opening } from '@interlock/telemetry';
import { Progress, type Submitted } from '@interlock/wire';

export interface SendPorts extends PluginPorts {
  readonly receivers: Receivers;
}

const DELIVERED: Sent = { kind: 'delivered', detail: '' };

/** The time tells this task from one of the same id in another project that calls the same receiver. */
export function idempotencyKeyOf({ id, submittedAtMs }: TaskState, { index }: Next): string {
  return `${id}/${index + 1}@${submittedAtMs}`;
}

/** One try at an outside effect. */
export function sendEffect(ports: SendPorts, task: TaskState, next: Next): Promise<Sent> {
  const { kind, target } = next.effect;
  const open = (): Opening => ({
    name: `effect ${kind} ${target}`,
    kind: kind === 'call' ? 'CLIENT' : 'INTERNAL',
    attributes: {
      [ATTR.effectKind]: kind,
      [ATTR.effectTarget]: target,
      [ATTR.effectTry]: next.tries + 1,
    },
  });
  return inSpan(open, async () => {
    const sent = await attempt(ports, task, next);
    if (sent.kind !== 'delivered')
      markFailed(sent.kind === 'again' ? 'EFFECT_UNDELIVERED' : 'EFFECT_REFUSED');
    return sent;
  });
}

async function attempt(ports: SendPorts, task: TaskState, next: Next): Promise<Sent> {
  const { kind, target, detailsJson } = next.effect;
  const [details, idempotencyKey] = [parseObject(detailsJson), idempotencyKeyOf(task, next)];
  if (kind === 'call') {
    const sending = ports.receivers.send(target, requestOf(task, next, details));
    // A wrong setting fails this effect, where a person sees it, and not the whole process.
    return sending.catch((error: unknown) => {
      if (error instanceof Error && 'code' in error && error.code === 'BAD_CONFIG')
        return { kind: 'refused', detail: error.message };
      throw error;
    });
  }
  if (kind === 'submit') return submitFurther(ports, task, next, JSON.stringify(details.input));

  const { move, seat, factsJson } = present(task.decision, 'a decision');
  const gathered =
    factsJson === ''
      ? task.gathered
      : { factsJson, nowMs: task.submitted.nowMs ?? ports.clock.nowMs() };
  const context = partContextOf(
    { ...task, gathered },
    await ports.catalog.of(task),
    seat,
    present(move, 'a move'),
  );
  try {
    await ports.plugins.effect({ use: target, with: details }, { ...context, idempotencyKey });
    return DELIVERED;
  } catch (error) {
    const isFinal = error instanceof Error && 'retryable' in error && error.retryable === false;
    return { kind: isFinal ? 'refused' : 'again', detail: String(error).slice(0, 500) };
  }
}

function requestOf(task: TaskState, next: Next, details: JsonObject): Call | Order {
  const idempotencyKey = idempotencyKeyOf(task, next);
  const { do: operation, with: params = {}, method = '', path = '', body } = details;
  const traceparent = activeTraceparent();
  if (operation === undefined)
    return { method: asText(method), path: asText(path), body, idempotencyKey, traceparent };

  // Those of an earlier series count too, and this try is claimed already.
  const tries = task.deliveries.filter(
    ({ effect, progress }) => effect === next.index && progress === Progress.SENDING,
  );
  return {
    operation: asText(operation),
    params,
    idempotencyKey,
    traceparent,
    isRepeat: tries.length > 1,
    isInDoubt: next.last?.progress === Progress.SENDING,
    result: JSON.parse(outcomeOf(task).resultJson || 'null') as Json,
  };
}

async function submitFurther(
  ports: SendPorts,
  task: TaskState,
  { index, effect }: Next,
  inputJson: string,
): Promise<Sent> {
  const [id, { key, depth, nowMs }] = [`${task.id}/${index + 1}`, task.submitted];
  const value = {
    key: `${key}/${index + 1}`,
    scene: effect.target,
    inputJson,
    nowMs,
    fixtureJson: '',
    depth: depth + 1,
    trial: false,
  };
  const further = await append(ports, { id, journal: [] }, [
    { step: SUBMITTED, body: { $case: 'submitted', value } },
  ]);
  const clash = clashWith(further, value);
  if (clash !== undefined)
    return { kind: 'refused', detail: `The task "${id}" already exists ${clash}.` };
  await nudge(ports.bus, 'router', id);
  return { kind: 'delivered', detail: `It started the task ${id}.` };
}

/** How a stored task differs from the one that an effect means to start. A repeated try finds its own. */
function clashWith({ submitted, routed }: TaskState, wanted: Submitted): string | undefined {
  if (submitted.trial) return 'as a trial';
  if (submitted.inputJson !== wanted.inputJson) return 'with other input';
  const scene = submitted.scene || routed?.scene;
  if (scene === wanted.scene) return undefined;
  return scene === undefined ? 'with no scene' : `in the scene "${scene}"`;
}

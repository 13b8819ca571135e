import { HANDOFF, own, type JsonObject, type Scene } from '@interlock/scene';
import { Standing, type Prompted } from '@interlock/wire';
import { assess, failing, type Assessment } from './assess.ts';
import { restore } from './hidden.ts';
import { extract } from './reading/extract.ts';
import { seatScopeOf } from './scope.ts';
import type { TaskState } from './state.ts';

const ANSWER_KEYS = ['reasoning', 'action', 'args', 'confidence'];

/** What a finished text proposes, once it is unwrapped, repaired and checked. */
export function read(
  task: TaskState,
  scene: Scene,
  seat: number,
  text: string,
  { hidden }: Prompted,
): Assessment {
  const extracted = extract(text, task);
  if ('fault' in extracted) return failing(Standing.RETRY, 'malformed', [extracted.fault]);

  const { object, repairs } = extracted;
  const action = own(object, 'action');
  // A retry could end in the fallback, which a model that asks for a person must never get.
  const isHandoff = typeof action === 'string' && action.toLowerCase() === HANDOFF;
  const faults = isHandoff ? [] : strayKeys(object);
  if (typeof action !== 'string')
    faults.unshift('The answer needs "action": the name of an action.');
  if (typeof action !== 'string' || faults.length > 0) {
    return { ...failing(Standing.RETRY, 'malformed', faults), repairs };
  }
  const scope = seatScopeOf(task, scene, seat);
  const verdict = assess(scene, scope, action, restore(own(object, 'args') ?? {}, hidden));
  return { ...verdict, repairs: [...repairs, ...verdict.repairs] };
}

function strayKeys(answer: JsonObject): string[] {
  return Object.keys(answer)
    .filter((key) => !ANSWER_KEYS.includes(key))
    .map((key) => `The answer has ${JSON.stringify(key)}. Arguments belong inside "args".`);
}

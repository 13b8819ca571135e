import { ExpressionError, isFromResults, type Action, type Scene } from '@interlock/scene';
import { runChecks } from './checks.ts';
import { scopeOf } from './scope.ts';
import type { TaskState } from './state.ts';
import { hold } from './hold.ts';
import { offersOf } from './offer.ts';
import { partsOf } from './parts.ts';
import type { Draft } from './steps.ts';
import { reject } from './settle.ts';

/** Stops a task whose facts already settle it, before any model is paid for. */
export function screen(task: TaskState, scene: Scene): Draft | undefined {
  const scope = scopeOf(task);
  try {
    const failure = runChecks(scene.checks, scope);
    if (failure !== undefined) {
      const stop = failure.onFail === 'reject' ? reject : hold;
      return stop(task, 'check_failed', failure.faults.join(' '));
    }
    // An error in `each` stops the task here, so that no later stage meets one.
    partsOf(task, scene);
    const offered = [...offersOf(scene, scope).values()].filter(
      ({ action }) => action.reads === undefined,
    );
    // `handoff` is always on offer.
    if (offered.length > 1 || [...scene.actions.values()].some(mayOpen)) return undefined;
    return hold(task, 'no_action_available', 'Every action has an empty list of choices.');
  } catch (error) {
    return hold(task, 'expression_error', ExpressionError.from(error).message);
  }
}

/** A tool's result may still add choices, and so put an action on offer. */
function mayOpen(action: Action): boolean {
  return (
    action.reads === undefined &&
    Object.keys(action.choices).some((path) => isFromResults(action, path))
  );
}

import { breakerOn, hold, offersOf, poolOf, seatScopeOf, stepsIn, turnsOf } from '@interlock/core';
import type { Draft, TaskState } from '@interlock/core';
import { ExpressionError, redactionFor, type Scene } from '@interlock/scene';
import { Answer, filled, Finish, Prompted, Recall } from '@interlock/wire';
import { measureFor, type Profile } from '@interlock/runner';
import { compose } from './prompt/compose.ts';

export interface Asking {
  readonly seat: number;
  readonly pool: string;
  readonly profile: Profile;
  readonly nonce: string;
}

/** A seat's next prompt, or the hold of a task that can have none. */
export function nextPrompt(task: TaskState, scene: Scene, asking: Asking): Draft {
  const { seat, pool, profile, nonce } = asking;
  const watching = breakerOn(scene, pool);
  if (watching !== undefined && watching.breaker === undefined) {
    const detail = 'It is not trained. Run `interlock breaker train`.';
    const answer = filled(Answer, { finish: Finish.UNWATCHED, detail });
    return recalledPrompt(task, asking, filled(Recall, { answer }));
  }

  const maxOutputTokens = scene.limits.outputTokens;
  const measure = measureFor(scene, seat, pool, profile);
  const budget = profile.contextTokens - maxOutputTokens;
  try {
    const offers = offersOf(scene, seatScopeOf(task, scene, seat));
    const redaction = redactionFor(scene.redact, profile.isLocal);
    const composed = compose(task, scene, offers, { budget, redaction, seat, measure });
    if (composed.estimatedTokens > budget) {
      const detail =
        `The prompt needs about ${composed.estimatedTokens} tokens without any knowledge, and "${pool}" ` +
        `has room for ${Math.max(0, budget)}: its context_tokens, less the scene's limits.output_tokens.`;
      if (scene.parts === undefined) return hold(task, 'input_too_large', detail);
      // The other parts go on, and the merge hears that this one did not fit.
      const answer = filled(Answer, { finish: Finish.OVERFLOW, detail });
      return recalledPrompt(task, asking, filled(Recall, { answer }));
    }
    return prompted(task, seat, {
      nonce,
      pool,
      maxOutputTokens,
      measure,
      settings: profile.settings,
      price: profile.price,
      recall: undefined,
      cacheKey: '',
      ...composed,
    });
  } catch (error) {
    return hold(task, 'expression_error', ExpressionError.from(error).message);
  }
}

/** A turn with no conversation, whose answer is known already. */
export function recalledPrompt(task: TaskState, asking: Asking, recall: Recall): Draft {
  const { seat, pool, nonce, profile } = asking;
  const { measure, settings } = profile;
  return prompted(task, seat, filled(Prompted, { nonce, pool, measure, settings, recall }));
}

export function mergePrompt(task: TaskState, scene: Scene, { seat, nonce }: Asking): Draft {
  const recall = filled(Recall, { answer: filled(Answer, {}), merges: true });
  return prompted(task, seat, filled(Prompted, { nonce, pool: poolOf(task, scene, seat), recall }));
}

function prompted(task: TaskState, seat: number, value: Prompted): Draft {
  return {
    step: stepsIn(task.round, seat).prompt(turnsOf(task, seat).length + 1),
    body: { $case: 'prompted', value },
  };
}

import { reasoningOf, type ModelConfig } from '@interlock/config';
import { FEW_RIVALS, MAX_RIVALS } from '../tokens.ts';
import type { Complaint } from './complaint.ts';

/**
 * What a chat completions server is asked about thinking and sampling, which depend on each other:
 * OpenAI takes a temperature, and gives probabilities, only while the model does not think.
 */
export class Effort {
  level: 'none' | 'low' | undefined;
  takesTemperature: boolean;
  rivals: number;
  /** It is known to be a reasoning model, so a refused temperature is no mistake of the user's. */
  #reasons: boolean;
  #mayTryNone: boolean;

  constructor(config: ModelConfig) {
    const { asks, thinks, takesTemperature } = reasoningOf(config);
    this.level = asks === 'off' ? 'none' : asks;
    this.takesTemperature = takesTemperature;
    this.#reasons = asks !== undefined || thinks;
    const isNone = asks === 'off' || config.params.reasoning_effort === 'none';
    this.rivals = isNone ? FEW_RIVALS : MAX_RIVALS;
    this.#mayTryNone = !this.#reasons && !('reasoning_effort' in config.params);
  }

  /** Each lesson is learned once, so that a server which refuses everything is soon reported. */
  learn(field: string, { words }: Complaint): void {
    if (field === 'top_logprobs') this.rivals = FEW_RIVALS;
    else if (field === 'reasoning_effort') {
      // A model that lists other efforts always thinks. Any other does not know the field.
      this.#reasons ||= /\bmedium\b/.test(words);
      this.level = undefined;
    } else if (field === 'temperature' && this.#reasons) this.takesTemperature = false;
    else if (this.#mayTryNone && /this model|reasoning/i.test(words)) {
      // A deployment or an alias hides the name of the reasoning model behind it.
      this.#mayTryNone = false;
      this.level = 'none';
    }
  }
}

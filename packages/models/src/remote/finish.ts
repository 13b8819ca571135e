import { Finish } from '@interlock/wire';
import { isSchema } from '../dialects/schema.ts';
import { parseOrUndefined } from './complaint.ts';

/** A gateway often passes on the word of the provider behind it, so every protocol takes them all. */
const REASONS: readonly (readonly [Finish, string])[] = [
  [Finish.STOP, 'stop eos eos_token end_turn stop_sequence complete completed'],
  [Finish.TRUNCATED, 'length max_tokens max_output_tokens'],
  [Finish.OVERFLOW, 'model_length model_context_window_exceeded'],
  [Finish.REFUSED, 'content_filter content_filtered refusal guardrail_intervened'],
  [Finish.REFUSED, 'safety recitation blocklist prohibited_content spii'],
];

const FINISHES = new Map(
  REASONS.flatMap(([finish, words]) => words.split(' ').map((word) => [word, finish] as const)),
);

/** Any other reason, such as `tool_use` or `schema_enforcement_failed`, leaves no usable answer. */
export function finishOf(reason: string): Finish {
  // Gemini adds its own reason after a colon.
  return FINISHES.get(reason.toLowerCase().replace(/:.*/s, '')) ?? Finish.FAILED;
}

/**
 * The reason for a reply that ended in good order and gave none. A gateway also ends that way when
 * the stream behind it broke, so only a whole JSON object counts as an answer. Empty if it was cut.
 */
export function impliedReason(text: string, outputTokens: number, cap: number): string {
  if (outputTokens >= cap) return 'length';
  const answer = (text.split('</think>').at(-1) ?? '').trim();
  const isFenced = answer.startsWith('```') && answer.endsWith('```');
  const json = isFenced ? answer.slice(3, -3).replace(/^\w*/, '') : answer;
  return isSchema(parseOrUndefined(json)) ? 'stop' : '';
}

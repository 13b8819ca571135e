// Stand-ins for hosted models that think, as their providers document them.
import { delta, events, fails } from './server.ts';

export const THOUGHT_TOKENS = 2_000;

const refuses = (param, message) => fails(400, { type: 'invalid_request_error', param, message });

/** `efforts` are those that the model takes. Without one, it thinks. */
export const gpt =
  (efforts, content = '{}') =>
  (response, { body }) => {
    const { reasoning_effort: effort = 'medium', max_completion_tokens: cap } = body;
    const thinks = effort !== 'none';
    const unsupported = (name) =>
      `Unsupported parameter: '${name}' is not supported with this model.`;
    if (!efforts.includes(effort)) {
      const listed = `Supported values are: '${efforts.join("', '")}'.`;
      return refuses('reasoning_effort', `${unsupported(effort)} ${listed}`)(response);
    }
    const refused = ['temperature', 'logprobs'].find((name) => thinks && name in body);
    if (refused) return refuses(refused, unsupported(refused))(response);
    if (body.top_logprobs > 5)
      return refuses('top_logprobs', 'It must be less than or equal to 5.')(response);

    const reasoning_tokens = thinks ? Math.min(cap, THOUGHT_TOKENS) : 0;
    const isStarved = reasoning_tokens === cap;
    const usage = {
      prompt_tokens: 50,
      completion_tokens: isStarved ? cap : reasoning_tokens + 10,
      completion_tokens_details: { reasoning_tokens },
    };
    const logprobs = body.logprobs && { content: [{ token: content, logprob: -0.1 }] };
    const said = { choices: [{ delta: { content }, logprobs, finish_reason: 'stop' }] };
    events(isStarved ? delta({}, 'length') : said, { choices: [], usage })(response);
  };

export const TAKES_NONE = ['none', 'low', 'medium', 'high'];
export const ALWAYS_THINKS = ['low', 'medium', 'high'];

export const claude =
  ({ canStop }) =>
  (response, { body }) => {
    const isOff = body.thinking?.type === 'disabled';
    if (isOff && !canStop)
      return refuses('', '"thinking.type.disabled" is not supported for this model.')(response);
    const isStarved = !isOff && body.max_tokens <= THOUGHT_TOKENS;
    const block = (content_block) => ({ type: 'content_block_start', content_block });
    events(
      ...(isOff ? [] : [block({ type: 'thinking', thinking: '' })]),
      ...(isStarved ? [] : [block({ type: 'text', text: '{}' })]),
      { type: 'message_delta', delta: { stop_reason: isStarved ? 'max_tokens' : 'end_turn' } },
    )(response);
  };

import { Finish } from '@interlock/wire';
import { bareEnding } from '../ending.ts';
import { misconfigured, ModelError } from '../model-error.ts';
import type { Ending } from '../provider.ts';
import type { Complaint } from './complaint.ts';

/** The server that complained, and what a person would change to reach it. */
export interface Server {
  /** Its name in a message. It holds no user, password or query. */
  readonly shown: string;
  /** Makes a server's words fit to show: one short line, with no secret that it may have echoed. */
  readonly quote: (words: string) => string;
  /** The fields that the user adds to each request. */
  readonly params: object;
  readonly ownFields?: readonly string[] | undefined;
  readonly fixes: Readonly<Record<'key' | 'model' | 'address' | 'redirect', string>>;
}

const QUOTA =
  /insufficient_quota|spend(ing)?[_ ]limit|credit[_ ]balance|usage limits?|billing_(error|hard_limit|not_active)/i;
const OVERFLOW =
  /context[_ ](length|size|window)|prompt is too long|input is too long|input token count|maximum model length|request[_ ]too[_ ]large/i;
/** llama.cpp's words when calls that each fit fill its shared context together. */
const CACHE_FULL = /context size has been exceeded/i;
const FILTERED = /content_filter|content_policy|content management policy|invalid_prompt|flagged/i;
const BAD_KEY =
  /api[_ ]key[_ ](not valid|invalid|expired)|(invalid|incorrect|valid)[_ ]api[_ ]key/i;
const BAD_MODEL =
  /model_not_found|(invalid|unknown|unexpected) model|\bmodel\b[^\n]{0,120}(not found|does not exist)/i;
const UNSUPPORTED =
  /unsupported|not support|unknown|unrecognized|unexpected|not enabled|not permitted|not allowed|extra_forbidden|deprecated|unavailable|invalid|must be|less than or equal|cannot be (disabled|turned off)|only (supported|available)|too large|maximum allowed/i;
const BAD_SCHEMA = /invalid (json )?schema|schema is too|grammar|schema conversion|\.schema\b/i;

/** What llama.cpp, Ollama and vLLM say, with any status, of a schema that they cannot compile. */
const BAD_GRAMMAR =
  /invalid json schema|schema conversion|(parse|compile|initialize|transform|create)[^.]{0,30}(grammar|sampl(er|ing context))|grammar error|xgrammar|llguidance|vocabulary required for format|unimplemented keys/i;

const SET_NO_SCHEMA = 'Set `schema_dialect: none`.';
const LOWER_CAP = "Lower the scene's limits.output_tokens, or set max_tokens under params.";
const MEASURE_OTHERWISE = 'Set `confidence: agreement` or `confidence: stated`.';
const FIX_BY_FIELD: Readonly<Record<string, string>> = {
  temperature: 'Set `temperature: null`.',
  logprobs: MEASURE_OTHERWISE,
  top_logprobs: `${MEASURE_OTHERWISE} If it takes fewer than 5, set top_logprobs under params.`,
  reasoning_effort: 'Set it under params, to an effort that the model takes or to null.',
  max_completion_tokens: LOWER_CAP,
  max_tokens: LOWER_CAP,
  stream_options: 'Set `stream_options: null` under params.',
  response_format: SET_NO_SCHEMA,
  output_config: SET_NO_SCHEMA,
  stream: 'Set `stream: false` under params.',
};

/** The field of our request that the server will not take, whatever the prompt. */
export function refusedField(complaint: Complaint, server: Server): string | undefined {
  const { status, words, codes, param } = complaint;
  const said = `${codes} ${words}`;
  // OpenAI refuses them for some models as it would a key.
  if (status === 403 && /\blogprobs\b/.test(words)) return 'logprobs';
  if (status !== 400 && status !== 422) return undefined;
  if (OVERFLOW.test(said) || refusesSchema(complaint) || QUOTA.test(said)) return undefined;
  const fields = [
    ...Object.keys({ ...server.params, ...FIX_BY_FIELD }),
    ...(server.ownFields ?? []),
  ];
  const named = fields.find((field) => field === param.split('.')[0]);
  if (named !== undefined || param.startsWith('messages')) return named;
  // Nearly every 400 has the type `invalid_request_error`, so that tells nothing.
  if (!UNSUPPORTED.test(said.replace('invalid_request_error', ''))) return undefined;
  return words
    .replace('Logprobs', 'logprobs')
    .replace(/reasoning[ .]effort/i, 'reasoning_effort')
    .split(/\W+/)
    .find((word) => fields.includes(word));
}

export function refusesSchema({ status, words }: Complaint): boolean {
  return BAD_GRAMMAR.test(words) || ((status === 400 || status === 422) && BAD_SCHEMA.test(words));
}

/** Whether a lower cap on output tokens may get the same prompt answered. */
export function refusesCap(complaint: Complaint, server: Server): boolean {
  const { codes, words } = complaint;
  const said = `${codes} ${words}`;
  if (OVERFLOW.test(said)) return !CACHE_FULL.test(said);
  const isCap = /^max_(completion_)?tokens$/.test(refusedField(complaint, server) ?? '');
  return isCap && /\d{3}/.test(words);
}

/**
 * Sorts a server's error into this prompt's own ending, a fault to wait out, or one for a person.
 * `hasServed` means that these settings have had an answer, so that they are not what is wrong.
 */
export function diagnose(
  complaint: Complaint,
  server: Server,
  hasServed: boolean,
): Ending | ModelError {
  const { status, words, codes, retryAfterMs } = complaint;
  const said = `${codes} ${words}`;
  const quoted = server.quote(words).replace(/\.$/, '');
  const cause = `${server.shown} answered ${status}${quoted && `: ${quoted}`}.`;
  const fixBy = (fix: string): ModelError => misconfigured(`${cause} ${fix}`);
  const { fixes } = server;

  if (status === 402 || (status < 500 && QUOTA.test(said))) {
    const message = `Its quota is spent: add credit or raise the limit. ${cause}`;
    return new ModelError('MODEL_QUOTA_SPENT', message, { retryAfterMs });
  }
  if (status === 401) return fixBy(fixes.key);
  if (status === 413 || (OVERFLOW.test(said) && !CACHE_FULL.test(said)))
    return bareEnding(Finish.OVERFLOW, cause);
  if (status === 429) return new ModelError('MODEL_RATE_LIMITED', cause, { retryAfterMs });
  if (refusesSchema(complaint))
    return bareEnding(Finish.FAILED, `${cause} Another schema_dialect may suit this server.`);
  if (status >= 500 || [408, 409, 425].includes(status)) {
    return new ModelError('MODEL_OVERLOADED', cause, { retryAfterMs });
  }
  if (FILTERED.test(said)) return bareEnding(Finish.REFUSED, cause);
  if (BAD_KEY.test(said)) return fixBy(fixes.key);
  if (BAD_MODEL.test(said) || (status === 404 && /\bmodel\b/i.test(said)))
    return fixBy(fixes.model);

  const field = refusedField(complaint, server);
  if (field !== undefined) {
    const fix = field in server.params ? 'Change or remove it under params.' : FIX_BY_FIELD[field];
    return fixBy(`It does not take ${field} as sent. ${fix ?? ''}`);
  }
  if (status === 400 || status === 422) return bareEnding(Finish.FAILED, cause);
  // A gateway gives these while it restarts, and a firewall does for one prompt's text.
  if (hasServed) return new ModelError('MODEL_OVERLOADED', cause, { retryAfterMs });
  if (status === 403) return fixBy(`${fixes.key} The key must be allowed to use this model.`);
  return fixBy(status < 400 ? fixes.redirect : fixes.address);
}

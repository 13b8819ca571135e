import { Finish } from '@interlock/wire';
import { z } from 'zod';
import { bareEnding } from '../ending.ts';
import { misconfigured, ModelError } from '../model-error.ts';
import type { Ending } from '../provider.ts';
import { readComplaint } from '../remote/complaint.ts';
import { diagnose, type Server } from '../remote/diagnose.ts';

const maybe = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

/** The fields of the SDK's `APICallError`. Any other error has some of them, or none. */
const thrown = z.object({
  name: maybe(z.string()),
  message: maybe(z.string()),
  statusCode: maybe(z.number()),
  responseHeaders: maybe(z.record(z.string(), z.string())),
  responseBody: maybe(z.string()),
  isRetryable: maybe(z.boolean()),
  cause: maybe(z.object({ code: z.string() })),
});

/** The SDK throws these before it sends anything, and would for any prompt. */
const SET_UP_WRONG = /^AI_(LoadAPIKey|LoadSetting|NoSuchModel|InvalidArgument)Error$|^GatewayAuth/;
const NOT_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

/** Sorts what a model object threw into this prompt's own ending, a fault to wait out, or one for a person. */
export function outcomeOf(error: unknown, server: Server, hasServed: boolean): Ending | ModelError {
  const fields = thrown.safeParse(error).data ?? {};
  const { name = '', message = String(error), statusCode, isRetryable, cause } = fields;
  // `fetch` quotes the header that it cannot send.
  if (/invalid header value/.test(message))
    return misconfigured(
      `${server.shown} has a key or header with a line break. ${server.fixes.key}`,
    );
  const words = `${server.shown} failed: ${server.quote(message)}`;
  if (SET_UP_WRONG.test(name)) return misconfigured(words);

  const hasStatus = statusCode !== undefined && statusCode >= 300;
  // Inside a stream, a provider may pass on its server's error as plain data.
  if (hasStatus || !(error instanceof Error)) {
    const body = fields.responseBody || JSON.stringify({ error: hasStatus ? { message } : error });
    const complaint = readComplaint(body, statusCode, fields.responseHeaders ?? {});
    // Only the object knows its key, so words that may echo it cannot be cleaned.
    const isAboutKey = complaint.status === 401 || /api.?key|bearer/i.test(complaint.words);
    const outcome = diagnose(
      complaint,
      isAboutKey ? { ...server, quote: () => '' } : server,
      hasServed,
    );
    if (!(outcome instanceof ModelError)) return outcome;
    const isFinal = isRetryable === false && outcome.code === 'MODEL_OVERLOADED';
    return isFinal ? bareEnding(Finish.FAILED, outcome.message) : outcome;
  }
  // A connection that breaks in mid-stream comes as the error of `fetch`, with its code in `cause`.
  if (!(isRetryable ?? cause !== undefined)) return bareEnding(Finish.FAILED, words);
  const blameless = NOT_CONNECTED.test(cause?.code ?? '');
  return new ModelError('MODEL_UNREACHABLE', words, { blameless });
}

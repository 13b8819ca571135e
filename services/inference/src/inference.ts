import { consume, processSpan, reasonOf, send, type Bus, type Clock } from '@interlock/bus';
import { NO_USAGE, type Pool } from '@interlock/models';
import { inSpan } from '@interlock/telemetry';
import { Answer, filled, Finish, topics, type Prompt } from '@interlock/wire';

/** The model zone is given no store, no vectors, no connection and no scene. */
export interface InferencePorts {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly pool: Pick<Pool, 'answer'>;
}

export function startInference(
  ports: InferencePorts,
  name: string,
  concurrency: number,
): Promise<void> {
  const callsByNonce = new Map<string, Promise<void>>();

  async function call({ taskId, nonce, expiresAtMs, ...request }: Prompt): Promise<void> {
    let lost = NO_USAGE;
    const answer = await ports.pool.answer(request, {
      expiresAtMs,
      onExpired: (usage) => (lost = usage),
    });
    const proposal = { taskId, nonce, answer };
    if (answer !== undefined) return send(ports.bus, topics.proposals(name), taskId, proposal);

    if (lost.inputTokens + lost.outputTokens === 0) return;
    const detail = 'The prompt expired before its answer was whole.';
    const unanswered = filled(Answer, { ...lost, finish: Finish.FAILED, detail });
    return send(ports.bus, topics.proposals(name), taskId, { ...proposal, unanswered });
  }

  /** A prompt that arrives twice at once is paid for once. */
  function callOnce(prompt: Prompt): Promise<void> {
    const { nonce } = prompt;
    const pending =
      callsByNonce.get(nonce) ?? call(prompt).finally(() => callsByNonce.delete(nonce));
    callsByNonce.set(nonce, pending);
    return pending;
  }

  const topic = topics.prompts(name);
  return consume(ports, {
    topic,
    concurrency,
    handle: (prompt, envelope) =>
      inSpan(
        () => processSpan(ports.bus, topic.name, envelope, prompt.taskId),
        () => callOnce(prompt),
      ),
    // A pool may write nowhere else, so the validator parks it.
    park({ key, value, position = '' }, error, prompt) {
      const { taskId, nonce } = prompt ?? { taskId: key, nonce: '' };
      const givenUp = { prompt: value, position, reason: reasonOf(error) };
      return send(ports.bus, topics.proposals(name), taskId, {
        taskId,
        nonce,
        answer: undefined,
        givenUp,
      });
    },
  });
}

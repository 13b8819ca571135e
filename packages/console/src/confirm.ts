import { InterlockError } from '@interlock/sdk';
import { dismiss, toast } from './ui/toast.tsx';

/** A call that changes something, and the way to learn its fate without its reply. */
export interface Change<Result, Seen> {
  /** What it is about, as the person is told. */
  readonly topic: string;
  readonly send: () => Promise<Result | 'undecided'>;
  readonly read: () => Promise<Seen>;
  /** Throws if what was read shows a refusal. */
  readonly judge: (seen: Seen) => Result | 'absent' | 'undecided';
}

/** The gateway neither took it, as far as can be seen, nor refused it. */
export class UnconfirmedError extends Error {
  override readonly name = 'UnconfirmedError';
}

/** For a change to be known by. `randomUUID` is missing from a page on plain http. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('-');

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4_000;
/** About ten minutes, after which the committer gives a ruling up. */
const MAX_LOOKS = 150;

/** A fault on the way, or one that a repeat by the browser or a proxy can cause, is no refusal. */
const leavesDoubt = (error: unknown): boolean =>
  error instanceof InterlockError &&
  ((error.status ?? 500) >= 500 || error.code === 'BAD_RESPONSE' || error.code === 'NOT_PARKED');

/** Sends a change. With no reply, it looks up what became of it, and never guesses. */
export async function confirmed<Result, Seen>(change: Change<Result, Seen>): Promise<Result> {
  try {
    for (let isRepeat = false; ; isRepeat = true) {
      const answer = await change.send().catch((error: unknown) => {
        if (leavesDoubt(error)) return 'undecided' as const;
        throw error;
      });
      if (answer !== 'undecided') return answer;

      const { topic } = change;
      toast(`${topic}: No answer yet. Looking up what became of it…`, 'warning', {
        topic,
        stays: true,
      });
      const { found, isPrompt } = await lookUp(change);
      if (found !== 'absent') return found;
      // After an outage the person may have changed their mind, so only they send it again.
      if (isRepeat || !isPrompt)
        throw new UnconfirmedError(
          'It has not reached the gateway so far. It is safe to send it again.',
        );
    }
  } finally {
    dismiss(change.topic);
  }
}

async function lookUp<Result, Seen>({
  read,
  judge,
}: Change<Result, Seen>): Promise<{ found: Result | 'absent'; isPrompt: boolean }> {
  for (let looks = 0; looks < MAX_LOOKS; looks += 1) {
    const seen = await read().then(
      (value) => ({ value }),
      () => undefined,
    );
    const found = seen === undefined ? 'undecided' : judge(seen.value);
    if (found !== 'undecided') return { found, isPrompt: looks === 0 };
    const pauseMs = Math.min(FIRST_PAUSE_MS * 2 ** looks, LONGEST_PAUSE_MS);
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  throw new UnconfirmedError('It is not known whether it was taken. The task’s story will tell.');
}

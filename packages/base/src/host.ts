import type { Lifetime } from './lifetime.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Notice {
  readonly text: string;
  /** What a log gets instead, where the text has a provider's words: they may quote a prompt. */
  readonly logged?: string;
  /** A progress line replaces the one before it. */
  readonly kind: 'progress' | 'info' | 'warning';
}

export type Notify = (notice: Notice) => void;

/** All that Interlock takes from the program that it runs in: the command, or a user's own. */
export interface Host {
  /** What each `${NAME}` in the settings stands for. */
  readonly env: Environment;
  readonly notify: Notify;
  readonly say: (text: string) => void;
  readonly warn: (text: string) => void;
  /** It may be called for every task, so the text is made only if it is to be shown. */
  readonly progress: (text: () => string) => void;
  /** Resolves when the user asks for long work to stop. */
  readonly untilStopped: (life: Lifetime) => Promise<undefined>;
}

/** A host with no terminal and no signals. By default it has no environment, and tells nobody anything. */
export function quietHost(env: Environment = {}, notify: Notify = () => undefined): Host {
  return {
    env,
    notify,
    say: (text) => notify({ kind: 'info', text }),
    warn: (text) => notify({ kind: 'warning', text }),
    progress: () => undefined,
    untilStopped: () => new Promise(() => undefined),
  };
}

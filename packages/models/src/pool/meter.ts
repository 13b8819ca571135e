import type { Counts, ModelRequest, Usage } from '../provider.ts';

/** Near the average of common tokenizers, for Latin text and for three-byte scripts alike. */
const BYTES_PER_TOKEN = 4;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

export const sumOf = (...usages: readonly Usage[]): Usage => ({
  inputTokens: usages.reduce((sum, each) => sum + each.inputTokens, 0),
  outputTokens: usages.reduce((sum, each) => sum + each.outputTokens, 0),
});

/** One try, as far as it got. */
interface Reading {
  wasSent: boolean;
  inputTokens?: number | undefined;
  outputTokens?: number | undefined;
  /** Of what the model wrote after the server last counted. */
  uncountedBytes: number;
}

/** Adds up what a server took for one prompt, over all its tries. What it never said is estimated. */
export class Meter {
  readonly #request: ModelRequest;
  #earlier = NO_USAGE;
  #open: Reading = { wasSent: false, uncountedBytes: 0 };

  constructor(request: ModelRequest) {
    this.#request = request;
  }

  sent(): void {
    this.#open.wasSent = true;
  }

  wrote(text: string): void {
    this.#open.uncountedBytes += Buffer.byteLength(text);
  }

  /** Takes the counts that the server has given so far for this try. */
  counted({ inputTokens, outputTokens }: Counts): void {
    const open = this.#open;
    open.inputTokens = inputTokens ?? open.inputTokens;
    if (outputTokens === undefined || outputTokens === open.outputTokens) return;
    open.outputTokens = outputTokens;
    open.uncountedBytes = 0;
  }

  /** Ends a try. `wasStopped` means that we hung up on it; `said` is what its ending reports. */
  endTry(wasStopped: boolean, said: Usage = NO_USAGE): void {
    const seen = this.#seen(wasStopped);
    this.#earlier = sumOf(this.#earlier, {
      inputTokens: said.inputTokens || seen.inputTokens,
      outputTokens: said.outputTokens || seen.outputTokens,
    });
    this.#open = { wasSent: false, uncountedBytes: 0 };
  }

  /** A try that is still under way counts as if it were stopped now. */
  get total(): Usage {
    return sumOf(this.#earlier, this.#seen(true));
  }

  #seen(wasStopped: boolean): Usage {
    const { wasSent, inputTokens, outputTokens, uncountedBytes } = this.#open;
    // A server that fails before it writes charges nothing. One that we hang up on has read the prompt.
    const wasRead = uncountedBytes > 0 || outputTokens !== undefined || (wasSent && wasStopped);
    return {
      inputTokens: inputTokens ?? (wasRead ? this.#estimatedInput() : 0),
      outputTokens: (outputTokens ?? 0) + Math.ceil(uncountedBytes / BYTES_PER_TOKEN),
    };
  }

  #estimatedInput(): number {
    const bytes = this.#request.messages.reduce(
      (sum, { text }) => sum + Buffer.byteLength(text),
      0,
    );
    return Math.ceil(bytes / BYTES_PER_TOKEN);
  }
}

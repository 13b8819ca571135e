import type { Listing } from '@interlock/review';
import type { Reply } from '../http/client.ts';
import type { Ask } from './ask.ts';
import type { Posting } from './post/posting.ts';
import type { PullAddress, WholePull } from './pull.ts';

export interface Reading {
  /** Tries again after a fault that may pass, and throws only a `Refusal`. */
  readonly patiently: Ask;
  readonly closed: AbortSignal;
}

/** All in which one forge differs from another. The rest of this folder serves them all. */
export interface Forge {
  /** Takes the address of the API, or of the forge's web pages. */
  apiUrl(given: URL): URL;
  /** Of a form-encoded webhook, whether the signature covers the JSON within it, and not the form. */
  readonly signsInnerJson: boolean;
  /** Where a title marks a draft, an edit can make it ready. */
  isDraftTitle(title: string): boolean;
  /** The query that lists pull requests by their last change, newest first. */
  readonly recentFirst: string;
  /** Below a repository's path: where its files are, and a commit's .tar.gz. */
  readonly filesPath: string;
  archivePath(head: string): string;
  /** Whether the reply to a read of a file describes something else, such as a folder. */
  isNoFile(reply: Reply): boolean;
  listChange(api: Reading, address: PullAddress, pull: WholePull): Promise<Listing>;
  readonly hasCheckRuns: boolean;
  /** Gives what the journal says. */
  postReview(posting: Posting): Promise<string>;
}

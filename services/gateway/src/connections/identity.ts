import { createHash } from 'node:crypto';
import { fold } from '@interlock/core';
import type { Ports } from '@interlock/runner';
import { canonicalJson, parseObject } from '@interlock/scene';
import type { Cell } from '@interlock/store';
import { IntakeError, type Submission } from '@interlock/tasks/intake';

/** The task that an identity stands for, and the inputs that its events have brought. */
interface Claim {
  readonly id: string;
  readonly key: string;
  readonly digests: readonly string[];
}

/** Twice as long as any inbox looks back. */
const KEPT_MS = 14 * 86_400_000;
const MAX_DIGESTS = 8;

const hashFor = (inputJson: string): string =>
  createHash('sha256')
    .update(canonicalJson(parseObject(inputJson)))
    .digest('base64url')
    .slice(0, 22);

const cellOf = (identity: string): Cell<Claim | null> => ({
  name: `event ${identity}`,
  empty: null,
});

/** The id of the stored task that an identity stands for. */
export async function taskOf({ store }: Ports, identity: string): Promise<string | undefined> {
  const claim = await store.cells.read(cellOf(identity));
  return claim !== null && (await store.journals.read(claim.id)).length > 0 ? claim.id : undefined;
}

/**
 * Submits under the id that the identity's first event was given, and gives that id. The claim
 * comes first, and every event submits, so a crash between the two loses nothing.
 */
export async function submitOnce(
  { store, clock }: Ports,
  identity: string,
  task: Submission,
  admit: (task: Submission) => Promise<unknown>,
): Promise<string> {
  const cell = cellOf(identity);
  const digest = hashFor(JSON.stringify({ input: task.input }));
  const options = { expiresAtMs: clock.nowMs() + KEPT_MS };
  const mine: Claim = { id: task.id, key: task.key, digests: [] };
  const join = (claim: Claim): Claim => ({
    ...claim,
    digests: [...new Set([...claim.digests, digest])].slice(0, MAX_DIGESTS),
  });
  const { id, key } = (await store.cells.update(cell, (it) => join(it ?? mine), options)) ?? mine;

  try {
    await admit({ ...task, id, key });
  } catch (error) {
    if (!(error instanceof IntakeError)) throw error;
    const entries = await store.journals.read(id);
    if (entries.length > 0) {
      const stored = hashFor(`{"input":${fold(id, entries).submitted.inputJson || 'null'}}`);
      if ((await store.cells.read(cell))?.digests.includes(stored)) return id;
    }
    // The id is unusable or another event's, so a fixed rule must be free to choose a new one.
    await store.cells.update(cell, (it) => (it?.id === id ? null : it), options);
    throw error;
  }
  return id;
}

import { DataError, resultOf, resultSchema, StepError, type Analyst } from '@interlock/analyst';
import { fold, outcomeOf } from '@interlock/core';
import type { Audit } from '@interlock/tasks/replay/audit';
import { canonicalJson, parseObject } from '@interlock/scene';
import type { Entry } from '@interlock/wire';

/** Replay takes a table as recorded, like any check's finding. This also recomputes it from its plan. */
export async function recomputed(
  audit: Audit | undefined,
  analystOf: () => Promise<Analyst>,
): Promise<Audit | undefined> {
  // Most journals have no result, and need not be folded again to show it.
  if (audit?.result !== 'ok' || !audit.journal.some(hasResult)) return audit;
  const { id, journal } = audit;
  const { resultJson } = outcomeOf(fold(id, journal));
  const recorded =
    resultJson === '' ? undefined : resultSchema.safeParse(parseObject(resultJson)).data;
  if (recorded === undefined) return audit;

  const failed = (detail: string): Audit => ({
    id,
    result: 'failed',
    mismatch: { step: 'result', detail },
  });
  try {
    const again = resultOf(recorded.plan, await (await analystOf()).answer(recorded.plan));
    const other = recorded.files.find(
      ({ name, sha256 }) => again.files.find((each) => each.name === name)?.sha256 !== sha256,
    );
    if (other !== undefined) return failed(`The plan now gives other bytes for ${other.name}.`);
    const isSame =
      canonicalJson([again.columns, again.rows, again.missing]) ===
      canonicalJson([recorded.columns, recorded.rows, recorded.missing]);
    return isSame ? audit : failed('The plan now gives another table.');
  } catch (error) {
    if (error instanceof StepError || error instanceof DataError)
      return failed(`The plan no longer runs. ${error.message}`);
    throw error;
  }
}

function hasResult({ body }: Entry): boolean {
  const isFinding = body?.$case === 'judged' || body?.$case === 'rechecked';
  return isFinding && body.value.findings.some(({ resultJson }) => resultJson !== '');
}

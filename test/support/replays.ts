import { auditor, idsIn } from '../../packages/tasks/src/replay/audit.ts';

/** Every task of a store, as `interlock replay` finds it. */
export async function auditsOf(store) {
  const [audit, audits] = [auditor(store), []];
  for await (const id of idsIn(store)) audits.push(await audit(id));
  return audits;
}

/** Promise 7, in the form that `brokenPromises` gives. */
export async function brokenReplays(store) {
  return (await auditsOf(store))
    .filter(({ result }) => result === 'failed')
    .map(({ id, mismatch }) => ({
      promise: 7,
      what: `${id} ${mismatch.step}: ${mismatch.detail}`,
    }));
}

import { count } from '@interlock/base/words';
import type { Test } from '@interlock/engine/doctor/probe';

const LABELS = { ok: 'ok', warning: 'warning', failed: 'FAILED' } as const;

export const hasPassed = (tests: readonly Test[]): boolean =>
  tests.every(({ status }) => status !== 'failed');

export function reportOf(tests: readonly Test[]): string {
  const width = Math.max(0, ...tests.map(({ name }) => name.length));
  const lines = tests.map(
    ({ name, status, detail }) => `${LABELS[status].padEnd(7)}  ${name.padEnd(width)}  ${detail}`,
  );
  const that = (wanted: Test['status']): number =>
    tests.filter(({ status }) => status === wanted).length;
  const totals = `${that('ok')} passed, ${that('failed')} failed, ${count(that('warning'), 'warning')}.`;
  return [...lines, totals].join('\n');
}

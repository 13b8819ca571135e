import { fold, type TaskState } from '@interlock/core';
import { against, type Changed, type Lack } from '@interlock/lab';
import { count } from '@interlock/base/words';
import { jsonOf, RULINGS, textOf } from './comparison.ts';
import type { Report } from './report.ts';

const LACKS: Record<Lack, string> = {
  route: 'would be routed anew',
  fact: 'a fact was never read',
  model: 'a model was never asked, or has changed',
  retry: 'the answer would go back to the model',
  tool: "a tool's result was never recorded",
  finding: 'a library or plugin check never ran',
  confidence: 'no confidence was asked for',
  prompt: 'the prompt would differ',
  circumstance: 'more than the rules ended it',
};

/** A count for each heading, and under it one for each note. */
type Tally = Map<string, { total: number; notes: Map<string, number> }>;

function note(tally: Tally, heading: string, words: string | undefined): void {
  const { total, notes } = tally.get(heading) ?? { total: 0, notes: new Map<string, number>() };
  if (words !== undefined) notes.set(words, (notes.get(words) ?? 0) + 1);
  tally.set(heading, { total: total + 1, notes });
}

export function againstReport(changed: Changed): Report {
  const compare = against(changed);
  const changes: Tally = new Map();
  const gaps: Tally = new Map();
  const totals = { same: 0, changed: 0, unjudged: 0, running: 0 };
  const borrowers = new Set<string>();

  return {
    add({ id, journal, archive }) {
      const task = fold(id, journal);
      if (task.decision === undefined && task.reviews.length === 0) {
        totals.running += 1;
        return { json: { id, result: 'running' } };
      }
      const comparison = compare(archive, task);
      const { gap, change, ruled, borrowsThresholds } = comparison;
      const result = gap ? 'unjudged' : change === undefined ? 'same' : 'changed';
      totals[result] += 1;
      if (borrowsThresholds === true) borrowers.add(sceneOf(task) ?? '');
      if (gap) note(gaps, LACKS[gap.lack], change && 'with the same answers, the rules change');
      else if (change !== undefined)
        note(changes, headingOf(change), ruled && RULINGS[ruled.ruling]);
      const json = { id, scene: sceneOf(task), result, ...jsonOf(comparison) };
      return { json, text: result === 'same' ? undefined : textOf(id, comparison) };
    },
    summary: () => [
      `${count(totals.same + totals.changed + totals.unjudged, 'task')}: ${number(totals.same)} the same, ${number(totals.changed)} changed, ${number(totals.unjudged)} that cannot be judged.`,
      ...linesOf('Changed', changes),
      ...linesOf('Cannot be judged', gaps),
      ...(totals.running > 0 ? [`Left out ${count(totals.running, 'running task')}.`] : []),
      ...[...borrowers].map(
        (name) =>
          `"${name}" was judged with its recorded thresholds. Calibrate it again, or only its low actions will commit by themselves.`,
      ),
    ],
  };
}

const sceneOf = ({ routed }: TaskState): string | null => routed?.scene ?? null;
const number = (n: number): string => n.toLocaleString('en');

const headingOf = (change: string): string =>
  change.includes('_to_')
    ? change.replace('_to_', ' -> ')
    : `other ${change.replace('decided_by', 'decider')}`;

function linesOf(title: string, tally: Tally): string[] {
  const rows = [...tally].sort(([, a], [, b]) => b.total - a.total);
  const width = number(rows[0]?.[1].total ?? 0).length;
  const lines = rows.map(([heading, { total, notes }]) => {
    const aside = [...notes].map(([words, n]) => `${words} ${number(n)}`).join(', ');
    return `  ${number(total).padStart(width)}  ${heading}${aside && ` (${aside})`}`;
  });
  return lines.length === 0 ? [] : [`${title}:`, ...lines];
}

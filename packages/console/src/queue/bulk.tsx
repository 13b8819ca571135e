import type { Task, TaskRow } from '@interlock/sdk';
import { useMutation } from '@tanstack/react-query';
import { use, useState, type ReactNode } from 'react';
import { queries } from '../api.ts';
import { UnconfirmedError } from '../confirm.ts';
import { outcomeOf, toneOf } from '../review/outcome.ts';
import { failureOf } from '../review/ruling.ts';
import { sendWord } from '../review/send.ts';
import { UserContext } from '../session/session.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useIsMounted } from '../ui/mounted.ts';
import { toast } from '../ui/toast.tsx';
import { label } from '../words.ts';
import { BulkLine } from './bulk-line.tsx';
import { bulkLabel } from './forecast.ts';

interface BulkProps {
  readonly rows: readonly TaskRow[];
  /** Opened by its shortcut. Otherwise the key that opened it, pressed twice, would confirm it. */
  readonly isByKey: boolean;
  readonly onClose: () => void;
}

type Result = Task | Error;

const approve = ({ id, revision }: TaskRow, me: string): Promise<Result> =>
  sendWord(id, { ruling: 'approve', revision: revision ?? undefined }, me).catch(
    (error: unknown) => (error instanceof Error ? error : new Error(String(error))),
  );

/** Above the list, since a rare reason may be far down it. */
function reasonsOf(rows: readonly TaskRow[]): string {
  const counts = new Map<string, number>();
  for (const { reason } of rows) counts.set(reason ?? '', (counts.get(reason ?? '') ?? 0) + 1);
  return [...counts].map(([reason, n]) => `${label(reason)}: ${n}`).join(' · ');
}

/** Only a commit counts as approved. */
function summaryOf(results: readonly Result[]): string {
  const countOf = (isIt: (result: Result) => boolean): number => results.filter(isIt).length;
  const having = (status: Task['status']): number =>
    countOf((result) => !(result instanceof Error) && result.status === status);
  const [approved, waiting] = [having('committed'), having('review')];
  const unconfirmed = countOf((result) => result instanceof UnconfirmedError);
  const parts = [
    `${approved} approved`,
    waiting > 0 && `${waiting} waiting for another person`,
    unconfirmed > 0 && `${unconfirmed} not confirmed`,
    `${results.length - approved - waiting - unconfirmed} refused`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

/** Each is its own ruling, checked by itself, in the queue's order. Closing stops the rest. */
export function BulkApproval({ rows, isByKey, onClose }: BulkProps): ReactNode {
  const { name } = use(UserContext);
  const [results, setResults] = useState<readonly Result[]>([]);
  const isOpen = useIsMounted();
  const run = useMutation({
    async mutationFn() {
      for (const row of rows) {
        const result = await approve(row, name);
        if (!isOpen()) {
          tell(row.id, result);
          break;
        }
        setResults((earlier) => [...earlier, result]);
      }
    },
    onSettled: () => void queries.invalidateQueries(),
  });

  return (
    <Dialog title={`${bulkLabel(rows)} ${rows.length === 1 ? 'task' : 'tasks'}`} onClose={onClose}>
      <p>{reasonsOf(rows)}</p>
      <ul className="lines bulk-list" tabIndex={0} aria-label="Tasks to approve">
        {rows.map((row, at) => (
          <BulkLine key={row.id} row={row} result={results[at]} />
        ))}
      </ul>
      <footer className="row">
        <p className="grow muted" role="status">
          {!run.isIdle && summaryOf(results)}
        </p>
        <button onClick={onClose}>{run.isSuccess ? 'Close' : 'Cancel'}</button>
        {!run.isSuccess && (
          <button
            className="primary"
            data-focus={isByKey || undefined}
            disabled={!run.isIdle}
            onClick={() => run.mutate()}
          >
            Approve all
          </button>
        )}
      </footer>
    </Dialog>
  );
}

/** The ruling that was under way when the dialog closed. */
function tell(id: string, result: Result): void {
  if (result instanceof Error)
    toast(`${id}: ${failureOf(result)}`, 'bad', { topic: id, stays: true });
  else toast(`${id}: ${outcomeOf(result)}`, toneOf(result), { topic: id });
}

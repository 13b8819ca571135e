import type { Brief } from '@interlock/sdk';
import { use, useState, type ReactNode } from 'react';
import { UserContext } from '../session/session.ts';
import { Card } from '../ui/parts.tsx';
import { Notice } from '../ui/states.tsx';
import { Value } from '../ui/value.tsx';
import { hasWork, type Drafting } from './draft.ts';

function lastChangeTo({ rulings }: Brief): string {
  const by = rulings.at(-1)?.by;
  return by === undefined
    ? 'The task has changed'
    : `The task has changed, after a ruling by ${by},`;
}

/** Says that a draft is older than the task, or is out of sight. */
export function DraftNotice({ brief, drafting }: { brief: Brief; drafting: Drafting }): ReactNode {
  const { draft, isOvertaken, discard } = drafting;
  if (draft === undefined) return null;
  if (draft.open === null) {
    const keys = [draft.reason !== '' && 'R', hasWork({ ...draft, reason: '' }) && 'E'].filter(
      Boolean,
    );
    return (
      <Notice tone="plain">
        Your draft is kept, and {keys.join(' or ')} opens it again. Approving does not send it.{' '}
        <button className="link" onClick={discard}>
          Discard the draft
        </button>
      </Notice>
    );
  }
  if (!isOvertaken) return null;
  return (
    <Notice tone="bad">
      <div className="row wrap">
        <p className="grow">
          {lastChangeTo(brief)} since you began. Read the proposal as it is now.
        </p>
        <div className="row">
          <button onClick={() => drafting.change({ revision: brief.task.revision ?? '' })}>
            Keep my draft
          </button>
          <button onClick={discard}>Discard my draft</button>
        </div>
      </div>
    </Notice>
  );
}

/** A colleague's ruling can change a proposal while it is being read. */
export function ChangeNotice({ brief, isShown }: { brief: Brief; isShown: boolean }): ReactNode {
  const { name } = use(UserContext);
  const [known] = useState(brief.rulings.length);
  if (!isShown || brief.rulings.slice(known).every(({ by }) => by === name)) return null;
  return <Notice tone="warning">{lastChangeTo(brief)} since you opened it.</Notice>;
}

/** What was typed for a task that can no longer be ruled on stays to be read and copied. */
export function LeftoverDraft({ drafting: { draft, discard } }: { drafting: Drafting }): ReactNode {
  if (draft === undefined || !hasWork(draft)) return null;
  const { action, args, unparsed, note, reason } = draft;
  const words = Object.entries({ action, note, reason }).filter(([, text]) => text);
  return (
    <Card
      title="Your draft"
      aside={
        <button className="link" onClick={discard}>
          Discard the draft
        </button>
      }
    >
      <Value value={{ ...args, ...unparsed, ...Object.fromEntries(words) }} />
    </Card>
  );
}

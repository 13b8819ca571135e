import type { Brief } from '@interlock/sdk';
import { useQuery } from '@tanstack/react-query';
import { use, type ReactNode } from 'react';
import { api } from '../api.ts';
import { EditForm } from '../edit/form.tsx';
import { goTo, storyHref } from '../place.ts';
import { UserContext, useRole } from '../session/session.ts';
import { useKeys } from '../ui/keys.ts';
import { Age, Badge, Card, ModelMark, Status } from '../ui/parts.tsx';
import { Loaded, Notice } from '../ui/states.tsx';
import { Text, Value } from '../ui/value.tsx';
import { label, list } from '../words.ts';
import { Actions } from './actions.tsx';
import { useDraft } from './draft.ts';
import { ChangeNotice, DraftNotice, LeftoverDraft } from './draft-notices.tsx';
import { Ballots, Facts, Passages } from './evidence.tsx';
import { GiveScene } from './give-scene.tsx';
import { outcomeOf, toneOf } from './outcome.ts';
import { usePresence } from './presence.ts';
import { Proposal } from './proposal.tsx';
import { failureOf, useRuling } from './ruling.ts';

interface ReviewProps {
  readonly id: string;
  readonly backHref: string;
  /** Only this person's ruling moves on. A colleague's would put another task under their hand. */
  readonly onDone: () => void;
}

export function Review({ id, backHref, onDone }: ReviewProps): ReactNode {
  const query = useQuery({
    queryKey: ['task', id, 'brief'],
    queryFn: () => api.brief(id),
    refetchInterval: 3_000,
  });
  useKeys({ s: () => goTo(storyHref(id)) });
  return (
    <>
      <a className="back" href={backHref}>
        ← Queue
      </a>
      <Loaded query={query}>{(brief) => <Screen brief={brief} onDone={onDone} />}</Loaded>
    </>
  );
}

function Screen({ brief, onDone }: { brief: Brief; onDone: () => void }): ReactNode {
  const { task } = brief;
  const { name } = use(UserContext);
  const mayRule = useRole('review') && task.status === 'review';
  const drafting = useDraft(brief, name);
  const { draft, isOvertaken } = drafting;
  const isEditing = mayRule && draft?.open === 'edit' && brief.actions.length > 0;
  const ruling = useRuling(task, name, () => {
    drafting.discard();
    onDone();
  });
  usePresence(task.id, mayRule);
  const colleagues = brief.viewers.filter((viewer) => viewer !== name);

  return (
    <article className="review" aria-label={`Task ${task.id}`}>
      <div className="sheet stack">
        <header className="row wrap">
          <h2 className="clip">{task.id}</h2>
          <Status task={task} />
          <span className="grow muted">
            {task.scene ?? 'No scene'} · <Age at={brief.submitted_at} />
          </span>
          {colleagues.length > 0 && <Badge tone="good">Also open: {list(colleagues)}</Badge>}
          <a href={storyHref(task.id)}>Story</a>
        </header>
        {task.status === 'review' ? (
          <Why brief={brief} />
        ) : (
          <Notice tone={toneOf(task) === 'bad' ? 'bad' : 'plain'}>
            This task no longer waits. {outcomeOf(task)}
          </Notice>
        )}
        <ChangeNotice brief={brief} isShown={mayRule && !isOvertaken} />
        <div className="columns">
          <div className="stack">
            <Card title="Ticket">
              <Value value={brief.input} />
            </Card>
            <Facts facts={brief.facts} />
          </div>
          <div className="stack">
            {isEditing ? (
              <>
                {isOvertaken && <Proposal brief={brief} />}
                <EditForm brief={brief} ruling={ruling} drafting={drafting} draft={draft} />
              </>
            ) : mayRule && brief.scenes.length > 0 ? (
              <GiveScene brief={brief} ruling={ruling} />
            ) : (
              <Proposal brief={brief} />
            )}
            {!mayRule && !ruling.isBusy && <LeftoverDraft drafting={drafting} />}
            <Ballots brief={brief} />
            <Passages brief={brief} />
          </div>
        </div>
      </div>
      <footer className="actions">
        {ruling.error && <Notice tone="bad">{failureOf(ruling.error)}</Notice>}
        {mayRule && !ruling.isBusy && <DraftNotice brief={brief} drafting={drafting} />}
        {mayRule && !isEditing && <Actions brief={brief} ruling={ruling} drafting={drafting} />}
        {!mayRule && task.status === 'review' && (
          <p className="muted">You can read this task. Ruling on it takes the role review.</p>
        )}
      </footer>
    </article>
  );
}

function Why({ brief: { task, why, detail, detail_by_model } }: { brief: Brief }): ReactNode {
  return (
    <div className="notice warning why">
      <p>
        <strong>{label(task.reason ?? '')}.</strong> {why}
      </p>
      {detail !== null && (
        <p className="small">
          {detail_by_model && <ModelMark />} <Text>{detail}</Text>
        </p>
      )}
    </div>
  );
}

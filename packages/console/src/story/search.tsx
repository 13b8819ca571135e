import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api.ts';
import { storyHref } from '../place.ts';
import { hasEffect } from '../review/outcome.ts';
import { FailedEffectsBanner } from '../scene/failed-effects.tsx';
import { Age, Status } from '../ui/parts.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { label, pairs } from '../words.ts';

export function SearchPage({ text }: { text: string }): ReactNode {
  const query = useQuery({
    queryKey: ['search', text],
    queryFn: () => api.search(text),
    refetchInterval: ({ state }) =>
      (text === '' || (state.data ?? []).some((row) => hasEffect(row, 'pending'))) && 5_000,
  });
  return (
    <div className="page stack">
      <h1 className="clip">{text === '' ? 'Latest tasks' : `Tasks that match “${text}”`}</h1>
      <FailedEffectsBanner />
      <Loaded query={query}>
        {(rows) =>
          rows.length > 0 ? (
            <ul className="found card">
              {rows.map((row) => (
                <li key={row.id}>
                  <a href={storyHref(row.id)}>
                    <bdi className="clip id">{row.id}</bdi>
                    <bdi className="clip excerpt">{row.excerpt}</bdi>
                    <bdi className="clip muted decision">
                      {row.status === 'committed'
                        ? [row.action, pairs(row.derived) || pairs(row.args)].join(' · ')
                        : label(row.reason ?? '')}
                    </bdi>
                    <Status task={row} />
                    <Age at={row.submitted_at} />
                  </a>
                </li>
              ))}
            </ul>
          ) : text === '' ? (
            <Empty title="No tasks yet">
              Decide a file with <code>interlock run</code>, or <a href="#/try">try a ticket</a>.
            </Empty>
          ) : (
            <Empty title="No task matches">
              Search for a task’s id, its subject, or whole words of its text.
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

import type { Json, Preview } from '@interlock/sdk';
import type { ReactNode } from 'react';
import type { Draft, Drafting } from '../review/draft.ts';
import { Notice } from '../ui/states.tsx';
import { UnparsedContext } from './control.tsx';
import { controlOf } from './draft.ts';
import { FaultsContext, Field, Members } from './field.tsx';
import type { Shape } from './shape.ts';

interface ArgumentsProps {
  readonly action: string;
  readonly shape: Shape;
  readonly value: Json | undefined;
  readonly faults: Preview['faults'];
  readonly draft: Draft;
  readonly change: Drafting['change'];
}

/** The controls of one action, each with the faults that are about it. */
export function Arguments({
  action,
  shape,
  value,
  faults,
  draft,
  change,
}: ArgumentsProps): ReactNode {
  const faultsAt = (control: string): string[] =>
    faults
      .filter(({ paths }) =>
        (paths.length > 0 ? paths : ['']).some((path) => controlOf(shape, value, path) === control),
      )
      .map(({ message }) => message);
  const onChange = (next: Json | undefined): void =>
    change(({ args }) => ({ args: { ...args, [action]: next ?? null } }));
  const keyOf = (path: string): string => `${action}#${path}`;
  const unparsed = {
    get: (path: string) => draft.unparsed[keyOf(path)],
    set: (path: string, text: string | undefined) =>
      change((before) => {
        const others = Object.entries(before.unparsed).filter(([key]) => key !== keyOf(path));
        return {
          unparsed: Object.fromEntries(
            text === undefined ? others : [...others, [keyOf(path), text]],
          ),
        };
      }),
  };
  const editing = { shape, path: '', value, onChange };

  return (
    <UnparsedContext value={unparsed}>
      <FaultsContext value={faultsAt}>
        {shape.kind === 'group' ? (
          <Members {...editing} />
        ) : (
          <Field name="Arguments" {...editing} />
        )}
      </FaultsContext>
      {shape.kind === 'group' &&
        faultsAt('').map((fault) => (
          <Notice key={fault} tone="bad">
            {fault}
          </Notice>
        ))}
    </UnparsedContext>
  );
}

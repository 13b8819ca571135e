import type { Brief } from '@interlock/sdk';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { scenesQuery } from '../api.ts';
import { useKeys } from '../ui/keys.ts';
import { Card } from '../ui/parts.tsx';
import type { Rulings } from './ruling.ts';

const KEYED = 9;

export function GiveScene({ brief, ruling }: { brief: Brief; ruling: Rulings }): ReactNode {
  const { task, scenes } = brief;
  const outlines = useQuery(scenesQuery).data;
  const { isReady } = ruling;
  const give = (scene: string): void =>
    isReady ? ruling.give({ ruling: 'route', scene, revision: task.revision }) : undefined;
  useKeys(
    Object.fromEntries(scenes.slice(0, KEYED).map(({ name }, at) => [at + 1, () => give(name)])),
  );

  return (
    <Card title="Give it a scene">
      {scenes.map(({ name, similarity }, at) => (
        <button key={name} className="choice" disabled={!isReady} onClick={() => give(name)}>
          <span className="row">
            <strong className="grow">{name}</strong>
            {similarity !== null && (
              <span className="muted small">similarity {similarity.toFixed(2)}</span>
            )}
            {at < KEYED && <kbd aria-hidden>{at + 1}</kbd>}
          </span>
          <span className="muted">{outlines?.find((each) => each.name === name)?.description}</span>
        </button>
      ))}
    </Card>
  );
}

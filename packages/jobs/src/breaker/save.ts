import { encodeBreaker, type train, type About, type Training } from '@interlock/breaker';
import { pathOf } from './subject.ts';
import { shownTo } from '@interlock/project/breakers';
import { writeWhole } from '@interlock/project/files';
import type { Project } from '@interlock/project/project';
import type { LoadedScene } from '@interlock/project/scene-folder';

export interface Job {
  readonly project: Project;
  readonly scene: LoadedScene;
  readonly model: string;
  readonly training: Training;
  /** A hash of each case that was run. */
  readonly cases: string[];
}

export function saveBreaker(
  { project, scene, model, training, cases }: Job,
  trained: Exclude<ReturnType<typeof train>, string>,
): About {
  const about: About = {
    made_at: new Date().toISOString(),
    model: training.cases[0]?.model ?? '',
    fingerprint: shownTo(model, scene.definition, scene.source, project.config),
    false_trip_rate: training.falseTripRate,
    ...trained.found,
    cases,
  };
  writeWhole(pathOf(project, scene, model), encodeBreaker({ ...trained, about }));
  return about;
}

import { encodeBreaker } from '@interlock/breaker';
import { plantedFile } from '../../packages/breaker/src/testing/file.ts';
import { resolveModelFile } from '../../packages/models/src/local/model-file.ts';
import { hashFiles } from '../../packages/models/src/hub/cache.ts';
import { SMALL_MODEL } from './project.ts';

const WIDTH = 576;

/** Its one feature always lights, so it trips at once. Training a breaker would take minutes. */
export async function eagerBreaker() {
  const modelHash = await hashFiles([
    (await resolveModelFile(SMALL_MODEL, { env: process.env, notify: () => {} })).path,
  ]);
  const direction = Array(WIDTH).fill(0);
  const feature = { id: 7, direction, bias: 2, gate: 0.5, weight: 1.5 };
  const { about } = plantedFile();
  return encodeBreaker({
    sensor: { modelHash, features: [feature], bias: -1 },
    probe: { modelHash, direction, bias: 0 },
    about: {
      ...about,
      model: SMALL_MODEL,
      levels: { ...about.levels, features: 1 },
      features: [{ ...about.features[0], id: feature.id, name: 'always' }],
    },
  });
}

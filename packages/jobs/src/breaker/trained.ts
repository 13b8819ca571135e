import { encodeBreaker, readBreaker, type BreakerFile } from '@interlock/breaker';
import { modelsIn, pathOf, placeOf, type ModelOption } from './subject.ts';
import { kindOf, writeWhole } from '@interlock/project/files';
import { sceneNamed, type Project } from '@interlock/project/project';
import { oneLine } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';

const MAX_NAME_LENGTH = 80;

interface Found extends BreakerFile {
  readonly path: string;
  readonly file: string;
}

export function rename(found: Found, feature: string, given: string): { id: number; name: string } {
  const [features, name] = [found.about.features, oneLine(given)];
  const named = features.find(({ id }) => String(id) === feature);
  if (named === undefined)
    throw new UsageError(
      `${found.file} has no feature ${feature}. It has ${features.map(({ id }) => id).join(', ')}.`,
    );
  if (name.length > MAX_NAME_LENGTH)
    throw new UsageError(`The name is too long. Use up to ${MAX_NAME_LENGTH} characters.`);

  named.name = name;
  writeWhole(found.path, encodeBreaker(found));
  return { id: named.id, name };
}

export async function trainedIn(
  project: Project,
  name: string | undefined,
  options: ModelOption,
): Promise<[Found, ...Found[]]> {
  const scenes = name === undefined ? project.scenes : [sceneNamed(project, name)];
  const found: Found[] = [];
  for (const scene of scenes) {
    const models = modelsIn(scene, name === undefined ? {} : options);
    for (const model of models.filter((each) => each === (options.model ?? each))) {
      const [path, file] = [pathOf(project, scene, model), placeOf(scene, model)];
      const read = kindOf(path) === 'file' ? await readBreaker(path) : undefined;
      if (typeof read === 'string') throw new UsageError(`${file}: ${read} Train it again.`);
      if (read !== undefined) found.push({ ...read, path, file });
    }
  }
  const [first, ...others] = found;
  if (first !== undefined) return [first, ...others];
  throw new UsageError(
    `No breaker is trained. Run \`interlock breaker train ${name ?? 'SCENE'} FILE\`.`,
  );
}

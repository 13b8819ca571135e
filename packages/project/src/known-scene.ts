import { suggest } from '@interlock/config';
import type { Store } from '@interlock/store';
import { UsageError } from '@interlock/base/usage-error';
import { sceneNamesIn } from './files.ts';
import type { Site } from './site.ts';

/** A misspelt filter must not pass for an empty result. A scene that is gone still has its tasks. */
export async function assertScene(store: Store, { root }: Site, scene?: string): Promise<void> {
  const names = sceneNamesIn(root);
  if (scene === undefined || names.includes(scene)) return;
  if ((await store.journals.list({ scene, limit: 1 })).ids.length === 0)
    throw new UsageError(`There is no scene "${scene}". ${suggest(scene, names)}`);
}

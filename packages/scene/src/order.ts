import type { Action } from './action.ts';
import { isList, nodesAt, pathsIn, stepsOf } from './schema/paths.ts';

type Lists = Pick<Action, 'args' | 'unordered'>;

/** Whether two lists at this place in an action's arguments are the same in any order. */
export function isUnordered({ args, unordered }: Lists, steps: readonly string[]): boolean {
  if (unordered.some((path) => isSamePlace(path, steps))) return true;
  const lists = nodesAt(args, steps).filter(isList);
  return lists.length > 0 && lists.every(({ uniqueItems }) => uniqueItems === true);
}

/** The paths of the lists whose order decides something. */
export function orderedListsOf(action: Lists & Pick<Action, 'freeText'>): string[] {
  const isFree = (steps: readonly string[]): boolean =>
    action.freeText.some((path) => isSamePlace(path, steps.slice(0, stepsOf(path).length)));
  return pathsIn(action.args).filter((path) => {
    const steps = stepsOf(path);
    return path.endsWith('[]') && !isFree(steps) && !isUnordered(action, steps.slice(0, -1));
  });
}

const isSamePlace = (path: string, steps: readonly string[]): boolean =>
  stepsOf(path).join('.') === steps.join('.');

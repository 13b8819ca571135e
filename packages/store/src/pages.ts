import { StoreError, type TaskQueries } from './port.ts';

/** How many ids an adapter reads at once. */
export const PAGE = 1_000;

export const badCursor = (): StoreError =>
  new StoreError('BAD_CURSOR', 'The cursor is not one that a list gave. Start again without it.');

export async function* allRunning(list: TaskQueries['list']): AsyncGenerator<string> {
  let cursor: string | undefined;
  do {
    const { ids, nextCursor } = await list({ status: 'running', cursor, limit: PAGE });
    yield* ids;
    cursor = nextCursor;
  } while (cursor !== undefined);
}

/** `pageAfter` gives the next `PAGE` ids, in order. */
export async function* allIds(
  pageAfter: (id: string) => Promise<string[]>,
): AsyncGenerator<string> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const ids: string[] = await pageAfter(after);
    yield* ids;
    after = ids[PAGE - 1];
  }
}

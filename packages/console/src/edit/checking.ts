import type { Preview } from '@interlock/sdk';
import {
  keepPreviousData,
  queryOptions,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useState } from 'react';
import { api, queries } from '../api.ts';
import type { JsonObject } from '../json.ts';
import { useIsMounted } from '../ui/mounted.ts';

export interface Edit {
  readonly action: string;
  readonly args: JsonObject;
}

interface Checking {
  readonly preview: UseQueryResult<Preview>;
  /** The preview is that of the edit as it stands. */
  readonly isShown: boolean;
  /** An approval waits for its preview. */
  readonly isWaiting: boolean;
  /** The edit's preview, once it has one. Undefined if it could not be made, or the form has gone. */
  readonly checked: () => Promise<Preview | undefined>;
}

const PAUSE_MS = 200;

/** Checks an edit as it is typed. `revision` changes whenever the task's facts may have. */
export function useChecking(id: string, revision: string | undefined, edit: Edit): Checking {
  const options = queryOptions({
    queryKey: ['task', id, 'preview', revision, edit],
    async queryFn({ signal }) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      signal.throwIfAborted();
      return api.preview(id, edit);
    },
    gcTime: 0,
  });
  const preview = useQuery({ ...options, placeholderData: keepPreviousData });
  const isShown = preview.isSuccess && !preview.isPlaceholderData;
  const [isWaiting, setWaiting] = useState(false);
  const isMounted = useIsMounted();

  async function checked(): Promise<Preview | undefined> {
    if (isShown) return preview.data;
    setWaiting(true);
    const found = await queries.query(options).catch(() => undefined);
    setWaiting(false);
    return isMounted() ? found : undefined;
  }
  return { preview, isShown, isWaiting, checked };
}

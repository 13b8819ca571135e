import { CHANGE, ConfigError } from '@interlock/config';
import { commitId, forge, repoName } from './settings.ts';
import { readChange } from '@interlock/review';
import { Refusal } from '../http/connections.ts';
import type { Reader } from '../port.ts';
import { paramsOf } from '../params.ts';
import type { Api } from './api.ts';
import { readPull } from './pull.ts';
import { repositoryOf } from './repository.ts';

export function readerOf(api: Api): Reader {
  return {
    async read(operation, given, snapshots) {
      if (operation === 'pull-request') {
        const params = paramsOf(forge.reads[operation].params, given);
        const { head, state, draft } = await readPull(api.patiently, params);
        return { head: head.sha, state, draft };
      }
      if (operation !== 'change') throw new Refusal('A forge can read pull-request or change.');
      const params = paramsOf(CHANGE.params, given);
      // A local range may have any names, but these go into a path.
      const repository = repositoryOf(api, {
        repo: paramsOf(repoName, params.repo, 'with.repo'),
        head: paramsOf(commitId, params.head, 'with.head'),
        number: params.number,
      });
      try {
        return await readChange(repository, params, snapshots);
      } catch (error) {
        throw error instanceof ConfigError ? new Refusal(error.message) : error;
      }
    },
    close: () => api.close(),
  };
}

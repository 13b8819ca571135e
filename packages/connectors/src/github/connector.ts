import { listFiles } from '../forge/files.ts';
import type { Forge } from '../forge/forge.ts';
import { forgeConnector } from '../forge/index.ts';

export const forge: Forge = {
  apiUrl(url) {
    if (/^(github|[\w-]+\.ghe)\.com$/.test(url.hostname))
      return new URL(`https://api.${url.hostname}`);
    const isEnterpriseServer = /^\/*$/.test(url.pathname) && !url.hostname.startsWith('api.');
    return isEnterpriseServer ? new URL('/api/v3', url) : url;
  },
  signsInnerJson: false,
  isDraftTitle: () => false,
  recentFirst: 'sort=updated&direction=desc',
  filesPath: '/contents',
  archivePath: (head) => `/tarball/${head}`,
  // It describes a folder or a submodule in JSON, whatever was asked for.
  isNoFile: ({ headers }) => headers?.['content-type']?.startsWith('application/json') ?? false,
  listChange: (api, address, pull) => listFiles(api.patiently, address, pull),
  hasCheckRuns: true,
  postReview: async (posting) => (await import('./review.ts')).postGithubReview(posting),
};

export const connector = forgeConnector(forge);

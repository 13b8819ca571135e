import type { Forge } from '../forge/forge.ts';
import { forgeConnector } from '../forge/index.ts';

export const forge: Forge = {
  apiUrl: ({ origin, pathname }) =>
    new URL(origin + pathname.replace(/\/+$/, '').replace(/(\/api\/v1)?$/, '/api/v1')),
  signsInnerJson: true,
  isDraftTitle: (title) => /^(WIP:|\[WIP\])/i.test(title),
  recentFirst: 'sort=recentupdate',
  filesPath: '/raw',
  archivePath: (head) => `/archive/${head}.tar.gz`,
  isNoFile: () => false,
  listChange: async (...given) => (await import('./change.ts')).listChange(...given),
  hasCheckRuns: false,
  postReview: async (posting) => (await import('./review.ts')).postGiteaReview(posting),
};

export const connector = forgeConnector(forge);

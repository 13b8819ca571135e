import { httpUrl } from '@interlock/config';
import { keysOf, type Definition } from '../definition.ts';
import { forge, forgeKeys } from '../forge/settings.ts';

export const gitea = {
  ...forge,
  settings: keysOf('gitea', 'Pull requests on [Gitea](forges.md#gitea).', {
    url: httpUrl.describe("The forge's address, or its API's."),
    ...forgeKeys,
  }),
} satisfies Definition;

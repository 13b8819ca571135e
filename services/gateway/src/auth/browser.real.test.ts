import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { sha256 } from '@interlock/base/hash';
import { resolveAccess } from '@interlock/config';
import { parseConfig } from '@interlock/project/config';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../../../test/console/browser.ts';
import { startOidc } from '../../../../test/support/oidc.ts';
import { ROOT } from '../../../../test/support/project.ts';
import { givenGateway } from '../testing/given.ts';

const consoleFolder = join(ROOT, 'dist/console');

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

async function newPage() {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  return page;
}

const showsUser = (page, name) => page.getByRole('button', { name }).waitFor();

it('signs in at a provider on another site, and comes back to the same page', async () => {
  const provider = await startOidc();
  onTestFinished(provider.close);
  const { value } = parseConfig(
    JSON.stringify({ models: {}, access: { oidc: provider.settings } }),
  );
  const { oidc } = resolveAccess(value.access, provider.env);
  const home = `http://localhost:${(await givenGateway({ consoleFolder, oidc })).port}`;
  provider.register(home);
  const page = await newPage();
  async function signIn(name) {
    await page.getByRole('link', { name: 'single sign-on' }).click();
    await page.getByRole('link', { name }).click();
  }

  await page.goto(home);
  await signIn('Deny');
  await page.getByText('provider refused').waitFor();
  await page.goto(`${home}/#/tasks`);
  await page.reload();
  await signIn('ana');
  await showsUser(page, 'ana@example.com');
  expect(page.url()).toBe(`${home}/#/tasks`);
  expect(await page.evaluate('document.cookie')).toBe('');
});

it("signs in by the link, and then serves neither a chart's script nor another port's page", async () => {
  const script = '<script>localStorage.ran = 1</script>';
  const content = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7">${script}</svg>`,
  );
  const rebuild = async () => [{ name: 'v.svg', type: 'image/svg+xml', content }];
  const { start, madeTokens, clientFor } = await givenGateway({
    consoleFolder,
    rebuild,
    tokens: [],
  });
  const { url, signInUrl } = await start();
  const client = clientFor(madeTokens[0]);
  const result = {
    plan: {},
    files: [{ name: 'v.svg', bytes: content.length, sha256: sha256(content) }],
  };
  await client.submit({ id: '1', scene: 'results', input: { result } }, { waitSeconds: 9 });
  const chart = `${url}/v1/tasks/1/files/v.svg`;
  const page = await newPage();
  const isDrawn = () =>
    page.evaluate(async (src) => {
      const image = Object.assign(new globalThis.Image(), { src });
      return image.decode().then(
        () => true,
        () => false,
      );
    }, chart);

  await page.goto(signInUrl);
  await showsUser(page, 'admin');
  expect(await isDrawn()).toBe(true);
  await Promise.all([page.waitForEvent('download'), page.evaluate(`location = '${chart}'`)]);
  // A blob has the console's origin, and so must have its policy too.
  const blob = await page.evaluate(
    async (src) => URL.createObjectURL(await (await fetch(src)).blob()),
    chart,
  );
  await Promise.all([page.waitForURL(blob), page.evaluate(`location = '${blob}'`)]);
  expect(await page.evaluate('[document.documentElement.tagName, localStorage.ran]')).toEqual([
    'svg',
    undefined,
  ]);

  const form = `<form method="post" enctype="text/plain" action="${url}/v1/tasks">
    <input name='{"id":"forged","input":{"text":"' value='"}}'><button>Send</button></form>`;
  const neighbour = createServer((_, response) =>
    response.setHeader('content-type', 'text/html').end(form),
  );
  await once(neighbour.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => neighbour.close().closeAllConnections());
  await page.goto(`http://127.0.0.1:${neighbour.address().port}`);
  expect(await isDrawn()).toBe(false);
  const [answer] = await Promise.all([
    page.waitForResponse(`${url}/v1/tasks`),
    page.getByRole('button').click(),
  ]);
  expect(answer.status()).toBe(403);
  await expect(client.get('forged')).rejects.toMatchObject({ status: 404 });
});

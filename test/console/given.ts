import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, visit } from './browser.ts';
import { startFernhollow } from './shop.ts';

/** A shop and a browser for a file's tests. With `isSwept`, each test finds the queue empty. */
export function givenConsole({ isSwept = true, withOidc = false, triage } = {}) {
  const world = { shop: undefined, open };
  let browser, oidc;
  beforeAll(async () => {
    if (withOidc) oidc = await (await import('../support/oidc.ts')).startOidc();
    [browser, world.shop] = await Promise.all([launchChromium(), startFernhollow(oidc, triage)]);
    oidc?.register(world.shop.url);
  });
  afterEach(async () => {
    if (!isSwept) return;
    const { api } = world.shop;
    for (const { id } of (await api.queue()).tasks) await api.review(id, { ruling: 'reject' });
  });
  afterAll(() => Promise.all([browser?.close(), world.shop?.stop(), oidc?.close()]));

  async function open(name, hash, options) {
    const { page, faults } = await visit(browser, world.shop.url, { name, hash, ...options });
    onTestFinished(async () => {
      await page.context().close();
      expect(faults).toEqual([]);
    });
    return page;
  }
  return world;
}

export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const sees = (scope, text) => scope.getByText(text).first().waitFor();

/** Waits until the task is on the screen, and may be ruled on by this button. */
export const ready = (page, id, name = 'Approve') =>
  page
    .getByRole('article', { name: `Task ${id}`, exact: true })
    .getByRole('button', { name, exact: true, disabled: false })
    .waitFor();

export const credit = (amount, message = 'Sorry.') => ['credit', { amount, message }];
export const voucher = (amount, kind = 'seeds') => ['voucher', { kind, amount }];

/** The bodies of the rulings that leave the page from now on. */
export function rulingsFrom(page) {
  const sent = [];
  page.on('request', (request) => {
    if (/\/(review|route)$/.test(request.url())) sent.push(request.postDataJSON());
  });
  return sent;
}

/** Keeps the page from learning anything new about its tasks, until the result is called. */
export async function freeze(page) {
  const { promise, resolve } = withResolvers();
  await page.route('**/brief', (route) => promise.then(() => route.fallback()));
  return resolve;
}

export function withResolvers() {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  return { promise, resolve: () => resolve() };
}

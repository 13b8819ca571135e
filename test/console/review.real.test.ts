import { expect, it } from 'vitest';
import { button, credit, givenConsole, ready, region, sees } from './given.ts';

const world = givenConsole();

it('shows a task as it arrives, with all that a ruling needs, and clears it by one key', async () => {
  const { request, api } = world.shop;
  const page = await world.open('maya');
  await sees(page, 'Nothing waits for you');

  await request('a1', 'The bench wobbles.');
  await ready(page, 'a1');
  await request('a2', 'It is the wrong green.');
  await sees(region(page, 'Review queue'), 'wrong green');

  expect(await region(page, 'Ticket').innerText()).toContain('The bench wobbles.');
  expect(await region(page, 'Proposal').innerText()).toMatch(
    /Model-written.*refund.*amount\s+289/s,
  );
  expect(await region(page, 'Facts').innerText()).toContain('Ben Okafor');
  expect(await region(page, 'Ballots').getByRole('listitem').count()).toBe(2);
  await sees(page, (await api.brief('a1')).why);

  await page.keyboard.press('a');
  await ready(page, 'a2');
  await page.keyboard.press('r');
  await page.keyboard.type('Greens vary, as we say.');
  await page.keyboard.press('Enter');
  await sees(page, 'Nothing waits for you');

  expect(await api.get('a1')).toMatchObject({ status: 'committed', reviewers: ['maya'] });
  expect(await api.get('a2')).toMatchObject({ status: 'rejected', reviewers: ['maya'] });
  expect(JSON.stringify(await api.journal('a2'))).toContain('Greens vary, as we say.');
});

it('approves one task, however long the key is held', async () => {
  const { request, api } = world.shop;
  await request('h1', 'One.');
  await request('h2', 'Two.');
  const page = await world.open('maya');
  await ready(page, 'h1');

  await page.keyboard.down('a');
  await ready(page, 'h2');
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  await page.keyboard.press('r');
  await page.keyboard.press('Enter');
  await sees(page, 'Nothing waits for you');

  expect((await api.get('h2')).status).toBe('rejected');
});

it('edits in a form made from the schema, with each failure at its field', async () => {
  const { request, api, credits } = world.shop;
  await request('e1', 'It came late.', credit(20));
  const page = await world.open('maya');
  await ready(page, 'e1');
  await page.keyboard.press('e');
  const amount = page.locator('.field', { has: page.getByLabel('amount') });

  await page.getByLabel('amount').fill('0');
  await sees(amount, />= 1|at least 1/);
  await page.getByLabel('amount').fill('200');
  await sees(amount, 'Credit stops at 100.');
  expect(await button(page, 'Approve the edit').isDisabled()).toBe(true);

  await button(page, 'approve if it passes on fresh facts').click();
  await sees(page.getByRole('alert'), 'Credit stops at 100.');

  await page.getByLabel('amount').fill('50');
  await sees(region(page, 'Your edit'), /^55$/);
  await ready(page, 'e1', 'Approve the edit');
  await page.keyboard.press('Control+Enter');
  await sees(page, 'Nothing waits for you');

  expect(await api.get('e1')).toMatchObject({ args: { amount: 50, message: 'Sorry.' } });
  await expect.poll(() => credits, { timeout: 20_000 }).toMatchObject([{ amount: 50 }]);
});

it('changes the action, and offers only the choices of this order', async () => {
  const { request, api } = world.shop;
  await request('e2', 'The cushion is torn.', credit(20));
  const page = await world.open('maya');
  await button(page, 'Edit').click();
  await page.getByLabel('Action').selectOption('refund');

  expect(await page.getByRole('group', { name: 'skus' }).locator('label').allInnerTexts()).toEqual([
    'bench',
    'cushion',
  ]);
  await page.getByRole('checkbox', { name: 'cushion' }).check();
  await button(page, 'Approve the edit').click();
  await sees(page, 'Nothing waits for you');
  expect(await api.get('e2')).toMatchObject({ action: 'refund', derived: { amount: 34.5 } });
});

it('shows two reviewers to each other, and lets one win their race', async () => {
  const { request, api } = world.shop;
  await request('r1', 'Both want this one.');
  await request('r2', 'Nobody has read this one.');
  const pages = await Promise.all([world.open('maya'), world.open('noor')]);
  await Promise.all([sees(pages[0], 'Also open: noor'), sees(pages[1], 'Also open: maya')]);

  // Neither ruling leaves its browser until both were given.
  const held = [];
  for (const page of pages) {
    await page.route('**/review', (route) => {
      if (held.push(route) === 2) for (const each of held) void each.continue();
    });
    await ready(page, 'r1');
  }
  const answers = Promise.all(pages.map((page) => page.waitForResponse('**/review')));
  await Promise.all(pages.map((page) => page.keyboard.press('a')));
  const statuses = (await answers).map((answer) => answer.status());

  expect(statuses.toSorted()).toEqual([200, 409]);
  const won = statuses.indexOf(200);
  const winner = ['maya', 'noor'][won];
  await ready(pages[won], 'r2');
  await sees(pages[1 - won], `This task no longer waits. Approved by ${winner}`);
  expect(await button(pages[1 - won], 'Approve').count()).toBe(0);
  expect(await api.get('r1')).toMatchObject({ status: 'committed', reviewers: [winner] });
  expect((await api.get('r2')).status).toBe('review');
});

it('filters, and approves in bulk all that nobody ruled on meanwhile', async () => {
  const { request, api } = world.shop;
  for (const id of ['b1', 'b2', 'b3']) await request(id, `Refund ${id}.`);
  await request('b4', 'Hm.', ['handoff', { reason: 'It is vague.' }]);
  const page = await world.open('maya');
  const rows = region(page, 'Review queue').getByRole('listitem');
  await rows.nth(3).waitFor();

  await page.getByLabel('Age', { exact: true }).selectOption('3600');
  await sees(page, 'No task fits these filters');
  await page.getByLabel('Age', { exact: true }).selectOption('');
  await page.getByLabel('Reason').selectOption('needs_approval');
  await page.getByLabel('Scene').selectOption('desk');
  await expect.poll(() => rows.count(), { timeout: 20_000 }).toBe(3);
  await page.getByLabel('Select all shown').check();
  await page.keyboard.press('b');
  await sees(page, 'Approve 3 tasks');
  await api.review('b2', { ruling: 'reject' });
  await page.keyboard.press('Enter');
  await sees(page, '2 approved, 1 refused.');

  const tasks = await Promise.all(['b1', 'b2', 'b3', 'b4'].map((id) => api.get(id)));
  expect(tasks.map(({ status }) => status)).toEqual([
    'committed',
    'rejected',
    'committed',
    'review',
  ]);
});

it('gives a scene to a task that was never routed', async () => {
  const { api } = world.shop;
  const input = { text: 'Wie hoch ist der Mond über Grönland? 42 xyzzy' };
  expect((await api.submit({ id: 'u1', input }, { waitSeconds: 60 })).reason).toBe('unsure_route');
  const page = await world.open('maya');

  await region(page, 'Give it a scene')
    .getByRole('button', { name: /^triage/ })
    .click();

  await expect
    .poll(() => api.get('u1'), { timeout: 20_000 })
    .toMatchObject({ scene: 'triage', status: 'review' });
});

it('shows the passages that the model was given', async () => {
  const { api } = world.shop;
  const input = { text: 'Can the Alder bench stay outside in winter?', product: 'Alder bench' };
  await api.submit({ id: 'p1', input }, { waitSeconds: 60 });
  const [{ text }] = (await api.brief('p1')).passages;

  await sees(region(await world.open('maya'), 'Passages'), text.slice(0, 40));
});

it('shows markup from a ticket, an id, a model and a reviewer as text', async () => {
  const { request, api } = world.shop;
  const markup = '<img id=planted src=x onerror=alert(1)><script>alert(2)</script><b>bold</b>';
  const id = '<i id=planted>50%/?#&</i>';
  await request(id, markup, credit(5, markup));
  const page = await world.open('maya');
  await ready(page, id);
  const planted = () => page.locator('#planted, main b, main script').count();

  for (const name of ['Ticket', 'Proposal', 'Ballots'])
    expect(await region(page, name).innerText()).toContain(markup);
  expect(await planted()).toBe(0);

  await api.review(id, { ruling: 'reject', note: markup });
  await page.keyboard.press('s');
  await page.getByRole('heading', { level: 1, name: id }).waitFor();
  await page.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await sees(page.locator('.by-person'), markup);
  await sees(page.locator('.by-model'), markup);
  expect(await planted()).toBe(0);
});

import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { answer, inputOf } from '../support/stub-model.ts';
import { givenShop } from './shop.ts';

const args = { properties: { message: { type: 'string' } }, required: ['message'] };
const actions = { reply: { risk: 'low', args, free_text: ['message'] } };

it('keeps a card and an image from a hosted model with no setting, says so, and replays', async () => {
  const messages = ['We charged [CARD].', 'We charged CARD_1.'];
  const { decide, stub, run } = await givenShop({
    scene: { actions },
    script: (_, call) => answer('reply', { message: messages[call - 1] }),
  });
  const image = Buffer.concat([Buffer.from('ffd8ffe0', 'hex'), randomBytes(500_000)]);
  const photo = image.toString('base64');

  const [task] = await decide([{ text: 'Use this for my order: 4012 8888 8888 1881', photo }]);

  expect(task).toMatchObject({
    status: 'committed',
    attempts: 2,
    args: { message: 'We charged 4012 8888 8888 1881.' },
  });
  expect(inputOf(stub.requests[0])).toMatchObject({
    text: 'Use this for my order: [CARD_1]',
    photo: expect.stringMatching(/^\[attachment: image\/jpeg, 500 kB\. You cannot see it/),
  });
  const json = (await run(['show', task.id, '--json'])).stdout;
  expect(json).toContain(photo);
  expect(json).toContain('"attachments":[{"type":"image/jpeg","bytes":500004}]');
  expect((await run(['show', task.id])).stdout).toContain('1 attachment that it cannot see');
  expect((await run(['replay', task.id])).code).toBe(0);
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ALWAYS_THINKS, gpt, TAKES_NONE } from '../../packages/models/src/testing/reasoners.ts';
import { json, scriptedServer } from '../../packages/models/src/testing/server.ts';
import { createProject, jsonLines, triageFiles } from '../support/project.ts';
import { answer } from '../support/stub-model.ts';
import { BILLING } from './given.ts';

it('decides, with a confidence, on the model that init writes for OpenAI', async () => {
  const { url } = await scriptedServer(gpt(TAKES_NONE, BILLING));
  const project = createProject();
  onTestFinished(project.remove);
  await project.run(['init', 'shop', '--provider', 'openai']);
  const written = readFileSync(join(project.dir, 'shop/interlock.yaml'), 'utf8');
  const model = /^ +model: (.*)$/m.exec(written)[1];
  project.write(triageFiles({ provider: 'openai', model, base_url: url, confidence: 'logprobs' }));

  const { lines } = await project.run(['run', '-', '--json'], {
    stdin: jsonLines([{ text: 'Hi' }]),
  });

  expect(model).toBe('gpt-6-luna');
  expect(lines).toMatchObject([{ status: 'committed', confidence: expect.closeTo(0.9, 1) }]);
});

it('passes doctor with a model that always thinks', async () => {
  const { url } = await scriptedServer(gpt(ALWAYS_THINKS, '{"action":"constrained","args":{}}'));
  const project = createProject(
    triageFiles({ provider: 'openai', model: 'gpt-6.3-astra', base_url: url }),
  );
  onTestFinished(project.remove);
  const { code, stdout } = await project.run(['doctor']);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/answered in \d+ ms, held to its schema\./),
  ]);
});

it("sends Anthropic one schema with no task's data, and still holds it to the choices", async () => {
  const picks = (order) => {
    const content = [{ type: 'text', text: answer('refund', { order }) }];
    return json(200, { content, stop_reason: 'end_turn' });
  };
  const { url, requests } = await scriptedServer(picks('B-2'));
  const args = { type: 'object', properties: { order: { type: 'string' } }, required: ['order'] };
  const actions = { refund: { risk: 'low', args, choices: { order: 'input.orders' } } };
  const model = { provider: 'anthropic', model: 'claude-haiku-4-5', base_url: url };
  const project = createProject(triageFiles(model, { actions }));
  onTestFinished(project.remove);

  const stdin = jsonLines([{ orders: ['B-2', 'C-3'] }, { orders: ['A-1'] }, { orders: [] }]);
  const { lines } = await project.run(['run', '-', '--json'], { stdin });

  expect(lines.map(({ status }) => status)).toEqual(['committed', 'review', 'review']);
  const schemas = new Set(requests.map(({ body }) => JSON.stringify(body.output_config)));
  expect([...schemas]).toEqual([expect.not.stringMatching(/A-1|B-2|C-3/)]);
});

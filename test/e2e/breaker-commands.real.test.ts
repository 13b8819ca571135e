import { encodeBreaker } from '@interlock/breaker';
import { describe, expect, it } from 'vitest';
import { plantedFile } from '../../packages/breaker/src/testing/file.ts';
import { caseHashOf } from '../../packages/project/src/breakers.ts';
import { jsonLines, onStub, TRIAGE } from '../support/project.ts';
import { inputOf } from '../support/stub-model.ts';
import { BILLING, given } from './given.ts';

const FILE = 'scenes/triage/breaker-main.safetensors';
const CEILED = {
  error_ceiling: 0.1,
  actions: { triage: { ...TRIAGE.actions.triage, risk: 'medium' } },
};
const labelled = (text, queue) => ({
  input: { text },
  expect: { action: 'triage', args: { queue } },
});

/** Says billing, and is at a loss for three tokens if the ticket is hard. */
function hesitant(request) {
  if (request.model === 'large') return BILLING;
  const torn = (text) => [text, 0.25, { x: 0.25, y: 0.25, z: 0.25 }];
  const queue = ['bi', 'll', 'ing'];
  const middle = inputOf(request).text.startsWith('hard') ? queue.map(torn) : queue;
  return { tokens: ['{"action":"triage","args":{"queue":"', ...middle, '"}}'] };
}

describe('on a hosted model', () => {
  it('sustained entropy hands the task to the next model, and the journal shows the token', async () => {
    const { stub, write, decide, run, journalOf } = await given({
      script: hesitant,
      scene: {
        model: ['main', 'large'],
        breaker: { main: { watch: 'entropy', bits: 1.5, tokens: 2 } },
      },
    });
    write({
      'interlock.yaml': { models: { main: onStub(stub), large: onStub(stub, { model: 'large' }) } },
    });

    const tasks = await decide([{ text: 'easy' }, { text: 'hard' }]);

    expect(tasks.map(({ status }) => status)).toEqual(['committed', 'committed']);
    const asked = stub.requests.map(({ model, logprobs = false }) => `${model} ${logprobs}`);
    expect(asked.sort()).toEqual(['large false', 'stub true', 'stub true']);
    expect((await journalOf('stdin:2')).find(({ kind }) => kind === 'answered')).toMatchObject({
      finish: 'tripped',
      text: '',
      reading: { trip: { token: 3, text: 'll', level: 1.5 } },
    });
    expect((await run(['show', 'stdin:2'])).stdout).toMatch(
      /stopped by the breaker at token 3[^]*"ll"/,
    );
    expect((await run(['replay'])).code).toBe(0);
  });

  it('training finds a level, and keeps its answers until there are enough', async () => {
    const { stub, write, run } = await given({ script: hesitant });
    const cases = (count) =>
      jsonLines(
        Array.from({ length: count }, (_, at) =>
          at % 3 === 0 ? labelled(`hard ${at}`, 'shipping') : labelled(`easy ${at}`, 'billing'),
        ),
      );
    write({ 'few.jsonl': cases(12), 'more.jsonl': cases(30) });

    const few = await run(['breaker', 'train', 'triage', 'few.jsonl']);
    expect([few.code, few.stderr]).toEqual([1, expect.stringContaining('needs 19 right answers')]);
    const { lines, stderr } = await run(['breaker', 'train', 'triage', 'more.jsonl', '--json']);
    expect(lines[0]).toMatchObject({ cases: 30, wrong: 10, auroc_entropy: 1, caught_entropy: 1 });
    expect(stderr).toContain('breaker: { main: { watch: entropy, bits: 0, tokens: 8 } }');
    expect(stub.calls).toBe(30);
  });

  it('training asks again for the answers that an outage cost it', async () => {
    let isFixed = false;
    const cases = jsonLines(
      [1, 2].map((n) => ({ ...labelled('easy', 'billing'), input: { text: 'easy', n } })),
    );
    const { run } = await given({
      script: (request) => (isFixed ? hesitant(request) : BILLING),
      files: { 'a.jsonl': cases, 'b.jsonl': cases.replace('"n":2', '"n":3') },
    });
    const train = () =>
      run([
        'breaker',
        'train',
        'triage',
        'a.jsonl',
        '--test',
        'b.jsonl',
        '--false-trips',
        '0.5',
        '--json',
      ]);
    expect((await train()).stderr).toContain('(breaker_unavailable): 2 cases');
    isFixed = true;
    // Of the test cases, only the one with another number is new.
    expect((await train()).lines).toMatchObject([{ cases: 1 }]);
  });

  it("calibrate takes its score as the confidence of a chain's first model alone", async () => {
    const cases = Array.from({ length: 24 }, (_, at) =>
      at % 3 === 0 ? labelled(`hard ${at}`, 'shipping') : labelled(`easy ${at}`, 'billing'),
    );
    const { stub, write, run } = await given({
      script: hesitant,
      scene: {
        ...CEILED,
        model: ['main', 'large'],
        breaker: { main: { watch: 'entropy', trip: false, confidence: 'score' }, large: 'entropy' },
      },
      files: { 'a.jsonl': jsonLines(cases) },
    });
    write({ 'interlock.yaml': { models: { main: onStub(stub), large: onStub(stub) } } });
    const { lines } = await run(['calibrate', 'triage', 'a.jsonl', '--up-to', 'main', '--json']);
    expect(lines[0].models).toMatchObject([{ name: 'main', takes: 16 }]);
    // Six bits in eight tokens, and not the 1 in 64 of their probabilities.
    expect(lines[0].models[0].threshold).toBeGreaterThanOrEqual(2 ** -0.75);
  });

  it('check refuses features, and names the lighter form', async () => {
    const { run } = await given({ scene: { breaker: true } });
    const { code, stdout, stderr } = await run(['check']);
    expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('breaker: entropy')]);
  });
});

describe('on a local model', () => {
  const model = { provider: 'local', model: './absent.gguf', base_url: undefined };
  const scene = { ...CEILED, breaker: true };

  it('calibrate wants a trained breaker, and leaves out the cases that it learnt from', async () => {
    const known = labelled('Seen before', 'billing');
    const { write, run } = await given({ model, scene, files: { 'a.jsonl': jsonLines([known]) } });
    expect((await run(['calibrate', 'triage', 'a.jsonl'])).stderr).toContain('is not trained');

    const cases = [caseHashOf({ input: { text: 'seen before!' }, fixtureJson: '' })];
    write({ [FILE]: Buffer.from(encodeBreaker(plantedFile({ cases }))) });
    const { code, stderr } = await run(['calibrate', 'triage', 'a.jsonl']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('trained the breaker: 1 case')]);
  });

  it('show lists the features under the names that a person gives them', async () => {
    const file = plantedFile();
    const { id } = file.about.features[0];
    const { run } = await given({
      model,
      scene,
      files: { [FILE]: Buffer.from(encodeBreaker(file)) },
    });

    expect((await run(['breaker', 'name', 'triage', 'x', 'a'])).stderr).toContain(`It has ${id}`);
    await run(['breaker', 'name', 'triage', String(id), 'makes it up']);
    const { stdout } = await run(['breaker', 'show']);
    expect(stdout).toContain(`Feature ${id} (makes it up) lights in`);
    expect(stdout).toContain('abc«d»efgh');
  });
});

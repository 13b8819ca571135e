import { Finish, Standing } from '@interlock/wire';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { failureCase } from '../../../test/support/shared-data.ts';
import { judge, turnsOf } from './index.ts';
import { anAnswer, argsIn, aScene, aSceneWith, aTask } from './testing/given.ts';
import { aJournal, prompted, REPLY, says, takes, taskOf, verdictOn } from './testing/given.ts';

const SEEDED = { seed: 2, numRuns: 300 };
const scene = aScene();
const fenced = (text) => `\`\`\`json\n${text}\n\`\`\``;
const MALFORMED = { standing: Standing.RETRY, reason: 'malformed', move: undefined };

describe('how an answer ended', () => {
  it.each([
    [Finish.TRUNCATED, Standing.ABSTAIN, 'truncated'],
    [Finish.REFUSED, Standing.ABSTAIN, 'refused'],
    [Finish.DEGENERATE, Standing.RETRY, 'degenerate'],
    [Finish.OVERFLOW, Standing.REVIEW, 'input_too_large'],
    [Finish.FAILED, Standing.ABSTAIN, 'model_failed'],
    [Finish.UNRECOGNIZED, Standing.ABSTAIN, 'model_failed'],
  ])('never reads the text of one that ended %s', (finish, standing, reason) => {
    const verdict = verdictOn(scene, { text: REPLY, finish });

    expect(verdict).toMatchObject({ standing, reason, move: undefined });
  });

  it('abstains once the attempts are spent', () => {
    const turns = turnsOf(aTask(scene, { answers: ['no', 'no', 'no'] }));

    const standings = turns.map(({ verdict }) => verdict.standing);
    expect(standings).toEqual([Standing.RETRY, Standing.RETRY, Standing.ABSTAIN]);
  });

  it.each([
    ['reports no usage', 0, 40_000],
    ['read all of the prompt', 29_000, 40_000],
    ['had a prompt that fits any context', 10, 2_000],
  ])('trusts a server that %s', (_, inputTokens, estimatedTokens) => {
    const prompt = { estimatedTokens, leastTokens: estimatedTokens * 0.7 };

    const verdict = verdictOn(scene, { text: REPLY, inputTokens }, { prompt });

    expect(verdict.standing).toBe(Standing.VALID);
  });

  it('needs an open prompt', () => {
    expect(() => judge(aTask(scene), scene, anAnswer(REPLY))).toThrow('lacks an open prompt');
  });
});

describe('finding the answer in the text', () => {
  it.each([
    [` ${REPLY}\n`, []],
    [fenced(REPLY), ['Removed a code fence.']],
    [`Here:\n${fenced(REPLY)}\nDone.`, ['Removed a code fence and the prose around it.']],
    [JSON.stringify(REPLY), ['Decoded the answer from a JSON string.']],
    [`<THINK>{ [</think>${REPLY}`, ['Removed a reasoning block.']],
    [`The template opened this.</think>${REPLY}`, ['Removed a reasoning block.']],
    [`<think>a <think>b</think> c</think>${REPLY}`, ['Removed a reasoning block.']],
  ])('takes %j, and logs each repair', (text, repairs) => {
    const verdict = verdictOn(scene, text);

    expect(verdict).toMatchObject({ standing: Standing.VALID, repairs });
    expect(argsIn(verdict)).toEqual({ message: 'Hello.' });
  });

  it("leaves tags and fences inside the answer's own strings alone", () => {
    const args = { message: '</think> ```{}``` <think>' };

    expect(argsIn(verdictOn(scene, fenced(says('reply', args))))).toEqual(args);
  });

  it.each([
    ['two answers', REPLY + REPLY, 'not valid JSON'],
    ['two fences', fenced(REPLY) + fenced(REPLY), 'not valid JSON'],
    ['JSON beside a fence', `Not ${REPLY} but ${fenced(REPLY)}`, 'both in and outside'],
    ['a list', `[${REPLY}]`, 'not one JSON object'],
    ['a block closed by another tag', `<think>a</reasoning>${REPLY}`, 'unclosed'],
    ['a second block', `<think>a</think><think>${fenced(REPLY)}`, 'second reasoning block'],
    ['a repeated key', '{"action":"handoff","action":"reply"}', 'one key twice'],
    ['a long integer', '{"args":[9007199254740993]}', 'too large'],
    ['an infinite number', '{"args":[1.5,1e999]}', 'too large'],
    ['a huge number with an exponent', '{"args":[1e20]}', 'too large'],
    ['deep nesting', '['.repeat(1e5) + ']'.repeat(1e5), 'more than 64 levels'],
    ['endless text', ' '.repeat(2 ** 21) + REPLY, 'longer than'],
    ['no action', '{"args":{}}', 'needs "action"'],
    ['a stray key', '{"action":"reply","message":"Hi"}', 'belong inside "args"'],
  ])('refuses %s', (_, text, words) => {
    const verdict = verdictOn(scene, text);

    expect(verdict).toMatchObject({ ...MALFORMED, faults: [expect.stringContaining(words)] });
  });

  it('reads the longest answer allowed, though it is all escapes', () => {
    const verdict = verdictOn(scene, says('reply', { message: '\n'.repeat(1e6) }));

    expect(verdict.standing).toBe(Standing.VALID);
  });

  it.each([
    says('handoff', { reason: 'Unsure.' }),
    says('handoff', { why: 1 }),
    '{"action":"Handoff","reason":"Unsure."}',
  ])('gives a person to the model that says %s', (text) => {
    expect(verdictOn(scene, text)).toMatchObject({ standing: Standing.REVIEW, reason: 'handoff' });
  });
});

describe('reported failures', () => {
  it('parse-think: takes the answer after the block, and none from an unclosed one', (context) => {
    const [{ content }] = failureCase(context, 'parse-think').modelReplies;
    const given = aScene({ actions: { refund: { risk: 'low' }, escalate: { risk: 'low' } } });

    expect(verdictOn(given, content).move.action).toBe('escalate');
    expect(verdictOn(given, content.replace('</think>', ''))).toMatchObject(MALFORMED);
  });

  it('truncation: neither repairs nor retries under the same cap', (context) => {
    const replies = failureCase(context, 'truncation').modelReplies;

    const verdicts = replies.map(({ content }) =>
      verdictOn(scene, { text: content ?? '', finish: Finish.TRUNCATED }),
    );

    const cut = { standing: Standing.ABSTAIN, reason: 'truncated', repairs: [], move: undefined };
    expect(verdicts).toMatchObject([cut, cut, cut]);
  });

  it("refusal: abstains at once, with the provider's words", (context) => {
    const [{ refusal }] = failureCase(context, 'refusal').modelReplies;

    const verdict = verdictOn(scene, { finish: Finish.REFUSED, detail: refusal });

    const faults = [`The model refused. ${refusal}`];
    expect(verdict).toMatchObject({ standing: Standing.ABSTAIN, reason: 'refused', faults });
  });

  it('parse-stringified: decodes a string only where the schema wants a list', (context) => {
    const args = JSON.parse(failureCase(context, 'parse-stringified').modelReplies[0].content);
    const findings = { type: 'array', items: takes({ line: { type: 'integer' } }) };
    const given = aSceneWith({ args: takes({ findings, note: { type: 'string' } }) });

    const verdict = verdictOn(given, says('act', args));

    expect(argsIn(verdict)).toEqual({ findings: [{ line: 11 }], note: args.note });
    expect(verdict.repairs).toEqual(['Decoded args.findings from a JSON string.']);
  });

  it("strict-schema: maps null back to absent, then applies the author's schema", (context) => {
    const given = aSceneWith({ args: failureCase(context, 'strict-schema').schema });

    const optional = verdictOn(given, says('act', { queue: 'a', orderId: null }));
    const required = verdictOn(given, says('act', { queue: null, orderId: null }));

    expect(argsIn(optional)).toEqual({ queue: 'a' });
    expect(required.faults).toEqual(['args lacks "queue", which is required.']);
  });

  it('context-overflow: takes no answer to a prompt that the server shortened', (context) => {
    const { ticket, mockProvider } = failureCase(context, 'context-overflow');
    const words = ticket.repeat.trim().split(' ').length * ticket.times;
    const prompt = { estimatedTokens: words * 2, leastTokens: words };
    const answer = { text: REPLY, inputTokens: mockProvider.usage.prompt_tokens };

    const verdict = verdictOn(scene, answer, { prompt });

    expect(verdict).toMatchObject({ standing: Standing.REVIEW, reason: 'prompt_truncated' });
  });

  it('fail-open-verdict: finds no approval in free text', (context) => {
    const approve = { risk: 'low' };
    const rule = { risk: 'low', args: takes({ verdict: { enum: ['approve', 'reject'] } }) };
    const given = aScene({ actions: { approve, rule }, limits: { attempts: 1 } });
    const texts = failureCase(context, 'fail-open-verdict').judgeReplies.flatMap((reply) => [
      reply,
      says(reply),
      says('rule', { verdict: reply }),
    ]);

    const standings = texts.map((text) => verdictOn(given, text).standing);

    expect(standings).toEqual(Array(12).fill(Standing.ABSTAIN));
  });
});

describe('for any text', () => {
  const TAGS = ['<think>', '</think>', '<reasoning>', '</reasoning>', '</thought>'];
  const SCRAPS = ['```', '```json\n', '{', '}', '"', '\\', ' ', 'so', REPLY, fenced(REPLY)];
  const made = (pieces) => fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''));

  it('takes no proper prefix of a valid answer', () => {
    const wrappers = [(text) => text, fenced, JSON.stringify, (text) => `<think>a</think>${text}`];
    const property = fc.property(
      made([...SCRAPS, ...TAGS]),
      fc.constantFrom(...wrappers),
      (message, wrap) => {
        const text = wrap(says('reply', { message }));
        expect(verdictOn(scene, text).standing).toBe(Standing.VALID);
        // A fence that is left open holds a whole answer, so only the object's own end counts.
        const whole = wrap === fenced ? text.lastIndexOf('}') + 1 : text.length;
        const prefixes = Array.from({ length: whole }, (_, length) => text.slice(0, length));
        expect(prefixes.filter((prefix) => verdictOn(scene, prefix).move)).toEqual([]);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  it('takes nothing from inside a reasoning block, closed or not', () => {
    const thoughts = made([...SCRAPS, ...TAGS.slice(2)]);
    const property = fc.property(thoughts, (thought) => {
      expect(verdictOn(scene, `<think>${thought}`)).toMatchObject(MALFORMED);
      expect(verdictOn(scene, `<think>${thought}</think>`)).toMatchObject(MALFORMED);
      const after = `<think>${thought}</think>${says('reply', { message: 'After.' })}`;
      expect(argsIn(verdictOn(scene, after))).toEqual({ message: 'After.' });
    });
    fc.assert(property, SEEDED);
  });

  it('gives a verdict and never throws', () => {
    const key = fc.constantFrom('a', 'valueOf', 'toString', 'constructor', '__proto__');
    const object = fc.dictionary(key, fc.jsonValue({ maxDepth: 1 }), { noNullPrototype: true });
    const items = { anyOf: [{ const: { a: 1 } }, { enum: [{ a: 2 }] }, { type: 'object' }] };
    const given = aSceneWith({
      args: takes({ list: { type: 'array', uniqueItems: true, items } }),
      derive: { first: 'args.list[0].a' },
    });
    const texts = fc.oneof(
      fc.string({ unit: 'binary' }),
      made([...SCRAPS, ...TAGS]),
      fc.json(),
      fc.jsonValue().map((args) => says('act', args)),
      fc.array(object).map((list) => says('act', { list })),
    );
    const property = fc.property(texts, (text) => {
      const { standing, faults, move } = verdictOn(given, text);
      expect(standing === Standing.VALID ? move : faults[0]).toBeDefined();
    });
    fc.assert(property, { ...SEEDED, numRuns: 1_500 });
  });
});

it('never passes a move on a check that was skipped', () => {
  const guarded = aSceneWith({ checks: [{ use: 'compiles' }] });
  const task = taskOf([...aJournal(guarded), prompted(1)]);
  const skipped = { check: 'compiles', faults: [], unavailable: false, alert: '', skipped: true };

  expect(judge(task, guarded, anAnswer(says('act')), 1, [skipped]).reason).toBe(
    'check_unavailable',
  );
});

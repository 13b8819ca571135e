import { formatProblem } from '@interlock/config';
import { describe, expect, it } from 'vitest';
import { compileScene, parseScene, versionOf } from './index.ts';
import { DOCUMENTED, PROJECT } from './testing/documented.ts';

const parse = (text) => parseScene('scene.yaml', text, PROJECT);
const told = (text) => parse(text).problems.map((p) => `${p.line}: ${p.message} ${p.fix}`);

describe('the documented scene', () => {
  it('loads with no warning', () => {
    const { ok, problems } = parse(DOCUMENTED);

    expect(ok).toBe(true);
    expect(problems.map(formatProblem)).toEqual([]);
  });

  it('is the same scene once stored, under a version that its instructions change', () => {
    const definitionJson = JSON.stringify(parse(DOCUMENTED).value.yaml.value);
    const source = {
      name: 'a',
      definitionJson,
      instructions: '',
      documents: [],
      examples: [],
      breakers: [],
    };

    const scene = compileScene(source, versionOf(source));

    expect([...scene.actions.keys()]).toEqual(['reply', 'refund', 'handoff']);
    expect(scene.limits).toMatchObject({ attempts: 3, deadlineMs: 600_000 });
    expect(versionOf({ ...source, instructions: 'Be kind.' })).not.toBe(scene.version);
  });

  it('is admitted to the first language model of its chain', () => {
    const { value } = parse(
      DOCUMENTED.replace('model: main', 'examples: sop.md\nmodel: [precedent, second, main]'),
    );

    expect(value.definition.pool).toBe('second');
    expect(value.definition.panel).toMatchObject({
      pools: ['precedent', 'second', 'main', 'second', 'third'],
      voters: [3, 4, 5],
    });
  });
});

describe('a mistake is told with its line, cause and fix', () => {
  it.each([
    ['mode', 'mdoe', 3],
    ['attempts', 'atempts', 8],
    ['where', 'were', 11],
    ['key', 'kee', 12],
    ['call', 'cal', 13],
    ['else', 'esle', 16],
    ['free_text', 'freetext', 22],
    ['on_fail', 'onfail', 43],
    ['set', 'sett', 46],
    ['method', 'metod', 47],
  ])('%s as %s', (key, slip, line) => {
    expect(
      told(DOCUMENTED.replace(` ${key}:`, ` ${slip}:`).replace(`\n${key}:`, `\n${slip}:`)),
    ).toContain(`${line}: Unknown key "${slip}". Did you mean "${key}"?`);
  });

  const MESSAGE = 'message: { type: string }\n';
  it.each([
    ['<= 50', '<=', /^44: The expression `derived.amount <=` is not valid.* Write it in CEL/],
    ['has(input.order_id)', '1 + 1', /^2: .*its type is int, where true or false is needed/],
    ['has(input.order_id)', 'has(facts.order)', /^2: "facts" does not exist yet.* input and now/],
    ['{{ input.email }}', '{{ facts.order }}', /^11: "facts.order" is not .* Define it before/],
    ['{{ input.sku }}', '{{ input.sku', /^13: .*no closing }}/],
    ['facts.order.status ==', 'facts.ordr.status ==', /^39: "facts.ordr" is not .*mean "order"/],
    ['sum(args.item_ids', 'sum(args.items', /^37: "args.items" is not .* item_ids, message/],
    ['derived.amount <=', 'derived.amuont <=', /^44: "derived.amuont" is not .*mean "amount"/],
    ['model: main', 'model: mian', /^6: .* no model named "mian". Did you mean "main"/],
    ['model: main', 'model: precedent', /^6: .*Add examples: FILE/],
    ['model: main', 'model: [main, main]', /^6: .*List each model once/],
    ['model: main', 'model: []', /^6: .*Name a model/],
    ['third]', 'fourth]', /^7: .* no model named "fourth". Use one of: main, second, third/],
    ['call: shop', 'call: shpo', /^13: .* no connection named "shpo". Did you mean "shop"/],
    ['    risk: low\n', '', /^18: "risk" is missing. Every action needs a tier/],
    ['risk: low', 'risk: lo', /^20: "risk" is not valid. Did you mean "low"/],
    ['that: facts.order', 'that: ! facts.order', /^39: .*"!" as a tag.* in quotes/],
    ['"{{ input.email }}"', '{{ input.email }}', /^11: .*"{{" as a mapping.* in quotes/],
    ['else: An', 'else: {{ args.message }}', /^42: This is not valid YAML.* Quote a value/],
    ['item_ids[]:', 'item_id[]:', /^35: The args have no "item_id\[]". Did you mean "item_ids\[]"/],
    ['item_ids[]:', 'item_ids:', /^35: .*end the path with \[]/],
    ['free_text: [message]', 'free_text: [mesage]', /^22: The args have no "mesage".* "message"/],
    ['mode: live', 'fallback: { action: repyl }', /^3: .* no action "repyl".* mean "reply"/],
    ['mode: live', 'fallback: { action: reply }', /^3: The fallback's args lacks "message"/],
    ['mode: live', 'cache: {}', /^3: .*such as 12h/],
    ['mode: live', 'budget: { per: 1d }', /^3: .*tokens, a cost or both/],
    ['sop: sop.md\n', '', /^1: "sop" is missing. Name a file/],
    ['sop.md', 'spo.md', /^4: There is no file "spo.md"/],
    ['10m', '10', /^8: "limits.deadline" is not valid. Write a number and a unit/],
    ['0.05', '5%', /^9: "error_ceiling" is not valid. Write a share/],
    ['  reply:', '  handoff:', /^18: "handoff" is not a usable name. Every scene already has it/],
    ['  reply:', '  re ply:', /^18: "re ply" is not a usable name. Start with a letter/],
    ['  reply:', '  __proto__:', /^18: "__proto__" is not a usable name/],
    ['  reply:', '  refund:', /^23: This key is given twice. Keep one/],
    ['- that: facts.user', '- use: facts.user', /^15: .* needs a proposal. Move it under/],
    ['minItems', 'minitems', /^30: Unknown schema keyword "minitems". Did you mean "minItems"/],
    ['      properties:', '      propertys:', /^29: .*"propertys". Did you mean "properties"/],
    ['type: array', 'type: list', /^30: "list" is not a JSON Schema type. Use one of/],
    ['[item_ids, message]', '[item_id]', /^32: "item_id" is required, but .* mean "item_ids"/],
    [MESSAGE, 'message: { required: true }\n', /^31: .* List the names beside "properties"/],
    [MESSAGE, 'message: string\n', /^31: .* such as { type: string }/],
    [MESSAGE, 'message: { pattern: "(" }\n', /^31: The pattern "\(" is not a regular expression/],
    [MESSAGE, 'message: { max: 5 }\n', /^31: Unknown schema keyword "max".* mean "maximum"/],
    [`        ${MESSAGE}`, `      ${MESSAGE}`, /^31: .*"message". If it is a property, write/],
  ])('%j as %j', (right, wrong, words) => {
    expect(told(DOCUMENTED.replace(right, wrong))).toEqual([expect.stringMatching(words)]);
  });

  it('names all that an empty file lacks', () => {
    expect(parse('').problems.map(({ message }) => message)).toEqual([
      '"description" is missing.',
      '"sop" is missing.',
      '"model" is missing.',
      'The scene has no actions.',
    ]);
  });

  it('reports all of several at once, in the order of their lines', () => {
    const text = DOCUMENTED.replace('mode: live', 'fallback: { action: refund }')
      .replace('model: main', 'model: mian')
      .replace('  reply:', '  re ply:')
      .replace('risk: high', 'risk: hihg')
      .replace('minItems', 'minitems')
      .replace('<= 50', '<=')
      .replace('action: refund', 'action: refnud');

    expect(parse(text).problems.map(({ line }) => line)).toEqual([3, 6, 18, 25, 30, 44]);
  });
});

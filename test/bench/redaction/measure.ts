// What redaction hides in public texts that hold no card, id, secret or phone number, and what it costs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileScene, versionOf } from '@interlock/scene';
import { filled, SceneSource } from '@interlock/wire';
import { nextPrompt } from '../../../services/context/src/next-prompt.ts';

const folder = process.argv[2] ?? '../shared/data';
const read = (...path) => readFileSync(join(folder, ...path), 'utf8');
const linesOf = (path) => read(path).trim().split('\n');

const SCENES = Object.entries({ false: false, absent: undefined, true: true }).map(
  ([name, redact]) => {
    const keys = {
      description: 'd',
      sop: 's',
      model: 'm',
      redact,
      actions: { a: { risk: 'low' } },
    };
    const source = filled(SceneSource, { name: 's', definitionJson: JSON.stringify(keys) });
    return { name, scene: compileScene(source, versionOf(source)) };
  },
);

function promptFor(scene, inputJson) {
  const task = {
    submitted: { inputJson },
    gathered: { factsJson: '{}' },
    seats: new Map(),
    round: 1,
  };
  const profile = { contextTokens: Infinity, isLocal: false };
  return nextPrompt(task, scene, { seat: 1, pool: 'm', nonce: 'n', profile }).body.value;
}

const SETS = {
  banking77: linesOf('banking77/test.csv')
    .slice(1)
    .map((text) => ({ text })),
  xsid: linesOf('xsid/requests.jsonl').map((line) => JSON.parse(line)),
  'tau-retail': ['orders', 'users', 'products', 'tasks'].flatMap((name) =>
    Object.values(JSON.parse(read('tau-retail', `${name}.json`))),
  ),
  webhooks: readdirSync(join(folder, 'github-webhooks'), { recursive: true })
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(read('github-webhooks', file))),
};

const isFalse = ({ hidden, attachments }) =>
  attachments.length > 0 || Object.keys(hidden).some((name) => !name.startsWith('[EMAIL'));

const byScene = (measure) =>
  Object.fromEntries(SCENES.map(({ name, scene }) => [name, measure(scene)]));

console.log('Inputs with a false hide, by `redact`');
console.table(
  Object.entries(SETS).map(([set, inputs]) => ({
    set,
    inputs: inputs.length,
    ...byScene(
      (scene) => inputs.filter((each) => isFalse(promptFor(scene, JSON.stringify(each)))).length,
    ),
  })),
);

function microseconds(scene, json) {
  const times = Math.ceil(300_000 / json.length) + 2;
  const rounds = Array.from({ length: 5 }, () => {
    const start = performance.now();
    for (let n = 0; n < times; n += 1) promptFor(scene, json);
    return ((performance.now() - start) * 1_000) / times;
  });
  return Math.round(Math.min(...rounds));
}

const prose = SETS.banking77.map(({ text }) => text).join(' ');
const TIMED = {
  ticket: { text: 'Where is my order 5550012399? It was due on 3 March.' },
  'ticket with a card': { text: 'Use this card for my order: 4012 8888 8888 1881' },
  '10 kB of prose': { text: prose.slice(0, 1e4) },
  '100 kB of prose': { text: prose.slice(0, 1e5) },
  '1 MB of prose': { text: prose.repeat(10).slice(0, 1e6) },
  webhook: SETS.webhooks.at(-1),
  '600 kB image': { photo: `iVBORw0KGgo${'Ab1/'.repeat(2e5)}` },
};

console.log('Microseconds to compose a prompt, the best of five rounds, by `redact`');
console.table(
  Object.entries(TIMED).map(([input, value]) => {
    const json = JSON.stringify(value);
    return { input, length: json.length, ...byScene((scene) => microseconds(scene, json)) };
  }),
);

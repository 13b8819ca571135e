import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatProblem, parseYaml } from '@interlock/config';
import { parseConfig } from '@interlock/project/config';
import { parseScene } from '@interlock/scene';
import { Ajv } from 'ajv';
import { compileExpression } from '../../packages/scene/src/expressions/expression.ts';
import { compileTemplate } from '../../packages/scene/src/expressions/template.ts';
import { ROOT } from '../support/project.ts';
import { SCHEMAS } from '../surface/schemas/index.ts';
import { blocksIn } from './pages.ts';

const compiles = (compile) => (source) => {
  try {
    return Boolean(compile(source));
  } catch {
    return false;
  }
};

const ajv = new Ajv({
  strict: false,
  code: { optimize: false },
  formats: { expression: compiles(compileExpression), template: compiles(compileTemplate) },
});
for (const [name, schema] of Object.entries(structuredClone(SCHEMAS))) {
  for (const format of ['expression', 'template'])
    if (schema.definitions[format]) schema.definitions[format].format = format;
  ajv.addSchema({ ...schema, required: [] }, name);
}
const chart = JSON.parse(readFileSync(join(ROOT, 'helm/interlock/values.schema.json'), 'utf8'));
// The chart's own values fill in what a user's file leaves out.
const optional = (key, value) => (key === 'required' && Array.isArray(value) ? [] : value);
ajv.addSchema(JSON.parse(JSON.stringify(chart, optional)), 'chart');

const inAction = (keys) => ({ actions: { shown: { risk: 'low', ...keys } } });
const change = (keys) => ({ repo: 'a/b', number: 1, head: 'a', ...keys });

/** The places from which a block may be an excerpt, each with what stands around it there. */
const PLACES = {
  'scene.yaml': ['scene', (keys) => keys],
  'an action': ['scene', inAction],
  'a change': [
    'scene',
    (keys) => ({ facts: { a: { call: 'a', read: 'change', with: change(keys) } } }),
  ],
  'a build': ['scene', (keys) => inAction({ checks: [{ use: 'fixes-compile', with: keys }] })],
  'interlock.yaml': ['interlock', (keys) => keys],
  'a connection': ['interlock', (keys) => ({ connections: { a: { type: 'http', ...keys } } })],
};

function faultsIn({ place, code }) {
  const yaml = parseYaml(place, code);
  if (!yaml.ok) return yaml.problems.map(formatProblem);
  const { value } = yaml.value;
  const places = place.includes('kubernetes') ? { values: ['chart', (keys) => keys] } : PLACES;
  const misfits = [];
  for (const [name, [schema, around]] of Object.entries(places)) {
    if (ajv.validate(schema, around(value))) {
      // A whole scene goes through the loader, and so does any excerpt of interlock.yaml that stands alone.
      const isWhole = SCHEMAS.scene.required.every((key) => key in value);
      const parsed = isWhole
        ? parseScene(place, code, {})
        : name === 'interlock.yaml' && !(value.alerts || value.model_zone || value.store)
          ? parseConfig(JSON.stringify({ models: {}, bus: { kafka: { brokers: 'a' } }, ...value }))
          : { ok: true };
      return parsed.ok ? [] : parsed.problems.map(({ message }) => `${place}: ${message}`);
    }
    misfits.push(`As ${name}: ${ajv.errorsText(ajv.errors.slice(0, 1))}.`);
  }
  return [`${place}: ${misfits.join(' ')}`];
}

export const brokenYaml = (page) => blocksIn([page], 'yaml').flatMap(faultsIn);

// The editor schemas are made from the loaders, which state the forms that they choose among.
// This shows that none is left out or misread, by changing one value at a time and asking the loader.
import { parseConfig } from '@interlock/project/config';
import { parseScene } from '@interlock/scene';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { SCHEMAS } from './index.ts';
import { CONFIGS, SCENES } from './samples.ts';

const STRANGE = 'zzzzzzzzzzzzzzzzzzzzzzzz';

const FILES = {
  scene: [SCENES, (text) => parseScene('scene.yaml', text, {})],
  interlock: [CONFIGS, parseConfig],
};

describe.each(Object.entries(FILES))('the schema of %s.yaml', (name, [samples, parse]) => {
  const root = SCHEMAS[name];
  const ajv = new Ajv({ strict: false, code: { optimize: false } }).addSchema(root, name);
  const at = (pointer) => pointer.split('/').reduce((node, key) => node[key], { '#': root });
  const fits = (pointer, value) => ajv.validate(name + pointer, value);

  /** Each node of the schema that a sample reaches, with the first place that reaches it. */
  const places = new Map();
  function visit(pointer, value, sample, path) {
    const node = at(pointer);
    if (!places.has(pointer)) places.set(pointer, { pointer, node, value, sample, path });
    const next = (to, inner = value, ...keys) => visit(to, inner, sample, [...path, ...keys]);
    if (node.$ref) next(node.$ref);
    const form = node.anyOf?.findIndex((_, n) => fits(`${pointer}/anyOf/${n}`, value));
    if (form >= 0) next(`${pointer}/anyOf/${form}`);
    for (const [key, inner] of typeof value === 'object' ? Object.entries(value) : []) {
      if (node.items) next(`${pointer}/items`, inner, key);
      else if (node.properties?.[key]) next(`${pointer}/properties/${key}`, inner, key);
      else if (node.additionalProperties) next(`${pointer}/additionalProperties`, inner, key);
    }
  }
  for (const sample of samples) visit('#', sample, sample, []);
  const placesWith = (keyword) => [...places.values()].filter(({ node }) => keyword in node);

  function load({ sample, path }, value) {
    const copy = { file: JSON.parse(JSON.stringify(sample)) };
    const steps = ['file', ...path];
    steps.slice(0, -1).reduce((holder, key) => holder[key], copy)[steps.at(-1)] = value;
    return parse(JSON.stringify(copy.file));
  }
  const offeredBy = ({ problems }) =>
    problems.flatMap(({ fix }) => /^Use one of: (.*)\.$/.exec(fix)?.[1].split(', ') ?? []);

  it('takes what the loader takes, and has no key that the samples lack', () => {
    for (const sample of samples) {
      const errors = parse(JSON.stringify(sample)).problems.filter((p) => p.severity === 'error');
      expect([errors, fits('#', sample)], JSON.stringify(sample)).toEqual([[], true]);
    }
    const keys = placesWith('properties').flatMap(({ pointer, node }) =>
      Object.keys(node.properties).map((key) => `${pointer}/properties/${key}`),
    );
    expect(keys.filter((key) => !places.has(key) || !at(key).description)).toEqual([]);
  });

  it('has every key and every word that the loader offers', () => {
    for (const place of placesWith('properties')) {
      const offered = offeredBy(load(place, { ...place.value, [STRANGE]: 1 }));
      expect(offered, place.pointer).not.toEqual([]);
      expect(Object.keys(place.node.properties), place.pointer).toEqual(
        expect.arrayContaining(offered),
      );
    }
    for (const place of placesWith('enum')) {
      const offered = offeredBy(load(place, STRANGE));
      if (offered.length > 0) expect(place.node.enum, place.pointer).toEqual(offered);
      else for (const word of place.node.enum) expect(load(place, word).ok, word).toBe(true);
    }
    const forms = placesWith('const');
    expect(new Set(forms.flatMap((place) => offeredBy(load(place, STRANGE))))).toEqual(
      new Set(forms.map(({ node }) => node.const)),
    );
  });

  it("has the loader's bounds", () => {
    for (const place of placesWith('type')) {
      const { minimum, maximum, minItems, maxItems } = place.node;
      const values = [];
      if (minimum !== undefined) values.push(minimum - 1, minimum, maximum ?? 1e9);
      if (maximum !== undefined) values.push(maximum + 1);
      if (minItems !== undefined) values.push([]);
      if (maxItems !== undefined) values.push(Array(maxItems + 1).fill(place.value[0]));
      for (const value of values)
        expect(load(place, value).ok, `${place.pointer} ${value}`).toBe(fits(place.pointer, value));
    }
  });

  it('requires nothing that the loader does not, and states its defaults', () => {
    for (const place of placesWith('required'))
      for (const key of place.node.required) {
        const without = { ...place.value };
        Reflect.deleteProperty(without, key);
        // Without the key that marks its form, it may be another form.
        if (load(place, without).ok)
          expect(fits(place.pointer.replace(/\/anyOf\/\d+$/, ''), without), key).toBe(true);
      }
    const meaningOf = ({ value }) =>
      JSON.stringify(value, (key, part) =>
        key === 'yaml' ? undefined : part instanceof Map ? [...part] : part,
      );
    for (const place of placesWith('default'))
      expect(
        JSON.parse(meaningOf(load(place, place.node.default)) ?? 'null'),
        place.pointer,
      ).toEqual(JSON.parse(meaningOf(load(place, undefined)) ?? 'null'));
  });
});

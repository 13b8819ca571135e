import { convert } from './convert.ts';

const SCALARS = {
  expression: { description: 'A CEL expression, such as `input.amount <= 50`.' },
  template: { description: 'Text that takes `{{ expression }}`.' },
  duration: { description: 'A number and a unit, such as `30s`, `10m`, `2h` or `90d`.' },
  rate: { description: 'A count per unit, such as `100/min`.' },
};

/**
 * A loader's schema with the manual's layout, in the layout's order. A definition with a `title` gets a
 * heading and a table in the reference; one with a `page` has its table there.
 */
export function laidOut(loader, layout) {
  const { definitions, ...root } = convert(loader);
  const names = Object.keys({ ...layout.definitions, ...definitions }).filter(
    (name) => name in definitions,
  );
  const noted = names.map((name) => [
    name,
    { ...SCALARS[name], ...layout.definitions[name], ...definitions[name] },
  ]);
  return { ...layout, ...root, definitions: Object.fromEntries(noted) };
}

import { expect, it } from 'vitest';
import { effect } from './effect.ts';

it("percent-encodes what is inserted in a posted file's path, and nothing in its body", () => {
  const given = { path: '/reports/{{ input.name }}', body: '{{ input.name }}', attach: {} };
  const rule = effect({ input: 'any' }, {}).parse({
    call: 'archive',
    do: 'post-files',
    with: given,
  });

  const { details } = rule.plan({ input: { name: 'a/b?admin=1' }, nowMs: 0 });

  expect(details.with).toMatchObject({ path: '/reports/a%2Fb%3Fadmin%3D1', body: 'a/b?admin=1' });
});

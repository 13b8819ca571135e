import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BIN, ROOT } from '../support/project.ts';

// In a checkout, a library that the build left out would still be found, among the devDependencies.
it('gives the command working copies of the libraries that it requires', () => {
  const require = createRequire(BIN);
  const names = ['jschardet', 'libphonenumber-js/max', 'stdnum/lib/cjs/es/dni.js'];
  const [chardet, phones, dni] = names.map((name) => require(name));

  for (const name of names) expect(require.resolve(name)).toContain(join(ROOT, 'dist'));
  expect(chardet.detect(Buffer.from('Grüße aus Köln')).encoding).toMatch(/^utf-8$/i);
  expect(phones.isValidPhoneNumber('+44 20 7946 0958')).toBe(true);
  expect(['12345678Z', '12345678A'].map((id) => dni.validate(id).isValid)).toEqual([true, false]);
});

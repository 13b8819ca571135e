import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import tsconfig from '../tsconfig.json' with { type: 'json' };
import { ROOT } from './support/project.ts';

const manifestOf = (dir) => JSON.parse(readFileSync(join(ROOT, dir, 'package.json'), 'utf8'));
const members = ['packages', 'services'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => join(group, name)),
);

it("repeats at the root exactly the members' runtime dependencies, since only it is published", () => {
  const wanted = members
    .flatMap((dir) => Object.entries(manifestOf(dir).dependencies))
    .filter(([, version]) => version !== 'workspace:*');

  expect(new Set(Object.entries(manifestOf('.').dependencies).map(String))).toEqual(
    new Set(wanted.map(String)),
  );
});

it("maps every member's export in tsconfig.json, since an install from git links no member", () => {
  const exported = members.flatMap((dir) => {
    const { name, exports = {} } = manifestOf(dir);
    return Object.entries(exports).map(([key, file]) => [
      name + key.slice(1),
      [`./${join(dir, file)}`],
    ]);
  });

  expect(tsconfig.compilerOptions.paths).toMatchObject(Object.fromEntries(exported));
});

it("takes llama.cpp's builds, and the manual's GPU line, at the version that loads them", () => {
  const { devDependencies, optionalDependencies } = manifestOf('.');
  const version = devDependencies['node-llama-cpp'];
  const manual = ['README.md', 'docs/local-models.md']
    .map((page) => readFileSync(join(ROOT, page), 'utf8'))
    .join();
  const documented = manual.match(/(?<=node-llama-cpp[\w/-]*@)[\d.]*\d/g);

  expect(new Set([...Object.values(optionalDependencies), ...documented])).toEqual(
    new Set([version]),
  );
});

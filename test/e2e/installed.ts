import { expect } from 'vitest';
import { succeed } from '../support/install.ts';
import { givenFolder } from './given.ts';

/** A user's own project, after `npm install ...what`. */
export async function givenInstalled(...what) {
  const project = givenFolder({
    'package.json': { private: true },
    'two.csv': 'text\nI was charged twice.\nWhere is my parcel?\n',
  });
  await succeed(project.dir, 'npm', 'install', '--no-audit', ...what);
  const interlock = (...args) => succeed(project.dir, 'node_modules/.bin/interlock', ...args);
  return { ...project, interlock };
}

export async function expectDecidesOnTheLocalModel({ interlock }) {
  await interlock('init', 'shop');
  const { lines } = await interlock('run', 'two.csv', '--project', 'shop', '--json');
  expect(lines.map(({ attempts }) => attempts > 0)).toEqual([true, true]);
  expect(lines.map(({ status }) => status)).toContain('committed');
}

import { defineCheck } from '@interlock/sdk';
import { valuesAt } from '../texts.ts';
import { options } from './options.ts';

export const readOnlySql = defineCheck({
  name: 'read-only-sql',
  options,
  async run({ args, options }) {
    const queries = valuesAt(args, options.arg);
    if (queries.length === 0 || !queries.every((query) => typeof query === 'string')) {
      return [`${options.arg} must hold one SQL query, as a string.`];
    }
    const { findingsIn } = await import('./findings.ts');
    const findings = (await Promise.all(queries.map((query) => findingsIn(query, options)))).flat();
    const harms = new Set(findings.flatMap(({ harm }) => harm ?? []));
    return {
      faults: [...new Set(findings.map(({ fault }) => `${options.arg} ${fault}`))],
      alert:
        harms.size === 0 ? '' : `A proposed query does more than read: ${[...harms].join(', ')}.`,
    };
  },
});

import type { Environment } from '@marcbachmann/cel-js';
import Big from 'big.js';

const PLAIN_DECIMAL = /^-?(0|[1-9]\d{0,14})(\.\d+)?$/;
/** `1,000` and `$5` are neither equal nor unequal to a number: they are an error. */
const FORMATTED_NUMBER = /^(?=.*\D)[^\p{L}\d]{0,2}\d[\d.,' ]{0,30}[^\p{L}\d]?$/u;
const LOCAL_DATE = /^\d{1,2}[/.-]\d{1,2}[/.-]\d{2,4}\b/;

/** CSV cells are text, so plain decimal text counts as a number. `007` and `1,5` do not. */
export function numberIn(value: unknown): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value === 'bigint') return Number(value);
  return typeof value === 'string' && PLAIN_DECIMAL.test(value) ? Number(value) : undefined;
}

/** Why an operator would treat two cells as words, when their author can only mean amounts or dates. */
export function mistakeIn(operator: string, a: unknown, b: unknown): string | undefined {
  if (typeof a !== 'string' || typeof b !== 'string') return undefined;
  const isFigure = (text: string): boolean =>
    PLAIN_DECIMAL.test(text) || FORMATTED_NUMBER.test(text);
  if (operator === '+') {
    return isFigure(a) && isFigure(b)
      ? '"+" joins two texts, and these look like numbers. To add, write sum([a, b]); to join, string(a) + string(b)'
      : undefined;
  }
  const isUnordered = (text: string): boolean =>
    FORMATTED_NUMBER.test(text) || LOCAL_DATE.test(text);
  return isUnordered(a) && isUnordered(b) && !(PLAIN_DECIMAL.test(a) && PLAIN_DECIMAL.test(b))
    ? `${JSON.stringify(a.slice(0, 40))} has no order as it is written. Give numbers as in 1234.5, and dates as in 2026-01-31`
    : undefined;
}

function decimal(value: unknown): Big {
  const number = numberIn(value);
  if (number === undefined || !Number.isFinite(number)) {
    const shown = typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : 'a value';
    throw new RangeError(`${shown} is not a number such as 1234.5`);
  }
  // Digits past the fifteenth are binary noise: 19.99 * 3.0 is 59.96999999999999.
  return new Big(Number.isInteger(number) ? number : number.toPrecision(15));
}

const ARITHMETIC = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'div', '%': 'mod' } as const;
const ORDER = { '<': 'lt', '<=': 'lte', '>': 'gt', '>=': 'gte' } as const;

const bothWays = (a: string, b: string): [string, string][] => [
  [a, b],
  [b, a],
];
const TEXT_AND_NUMBER = [...bothWays('string', 'int'), ...bothWays('string', 'double')];

/** CEL keeps integers and doubles apart. JSON does not, so here they mix. */
export function registerNumbers(cel: Environment): void {
  for (const [operator, method] of Object.entries(ARITHMETIC)) {
    const pairs = [...bothWays('int', 'double'), ...TEXT_AND_NUMBER];
    if (operator === '%') pairs.push(['double', 'double']);
    if (operator !== '+') pairs.push(['string', 'string']);
    for (const [left, right] of pairs) {
      cel.registerOperator(`${left} ${operator} ${right}: double`, (a: unknown, b: unknown) =>
        decimal(a)[method](decimal(b)).toNumber(),
      );
    }
  }
  for (const [operator, method] of Object.entries(ORDER)) {
    for (const [left, right] of TEXT_AND_NUMBER) {
      cel.registerOperator(`${left} ${operator} ${right}`, (a: unknown, b: unknown) =>
        decimal(a)[method](decimal(b)),
      );
    }
  }
  for (const right of ['int', 'double']) {
    cel.registerOperator(`string == ${right}`, (text: string, number: unknown) =>
      FORMATTED_NUMBER.test(text)
        ? decimal(text).eq(decimal(number))
        : numberIn(text) === numberIn(number),
    );
  }
  cel.registerOperator('string == bool', (text: string, flag: boolean) => {
    if (/^(true|false)$/i.test(text)) return text.toLowerCase() === String(flag);
    throw new RangeError(`${JSON.stringify(text.slice(0, 40))} is not true or false`);
  });

  const round = (value: unknown, places: unknown = 0): number =>
    decimal(value).round(decimal(places).toNumber(), Big.roundHalfUp).toNumber();
  cel.registerFunction('round(dyn): dyn', (value: unknown) => round(value));
  cel.registerFunction('round(dyn, dyn): dyn', round);
  cel.registerFunction('sum(list): dyn', (values: unknown[]) =>
    values.reduce((total: Big, value) => total.plus(decimal(value)), new Big(0)).toNumber(),
  );
}

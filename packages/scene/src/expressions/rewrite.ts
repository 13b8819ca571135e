import type { ASTNode, Environment } from '@marcbachmann/cel-js';
import { RE2JS } from 're2js';
import type { JsonObject } from '../json.ts';
import { mistakeIn, numberIn } from './numbers.ts';

export const FILLED_INPUT = 'inputWithoutBlanks';
export const IS_GUARDED = 'areTextsGuarded';
const GUARD = 'unlessMistaken';
const LINEAR_MATCHES = 'matchesInLinearTime';
const AS_NUMBER = 'numberIfDecimal';

/** In a table every row has every column, so a blank cell is how a row lacks a field. */
export function withoutBlanks(input: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(input).filter(([, value]) => value !== '' && value !== null),
  );
}

/** Read from the data, and not written or worked out in the expression. */
function mayBeCell({ op, args }: ASTNode): boolean {
  if (op === 'rcall') return ['orValue', 'value', 'trim'].includes(args[0]);
  return ['.', '[]', 'id', '?:'].includes(op) && args !== 'now';
}

/** cel-js lets no built-in be replaced, so where ours must differ, the parsed tree is changed. */
export function createRewriter(cel: Environment): (node: ASTNode) => void {
  // Only patterns written in a scene are kept, so a task's text cannot grow this.
  const patterns = new Map<string, RE2JS>();
  const matches = (text: string, pattern: string): boolean =>
    (patterns.get(pattern) ?? RE2JS.compile(pattern)).matcher(text).find();
  cel.registerFunction(`string.${LINEAR_MATCHES}(string): bool`, matches);
  cel.registerFunction('matches(string, string): bool', matches);
  cel.registerFunction(`${AS_NUMBER}(dyn): dyn`, (value: unknown) =>
    typeof value === 'string' ? (numberIn(value) ?? value) : value,
  );
  cel.registerVariable(FILLED_INPUT, 'dyn');
  cel.registerVariable(IS_GUARDED, 'bool');
  cel.registerFunction(
    `${GUARD}(bool, string, dyn, dyn): dyn`,
    (isGuarded: boolean, operator: string, left: unknown, right: unknown) => {
      const mistake = isGuarded ? mistakeIn(operator, left, right) : undefined;
      if (mistake !== undefined) throw new RangeError(mistake);
      return right;
    },
  );

  /** The right operand, which fails where the operator would mistake two cells for words. */
  function guarded(operator: string, left: ASTNode, right: ASTNode): ASTNode {
    const call = cel.parse(`${GUARD}(${IS_GUARDED}, "${operator}", 0, 0)`).ast;
    if (!mayBeCell(left) || !mayBeCell(right) || call.op !== 'call') return right;
    call.args[1].splice(2, 2, left, right);
    return call;
  }

  function asNumber(operand: ASTNode, source = operand): ASTNode {
    const isData = ['.', '[]', 'id'].includes(source.op) && source.args !== 'now';
    const call = cel.parse(`${AS_NUMBER}(0)`).ast;
    if (!isData || call.op !== 'call') return operand;
    call.args[1][0] = operand;
    return call;
  }

  return (node) => {
    if (node.op === 'rcall' && node.args[0] === 'matches') {
      // The built-in one backtracks.
      node.args[0] = LINEAR_MATCHES;
      const [pattern] = node.args[2];
      if (pattern?.op === 'value' && typeof pattern.args === 'string')
        patterns.set(pattern.args, RE2JS.compile(pattern.args));
    } else if (node.op === 'call' && node.args[0] === 'has') {
      const [field] = node.args[1];
      if (field?.op === '.' && field.args[0].args === 'input')
        field.args[0] = cel.parse(FILLED_INPUT).ast;
    } else if (node.op === '<' || node.op === '<=' || node.op === '>' || node.op === '>=') {
      // As text, the cell 1000 is less than the cell 200. Beside literal text, order stays textual.
      const [left, right] = node.args;
      if (left.op !== 'value' && right.op !== 'value')
        node.args.splice(0, 2, asNumber(left), asNumber(guarded(node.op, left, right), right));
    } else if (node.op === '+') {
      node.args[1] = guarded('+', ...node.args);
    }
  };
}

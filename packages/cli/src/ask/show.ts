import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Result } from '@interlock/analyst';
import { count, oneLine, quoted } from '@interlock/base/words';
import { COMMAND, print, say, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';
import type { Asked } from '@interlock/jobs/ask/question';
import { tableText } from './table.ts';

interface Showing {
  readonly json?: boolean;
  readonly out?: string;
  readonly project?: string | undefined;
}

/** Before the question is asked, since an answer can take minutes and cost money. */
export function assertSavable(out: string, data: readonly string[]): void {
  if (data.some((path) => resolve(path) === resolve(out)))
    throw new UsageError('The answer would be read as data next time. Give --out another folder.');
  let nearest = resolve(out);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  if (!statSync(nearest).isDirectory())
    throw new UsageError(`${nearest} is a file. Give --out a folder.`);
  try {
    accessSync(nearest, constants.W_OK);
  } catch {
    throw new UsageError(`Cannot write to ${nearest}. Give --out a folder that you may write to.`);
  }
}

export async function show(asked: Asked, { json, out, project }: Showing): Promise<ExitCode> {
  const { task, result, setbacks, isKept } = asked;
  if (json === true) await print(JSON.stringify(task ?? { result: result ?? null }));
  else if (result !== undefined) await print(textOf(result));

  if (result === undefined) {
    const why = [...new Set([...setbacks, ...(task?.detail ? [task.detail] : [])])];
    say(`There is no answer${task?.reason ? ` (${task.reason})` : ''}.`);
    for (const line of why) say(`- ${oneLine(line)}`);
    if (task?.action === 'handoff')
      say(`The model's words: ${oneLine(JSON.stringify(task.args?.reason ?? ''))}`);
  } else if (out !== undefined) await save(out, result, asked);
  else if (result.files.length > 1 || result.row_count > SHOWN_ROWS)
    say(
      `For all of the rows${result.files.length > 1 ? ` and ${count(result.files.length - 1, 'file')}` : ''}, add --out DIR.`,
    );

  if (task?.status === 'review' && result !== undefined)
    say(`It waits for a person (${task.reason ?? ''}), and nothing is sent yet.`);
  if (task !== undefined && isKept && json !== true)
    say(
      `To see why: ${COMMAND} show ${task.id}${project === undefined ? '' : ` --project ${quoted(project)}`}`,
    );
  const hasFailed = task?.effects.some(({ status }) => status === 'failed') === true;
  return result === undefined || hasFailed ? 1 : 0;
}

const SHOWN_ROWS = 40;

const logOf = ({ log }: Result): string =>
  log.map((line, at) => `${String(at + 1).padStart(2)}. ${oneLine(line)}`).join('\n');

function textOf(result: Result): string {
  const { columns, rows, row_count: total, missing, summary } = result;
  const shown = rows.slice(0, SHOWN_ROWS);
  return [
    `${tableText(columns, shown)}\n${shown.length < total ? `The first ${shown.length} of ` : ''}${count(total, 'row')}.`,
    ...(missing.length > 0 ? [`Missing: ${oneLine(missing.join(', '))}`] : []),
    `Audit log, written by the executor:\n${logOf(result)}`,
    ...(summary === null
      ? []
      : [`Summary, written by the model. Its figures are in the table:\n${oneLine(summary.text)}`]),
  ].join('\n\n');
}

async function save(folder: string, result: Result, { whole }: Asked): Promise<void> {
  const files = [
    ...(await whole()).files,
    { name: 'log.txt', content: `${logOf(result)}\n` },
    { name: 'plan.json', content: `${JSON.stringify(result.plan, null, 2)}\n` },
  ];
  try {
    mkdirSync(folder, { recursive: true });
    for (const { name, content } of files) writeFileSync(join(folder, name), content);
  } catch (cause) {
    throw new UsageError(
      `Cannot write to ${folder} (${String(cause)}). Give --out a folder that you may write to.`,
    );
  }
  say(`Wrote ${files.map(({ name }) => name).join(', ')} to ${folder}.`);
}

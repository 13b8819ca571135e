import { resolve } from 'node:path';
import type { Description, Source } from '@interlock/analyst';
import { findAnalystScene } from '@interlock/jobs/ask/project';
import { askModel } from '@interlock/jobs/ask/question';
import { readPlan, runPlan } from '@interlock/jobs/ask/saved-plan';
import { assertSavable, show } from '../ask/show.ts';
import { withLifetime } from '@interlock/base/lifetime';
import { readData } from '@interlock/project/data';
import { parseTime } from '@interlock/base/time';
import { terminal, untilSignal, exitStopped, say, type ExitCode } from '../terminal.ts';
import { UsageError } from '@interlock/base/usage-error';

interface AskOptions extends Pick<Source, 'dates' | 'decimal' | 'sheet' | 'encoding'> {
  readonly data?: readonly string[];
  readonly out?: string;
  readonly plan?: string;
  readonly scene?: string;
  readonly now?: string;
  readonly json?: boolean;
  /** Undefined unless the user named one. */
  readonly project?: string | undefined;
}

const PATIENCE_MS = 1_000;

/** Closing lets a step that is under way end, so that the journal does not take it for a failure. */
function explainWait(): undefined {
  setTimeout(() => say('Waiting for a step to end. Press Ctrl-C again to stop now.'), PATIENCE_MS);
}

export async function ask(question: string | undefined, options: AskOptions): Promise<ExitCode> {
  const { data: paths, dates, decimal, sheet, encoding } = options;
  const text = question?.trim() ?? '';
  if ((text === '') === (options.plan === undefined))
    throw new UsageError('Give either a question, in quotes, or --plan FILE.');
  if (paths === undefined && (dates ?? decimal ?? sheet ?? encoding) !== undefined)
    throw new UsageError(
      "--dates, --decimal, --sheet and --encoding go with --data. For the scene's own tables, set them under its data.",
    );
  if (options.out !== undefined) assertSavable(options.out, paths ?? []);
  const nowMs = options.now === undefined ? undefined : parseTime(options.now);
  const saved = options.plan === undefined ? undefined : readPlan(options.plan);

  const code = await withLifetime(async (life) => {
    const answering = async (): Promise<ExitCode> => {
      const { project, scene, isKept } = await findAnalystScene(life, options, terminal);
      const sources = paths?.map((path) => ({
        path: resolve(path),
        dates,
        decimal,
        sheet,
        encoding,
      }));
      const data = sources
        ? await readData(project, sources, (note) => say(`note: ${note}`))
        : (JSON.parse(scene.source.dataJson) as Description);
      const asking = { project, scene, isKept, data, nowMs, isOwnData: sources === undefined };
      return show(
        saved ? await runPlan(life, asking, saved) : await askModel(life, asking, text),
        options,
      );
    };
    return Promise.race([answering(), untilSignal(life).then(explainWait)]);
  });
  if (code !== undefined) return code;
  return exitStopped('');
}

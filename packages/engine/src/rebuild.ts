import { DataError, planSchema, StepError, type Analyst } from '@interlock/analyst';
import { RebuildError, type Rebuild } from '@interlock/connectors/attachments';

/** The analyst is opened at the first file, so a process that makes none loads no plugin for it. */
export function rebuildWith(open: () => Promise<Analyst>): Rebuild {
  let opened: Promise<Analyst> | undefined;
  return async (given, signal) => {
    const { data: plan } = planSchema.safeParse(given);
    if (plan === undefined) throw lost('The plan is not one that this Interlock can run.');
    const analyst = await (opened ??= open());
    try {
      return (await analyst.answer(plan, signal)).files;
    } catch (cause) {
      if (cause instanceof StepError || cause instanceof DataError)
        throw lost(cause.message, cause);
      throw cause;
    }
  };
}

const lost = (why: string, cause?: unknown): RebuildError =>
  new RebuildError('FILE_LOST', `The files cannot be made again. ${why}`, { cause });

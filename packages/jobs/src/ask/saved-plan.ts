import { planSchema, resultOf, StepError, type Plan } from '@interlock/analyst';
import { parseJsonFile } from '@interlock/config';
import { z } from '@interlock/sdk';
import { openAnalyst } from '@interlock/engine/analyst';
import type { Lifetime } from '@interlock/base/lifetime';
import { openStorage } from '@interlock/engine/stores';
import { kindOf, readText } from '@interlock/project/files';
import { UsageError } from '@interlock/base/usage-error';
import type { Asking } from './project.ts';
import type { Asked } from './question.ts';

/** What `ask --json` printed. */
const printed = z
  .object({ result: z.object({ plan: planSchema }) })
  .transform(({ result }) => result.plan);

export function readPlan(file: string): Plan {
  if (kindOf(file) !== 'file')
    throw new UsageError(`There is no file ${file}. Save a plan with --out DIR.`);
  const plan = parseJsonFile<Plan>(readText(file), 'ask', (json) =>
    json instanceof Object && 'result' in json ? printed : planSchema,
  );
  if (typeof plan !== 'string') return plan;
  throw new UsageError(
    `${file} is no plan of format 1. ${plan} Give a plan.json that \`ask --out\` wrote.`,
  );
}

export async function runPlan(
  life: Lifetime,
  { project, data, nowMs = Date.now() }: Asking,
  given: Plan,
): Promise<Asked> {
  const analyst = await openAnalyst(life, project, (await openStorage(life, project)).store);
  const plan = analyst.move(given, {
    data: data.id,
    today: new Date(nowMs).toISOString().slice(0, 10),
  });
  const answering = analyst.answer(plan);
  const asked = { whole: () => answering, isKept: false };
  try {
    return { ...asked, result: resultOf(plan, await answering), setbacks: [] };
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    return { ...asked, setbacks: [error.message] };
  }
}

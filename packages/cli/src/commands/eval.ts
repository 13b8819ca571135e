import type { FileOptions } from '@interlock/rows';
import { writeFileSync } from 'node:fs';
import { formatProblem } from '@interlock/config';
import { compare, junitOf, reaches, scoreOf, type SceneReport } from '@interlock/lab';
import { makeRoomFor, readBaseline } from '@interlock/jobs/eval/files';
import { runSuite } from '@interlock/jobs/eval/run-suite';
import { readSuites } from '@interlock/jobs/eval/suites';
import { wordsFor } from '../eval/words.ts';
import { loadProject, sceneNamed } from '@interlock/project/project';
import { parseTime } from '@interlock/base/time';
import {
  terminal,
  exitStopped,
  print,
  say,
  type CommonOptions,
  type ExitCode,
} from '../terminal.ts';
import { oneLine } from '@interlock/base/words';
import { UsageError } from '@interlock/base/usage-error';

interface EvalOptions extends FileOptions {
  readonly cases?: string;
  readonly now?: string;
  readonly repeat: number;
  readonly passMark: number;
  readonly baseline?: string;
  readonly junit?: string;
}

/** Of one scene, whose journals are all kept in memory. */
const MAX_RUNS = 100_000;

export async function evaluate(
  name: string | undefined,
  options: EvalOptions & CommonOptions,
): Promise<ExitCode> {
  const { repeat, passMark, junit } = options;
  const nowMs = options.now === undefined ? undefined : parseTime(options.now);
  const baseline = options.baseline === undefined ? undefined : readBaseline(options.baseline);
  const project = await loadProject(options.project, terminal);
  const suites = await readSuites(project, { ...options, scene: name });
  if (suites.some(({ cases }) => cases.length * repeat > MAX_RUNS))
    throw new UsageError('That is more than 100,000 runs of one scene. Lower --repeat.');
  if (junit !== undefined)
    makeRoomFor(junit, [...suites.map(({ file }) => file), options.baseline ?? '']);

  for (const { source, file, badRows } of suites) {
    for (const problem of sceneNamed(project, source.name).staleness) say(formatProblem(problem));
    for (const { line, problem } of badRows) say(oneLine(`${file}:${line}: ${problem}`));
    if (baseline?.has(source.name) === false)
      say(`warning: The baseline has no scene "${source.name}", so all its cases are new.`);
  }

  const reports: SceneReport[] = [];
  for (const suite of suites) {
    const [scene, file, startMs] = [suite.source.name, suite.file, performance.now()];
    const { results, badRows } = (await runSuite(project, suite, { repeat, nowMs })) ?? stop();
    for (const { line, problem } of badRows.slice(suite.badRows.length))
      say(`${file}:${line}: ${problem}`);
    const score = scoreOf(results);
    const report = {
      scene,
      file,
      ok: reaches(score, passMark) && badRows.length === 0,
      ...score,
      seconds: Math.round(performance.now() - startMs) / 1_000,
      bad_rows: badRows,
      baseline: baseline === undefined ? null : compare(baseline.get(scene) ?? [], results),
      results,
    };
    if (options.json !== true)
      await print((reports.length > 0 ? '\n' : '') + wordsFor(report, repeat, passMark));
    reports.push(report);
  }

  const ok = reports.every((report) => report.ok);
  const overall = scoreOf(reports.flatMap(({ results }) => results));
  if (options.json === true)
    await print(JSON.stringify({ ok, pass_mark: passMark, repeat, ...overall, scenes: reports }));
  if (junit !== undefined) writeFileSync(junit, junitOf(reports));
  return ok ? 0 : 1;
}

function stop(): never {
  return exitStopped('Nothing was kept, and no file was written.');
}

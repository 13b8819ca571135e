import { formatProblem } from '@interlock/config';
import { inspectProject } from '@interlock/project/project';
import { count, printable } from '@interlock/base/words';
import { terminal, withCommand, print, type CommonOptions, type ExitCode } from '../terminal.ts';

export async function check(options: CommonOptions): Promise<ExitCode> {
  const project = await inspectProject(options.project, terminal);
  const { ok, problems } = project;
  const scenes = project.ok ? project.value.scenes.map(({ source }) => source.name) : [];

  if (options.json === true) {
    await print(
      JSON.stringify({
        ok,
        scenes,
        problems: problems.map(({ fix, ...rest }) => ({ ...rest, mend: fix })),
      }),
    );
  } else {
    const errors = problems.filter(({ severity }) => severity === 'error');
    const verdict = ok
      ? `No mistakes in ${count(scenes.length, 'scene')}: ${scenes.join(', ')}.`
      : `${count(errors.length, 'mistake')}.`;
    await print(printable(withCommand([...problems.map(formatProblem), verdict].join('\n'))));
  }
  return ok ? 0 : 1;
}

import { expect, onTestFinished, vi } from 'vitest';
import { createProject, jsonLines, onStub, triageFiles } from '../support/project.ts';
import { answer, startStubModel } from '../support/stub-model.ts';

export const BILLING = answer('triage', { queue: 'billing' });

export function givenFolder(files) {
  const project = createProject(files);
  onTestFinished(project.remove);
  return project;
}

/** The triage project on a scripted model, both gone when the test ends. */
export async function given({ script = () => BILLING, scene, model, files } = {}) {
  const stub = await startStubModel(script);
  onTestFinished(stub.close);
  const project = givenFolder({ ...triageFiles(onStub(stub, model), scene), ...files });

  async function decide(inputs, ...flags) {
    const rows = inputs.map((input, at) => ({ id: String(at + 1), ...input }));
    const { code, stderr, lines } = await project.run(['run', '-', '--json', ...flags], {
      stdin: jsonLines(rows),
    });
    if (code !== 0) throw new Error(`run exited with ${code}: ${stderr}`);
    return lines;
  }
  const journalOf = async (id) => (await project.run(['show', id, '--json'])).lines[0].journal;
  return { ...project, stub, decide, journalOf };
}

export async function serve({ start }) {
  const server = start(['serve', '--port', '0', '--json']);
  onTestFinished(() => void server.child.kill('SIGKILL'));
  await vi.waitUntil(() => server.output.stdout.includes('\n') || server.child.exitCode !== null, {
    timeout: 20_000,
  });
  expect(server.child.exitCode, server.output.stderr).toBeNull();
  return { ...server, ...JSON.parse(server.output.stdout) };
}

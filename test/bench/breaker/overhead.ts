import { fold } from '@interlock/core';
import { compileScene, versionOf } from '@interlock/scene';
import { encode, Finish, Prompt } from '@interlock/wire';
import { loadProject, sceneNamed } from '../../../packages/project/src/project.ts';
import { gathered, routed, submitted } from '../../../packages/core/src/testing/given.ts';
import { loadProvider } from '../../../packages/models/src/open-pool.ts';
import { call } from '../../../packages/models/src/pool/call.ts';
import { nextPrompt } from '../../../services/context/src/next-prompt.ts';
import { profilesOf } from '../../../packages/runner/src/profile.ts';
import { promptOf } from '../../../services/context/src/prompt/prompt.ts';

function promptFor({ source }, config, { input, facts }) {
  const scene = compileScene(source, versionOf(source));
  const task = fold('timed', [submitted(input), routed(scene), gathered(facts)]);
  const asking = { seat: 1, pool: 'main', profile: profilesOf(config).get('main'), nonce: '' };
  return promptOf(task, scene, nextPrompt(task, scene, asking).body.value);
}

/**
 * The time that the same answers take with and without the breaker, each on a model of its own. They
 * take turns, so that a machine's drift falls on both. The breaker may not trip, which would save time.
 */
export async function timeCalls(dir, casesByScene) {
  const project = await loadProject(dir);
  const open = () =>
    loadProvider(project.config.models.main, { env: process.env, notify: () => {} });
  const sides = [
    { provider: await open(), ms: 0, of: () => undefined },
    { provider: await open(), ms: 0, of: (breaker) => ({ ...breaker, level: Infinity }) },
  ];
  try {
    for (const [name, cases] of Object.entries(casesByScene)) {
      for (const [at, each] of cases.entries()) {
        const prompt = promptFor(sceneNamed(project, name), project.config, each);
        for (const side of at % 2 === 0 ? sides : sides.toReversed()) {
          const startMs = performance.now();
          const sent = Prompt.decode(
            encode(Prompt, { ...prompt, breaker: side.of(prompt.breaker) }),
          );
          const answer = await call(side.provider, sent, 600_000, new AbortController());
          const isWatched = side === sides[1];
          if (answer.finish !== Finish.STOP || (answer.reading !== undefined) !== isWatched)
            throw new Error(`A timed call went wrong: ${JSON.stringify(answer)}`);
          // The first loads the model and reads the scene's instructions.
          if (at > 0) side.ms += performance.now() - startMs;
        }
      }
    }
    return { plainMs: sides[0].ms, watchedMs: sides[1].ms };
  } finally {
    for (const { provider } of sides) await provider.close();
  }
}

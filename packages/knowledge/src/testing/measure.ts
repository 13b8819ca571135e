// Prints the figures in docs/knowledge.md. Its argument is the path of banking77's train.csv.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { hashOf } from '../hash.ts';
import { createKnowledge, openLocalVectors } from '../index.ts';
import { realEmbedder } from './real-embedder.ts';
import { bankingScenes, otherScenes, strayTasks } from './scenes.ts';
import { scoreRetrieval } from './score-retrieval.ts';

const SIZES = [1, 4, 11, 100, 1_000];
const share = (flags) => Number((flags.filter(Boolean).length / flags.length).toFixed(3));

const directory = mkdtempSync(join(tmpdir(), 'interlock-measure-'));
const knowledge = createKnowledge({
  embedder: realEmbedder(),
  vectors: openLocalVectors(directory),
});
console.table(await scoreRetrieval(knowledge));
if (process.argv[2] !== undefined) await measureRouting(process.argv[2]);
rmSync(directory, { recursive: true });

async function measureRouting(path) {
  const rows = parse(readFileSync(path), { columns: true })
    .map(({ text, category }) => ({
      text,
      order: hashOf(text),
      scene: bankingScenes.findIndex(([pattern]) => pattern.test(category)),
    }))
    .sort((a, b) => a.order.localeCompare(b.order));
  const banking = bankingScenes.map(([, description], scene) => {
    const texts = rows.filter((row) => row.scene === scene).map(({ text }) => text);
    return { texts: [description, ...texts.slice(60)], tasks: texts.slice(0, 60) };
  });
  const close = await scoreScenes('banking', banking, SIZES);
  const apart = await scoreScenes(
    'other',
    otherScenes.map(([description, ...tasks]) => ({ texts: [description], tasks })),
    [1],
  );
  // Each run gives every scene a size, as a place in SIZES.
  const mixes = Array.from({ length: 20 }, (_, run) => (scene) => {
    return parseInt(hashOf(`${run}/${scene}`).slice(0, 4), 16) % SIZES.length;
  });
  const setups = {
    'banking, descriptions only': [close, [() => 0]],
    'banking, 1,000 each': [close, [() => 4]],
    'banking, mixed sizes': [close, mixes],
    'banking, the right scene small': [close, [(scene, right) => (scene === right ? 0 : 4)]],
    'banking, the right scene large': [close, [(scene, right) => (scene === right ? 4 : 0)]],
    'unlike scenes, descriptions only': [apart, [() => 0]],
  };
  for (const rule of ['0 0', '0.15 0.03', '0.2 0.03', '0.2 0.05', '0.25 0.05', '0.3 0.1']) {
    console.log(`floor and margin: ${rule}`);
    const [floor, margin] = rule.split(' ').map(Number);
    const table = Object.entries(setups).map(([name, [tasks, runs]]) => [
      name,
      judge(tasks, runs, floor, margin),
    ]);
    console.table(Object.fromEntries(table));
  }
}

async function scoreScenes(name, scenes, sizes) {
  const tasks = [
    ...scenes.flatMap(({ tasks }, right) => tasks.map((text) => ({ text, right }))),
    ...strayTasks.map((text) => ({ text, right: -1 })),
  ];
  for (const task of tasks) {
    const vector = await knowledge.embed(task.text);
    task.scores = await Promise.all(
      scenes.map(({ texts }, scene) =>
        Promise.all(
          sizes.map((size) =>
            knowledge.similarity(
              { scene: `${name}/${scene}/${size}`, version: '1', texts: texts.slice(0, size) },
              vector,
            ),
          ),
        ),
      ),
    );
  }
  return tasks;
}

function judge(tasks, runs, floor, margin) {
  const routes = runs.flatMap((sizeOf) =>
    tasks.map(({ right, scores }) => {
      const row = scores.map((bySize, scene) => bySize[sizeOf(scene, right)]);
      const [best, second] = row.toSorted((a, b) => b - a);
      return { right, to: best >= floor && best - second >= margin ? row.indexOf(best) : null };
    }),
  );
  const fitting = routes.filter(({ right }) => right >= 0);
  return {
    right: share(fitting.map(({ right, to }) => to === right)),
    wrong: share(fitting.map(({ right, to }) => to !== null && to !== right)),
    unsure: share(fitting.map(({ to }) => to === null)),
    'strays routed': share(routes.filter(({ right }) => right < 0).map(({ to }) => to !== null)),
  };
}

import { missesOf, rounded } from '../figures.ts';
import { isWhole } from './driver.ts';

const ratio = (above, below) => (above && below ? rounded(above / below, 2) : undefined);

/** The ratios between the sides that ran, and the targets that they miss. */
export function verdictOn(sides, { peers, judgesSpeed }) {
  const rate = (name) => sides[name]?.at_0_ms.tasks_per_second;
  const [fastest] = peers.filter(rate).sort((a, b) => rate(b) - rate(a));
  const { at_1x: small, at_10x: large } = sides.growth ?? {};
  const embeddedMs = [sides.run, sides.serve, sides.library].flatMap(
    (side) => side?.lone_task_ms ?? [],
  );
  const figures = {
    fastest_peer: fastest,
    embedded_vs_fastest_peer: ratio(rate('run'), rate(fastest)),
    library_vs_fastest_peer: ratio(rate('library'), rate(fastest)),
    serve_vs_fastest_peer: ratio(rate('serve'), rate(fastest)),
    cluster_vs_langgraph_mongodb: ratio(rate('cluster'), rate('langgraph-mongodb')),
    cluster_vs_langgraph_mongodb_exit: ratio(rate('cluster'), rate('langgraph-mongodb-exit')),
    cluster_vs_restate: ratio(rate('cluster'), rate('restate')),
    cpu_growth_at_10x: ratio(large?.cpu_ms_per_task, small?.cpu_ms_per_task),
    memory_growth_at_10x: ratio(large?.peak_mb, small?.peak_mb),
    lone_task_embedded_ms: embeddedMs.length > 0 ? Math.max(...embeddedMs) : undefined,
    lone_task_cluster_ms: sides.cluster?.lone_task_ms,
  };

  const holds = (name, isMet) => figures[name] === undefined || isMet(figures[name]);
  const speed = {
    'embedded, 3 times the fastest peer': holds('embedded_vs_fastest_peer', (it) => it >= 3),
    'the cluster, 4 times LangGraph.js on MongoDB': holds(
      'cluster_vs_langgraph_mongodb',
      (it) => it >= 4,
    ),
    'at 10 times the tasks, 1.2 times the CPU a task': holds(
      'cpu_growth_at_10x',
      (it) => it <= 1.2,
    ),
    'at 10 times the tasks, 1.2 times the memory': holds('memory_growth_at_10x', (it) => it <= 1.2),
    'a lone task in under 5 ms embedded': holds('lone_task_embedded_ms', (it) => it < 5),
    'a lone task in under 60 ms on the cluster': holds('lone_task_cluster_ms', (it) => it < 60),
  };
  const counts = Object.entries(sides).map(([name, side]) => [
    `${name}: every task committed, for one call each`,
    isWhole(side),
  ]);
  return {
    figures: Object.fromEntries(Object.entries(figures).filter(([, it]) => it !== undefined)),
    misses: missesOf({ ...Object.fromEntries(counts), ...(judgesSpeed && speed) }),
  };
}

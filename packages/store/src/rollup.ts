/** Numbers by name. Nothing that a user or a model wrote belongs here, since no erasure reaches it. */
export interface Sums {
  readonly numbers: Readonly<Record<string, number>>;
  /** By name, the latest few tasks that showed it, newest first. */
  readonly samples: Readonly<Record<string, readonly Sample[]>>;
}

export interface Sample {
  readonly taskId: string;
  readonly atMs: number;
}

/** The sums of the tasks of one scene that stopped in one span of time. */
export interface Rollup {
  readonly scene: string;
  readonly spanMs: number;
  readonly atMs: number;
  readonly sums: Sums;
}

export const NOTHING: Sums = { numbers: {}, samples: {} };

const MAX_SAMPLES = 5;
const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const DAILY = { spanMs: DAY_MS, longestMs: 90 * DAY_MS };

/** Each with the longest period that is read from it. */
export const SPANS = [
  { spanMs: 300_000, longestMs: 6 * HOUR_MS },
  { spanMs: HOUR_MS, longestMs: 7 * DAY_MS },
  DAILY,
];

export function spanFor(periodMs: number): number {
  return (SPANS.find(({ longestMs }) => periodMs <= longestMs) ?? DAILY).spanMs;
}

/** No rollup that starts earlier is read again. The extra day allows for clocks that differ. */
export function keptSince({ spanMs, longestMs }: typeof DAILY, nowMs: number): number {
  return nowMs - longestMs - spanMs - DAY_MS;
}

export function sumOf(parts: readonly Sums[]): Sums {
  const numbers = new Map<string, number>();
  const samples = new Map<string, Sample[]>();
  for (const part of parts) {
    for (const [name, value] of Object.entries(part.numbers)) {
      numbers.set(name, (numbers.get(name) ?? 0) + value);
    }
    for (const [name, more] of Object.entries(part.samples)) {
      const all = [...(samples.get(name) ?? []), ...more];
      samples.set(name, all.sort(newestFirst).slice(0, MAX_SAMPLES));
    }
  }
  return { numbers: Object.fromEntries(numbers), samples: Object.fromEntries(samples) };
}

const newestFirst = (a: Sample, b: Sample): number =>
  b.atMs - a.atMs || (a.taskId < b.taskId ? 1 : -1);

/** What these counts add to each rollup that is still kept. */
export function rolledUp(counts: readonly Count[], nowMs: number): Rollup[] {
  return SPANS.flatMap((span) => {
    const { spanMs } = span;
    const groups = new Map<string, { scene: string; atMs: number; parts: Sums[] }>();
    for (const { scene, atMs: stoppedMs, sums } of counts) {
      const atMs = Math.floor(stoppedMs / spanMs) * spanMs;
      if (atMs < keptSince(span, nowMs)) continue;
      const key = `${atMs} ${scene}`;
      const group = groups.get(key) ?? { scene, atMs, parts: [] };
      groups.set(key, group);
      group.parts.push(sums);
    }
    return [...groups.values()].map(({ parts, ...key }) => ({
      ...key,
      spanMs,
      sums: sumOf(parts),
    }));
  });
}

/** As both adapters keep them: text, so that no name is read as a path. */
export const sumsIn = (json: string): Sums => JSON.parse(json) as Sums;

export function addedTo(json: string | undefined, sums: Sums): string {
  return JSON.stringify(json === undefined ? sums : sumOf([sumsIn(json), sums]));
}

/** What one task adds to its scene's rollups. */
export interface Count {
  readonly scene: string;
  readonly atMs: number;
  readonly sums: Sums;
}

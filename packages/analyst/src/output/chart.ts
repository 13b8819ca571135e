import { z } from '@interlock/sdk';
import type { TopLevelSpec } from 'vega-lite';
import type { Value } from '../engine/values.ts';
import { StepError } from '../errors.ts';
import { MAX_CHART_POINTS } from '../limits.ts';
import { COLUMN, output, VIEW } from '../move.ts';
import { columnOf, DATES, idsOf, NUMBERS, PLACE, type Column } from '../view.ts';
import { clip, named, names, number } from '../words.ts';

const MARKS = { line: 'line', bar: 'bar', scatter: 'point' } as const;
const MAX_SERIES = 20;
const MAX_BARS = 200;

interface Point {
  readonly x: Value;
  readonly y: number;
  readonly series: string;
}

export const chart = output({
  name: 'chart',
  description:
    'Attach a chart of a view to the answer. With series, each of its values gets a colour.',
  args: z.object({
    view: VIEW,
    kind: z.enum(['line', 'bar', 'scatter']),
    x: COLUMN,
    y: z.array(COLUMN).min(1).max(MAX_SERIES),
    series: COLUMN.optional(),
  }),
  async render(view, args, { engine }) {
    const [x, ys] = [columnOf(view, args.x), args.y.map((name) => columnOf(view, name, NUMBERS))];
    const series = args.series === undefined ? undefined : columnOf(view, args.series);
    const most = args.kind === 'bar' ? MAX_BARS : MAX_CHART_POINTS;
    if (view.rows * ys.length > most)
      throw new StepError(
        `That is ${number(view.rows * ys.length)} marks, over the limit of ${number(most)}. Filter or aggregate first.`,
      );

    const across = DATES.includes(x.type) && args.kind !== 'bar' ? `epoch_ms(${x.id})` : x.id;
    const rows = await engine.rows(
      `SELECT ${across}, ${series?.id ?? 'NULL'}, ${idsOf(ys).join(', ')} FROM ${view.from} ORDER BY ${PLACE}`,
    );
    const points = rows.flatMap(([at = null, group, ...values]) =>
      ys.flatMap(({ name }, index): Point[] => {
        const label = [
          ...(series ? [String(group)] : []),
          ...(series && ys.length === 1 ? [] : [name]),
        ].join(' ');
        return at === null || values[index] === null
          ? []
          : [{ x: at, y: Number(values[index]), series: printable(label) }];
      }),
    );
    if (points.length === 0) throw new StepError(`${view.name} has nothing to draw.`);
    if (new Set(points.map((point) => point.series)).size > MAX_SERIES)
      throw new StepError(`A chart can show ${MAX_SERIES} series. Filter first.`);
    if (
      args.kind !== 'scatter' &&
      new Set(points.map((point) => JSON.stringify([point.x, point.series]))).size < points.length
    )
      throw new StepError(
        `Several rows have the same ${named(x.name)}. Give series, or aggregate first.`,
      );

    return {
      extension: 'svg',
      type: 'image/svg+xml',
      content: Buffer.from(await svgOf(specOf(args.kind, x, ys, points))),
      sentence: `Drew ${names(args.y)} of ${view.name} against ${named(x.name)} as a ${args.kind} chart`,
    };
  },
});

/** XML has no way to write a control character. */
const printable = (text: string): string => clip(text).replace(/\p{Cc}|[\ufffe\uffff]/gu, ' ');

/** Names go only into titles: Vega would read a field's name as a path. */
function specOf(
  kind: keyof typeof MARKS,
  x: Column,
  ys: readonly Column[],
  points: readonly Point[],
): TopLevelSpec {
  const colours = new Set(points.map(({ series }) => series)).size;
  const isSeveral = colours > 1;
  const isLabel = kind === 'bar' || ![...DATES, ...NUMBERS].includes(x.type);
  const isYearLike =
    x.type === 'integer' && points.every((point) => Math.abs(Number(point.x)) < 10_000);
  const title = printable(x.name);
  return {
    width: 720,
    height: 360,
    background: 'white',
    data: {
      values: isLabel
        ? points.map((point) => ({ ...point, x: printable(String(point.x)) }))
        : [...points],
    },
    mark: { type: MARKS[kind], aria: false },
    encoding: {
      x: isLabel
        ? { field: 'x', title, type: 'nominal', sort: null }
        : DATES.includes(x.type)
          ? {
              field: 'x',
              title,
              type: 'temporal',
              scale: { type: 'utc' },
              axis: {
                format: x.type === 'date' ? '%Y-%m-%d' : '%Y-%m-%d %H:%M',
                tickCount: 6,
              },
            }
          : {
              field: 'x',
              title,
              type: 'quantitative',
              scale: { zero: false },
              axis: isYearLike ? { format: 'd', tickMinStep: 1 } : {},
            },
      y: {
        field: 'y',
        type: 'quantitative',
        title: ys.length === 1 ? printable(ys[0]?.name ?? '') : null,
        scale: { zero: kind === 'bar' },
      },
      ...(isSeveral && {
        color: {
          field: 'series',
          type: 'nominal',
          title: null,
          scale: { scheme: colours > 10 ? 'tableau20' : 'tableau10' },
        },
      }),
      ...(isSeveral && kind === 'bar' && { xOffset: { field: 'series' } }),
    },
  };
}

export async function svgOf(spec: TopLevelSpec): Promise<string> {
  const [{ compile }, { parse, View }] = await Promise.all([import('vega-lite'), import('vega')]);
  return new View(parse(compile(spec).spec), { renderer: 'none' }).toSVG();
}

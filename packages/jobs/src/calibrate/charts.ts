import { svgOf } from '@interlock/analyst';
import type { Calibrated } from '@interlock/lab';
import type { TopLevelSpec } from 'vega-lite';

const SIZE = { width: 360, height: 360 };
const SHARE = { type: 'quantitative' as const, scale: { domain: [0, 1] }, axis: { format: '%' } };

/** SVG, by file name. */
export async function chartsOf(calibrated: Calibrated): Promise<Map<string, string>> {
  return new Map([
    ['calibration-reliability.svg', await svgOf(reliability(calibrated))],
    ['calibration-curve.svg', await svgOf(curve(calibrated))],
  ]);
}

function reliability({ models }: Calibrated): TopLevelSpec {
  const values = models.flatMap(({ name, reliability: bins }) =>
    bins.map((bin) => ({ model: name, ...bin })),
  );
  const diagonal = [0, 1].map((end) => ({ confidence: end, accuracy: end }));
  const color = { field: 'model', title: 'Model', sort: null };
  return {
    ...SIZE,
    title: {
      text: 'Reliability',
      subtitle: 'Below the diagonal, a model is surer than it should be',
    },
    data: { values },
    encoding: {
      x: { ...SHARE, field: 'confidence', title: 'Confidence' },
      y: { ...SHARE, field: 'accuracy', title: 'Right' },
    },
    layer: [
      { data: { values: diagonal }, mark: { type: 'line', color: 'gray', strokeDash: [4, 4] } },
      { mark: { type: 'line', strokeWidth: 1 }, encoding: { color } },
      {
        mark: 'circle',
        encoding: {
          color,
          size: {
            field: 'cases',
            type: 'quantitative',
            title: 'Cases',
            scale: { range: [20, 400] },
          },
        },
      },
    ],
  };
}

function curve({ curve: values, ceiling }: Calibrated): TopLevelSpec {
  const [x, y] = [
    {
      field: 'ceiling',
      type: 'quantitative',
      axis: { format: '~%' },
      title: `Error ceiling, of ${ceiling.of}`,
    },
    { ...SHARE, field: 'handed_off', title: 'Handed to people' },
  ] as const;
  return {
    ...SIZE,
    title: { text: 'What a ceiling costs', subtitle: "The ring marks the scene's own" },
    data: { values },
    encoding: { x, y },
    layer: [
      { mark: { type: 'line', point: true } },
      {
        data: { values: values.filter((point) => point.ceiling === ceiling.rate) },
        mark: { type: 'point', size: 250, color: 'firebrick' },
      },
    ],
  };
}

import { expect, it } from 'vitest';
import { faultsIn } from '../../packages/checks/src/testing/run.ts';
import { chunk } from '../../packages/knowledge/src/chunk/chunk.ts';
import { answer } from '../support/stub-model.ts';
import { given } from './given.ts';

// The reader's marks and the check's reading of them must agree.
const text = `<p>The care plan costs $24<sup>95</sup> a year, and was <s>$30</s>.
  Devices covered: up to 5<sup>1</sup>. It covers 20 m<sup>2</sup>, saves CO<sub>2</sub> and weighs
  <sup>3</sup>&frasl;<sub>4</sub> kg.</p><p><span>7</span><span>400</span></p>`;

it.each([
  ['It costs $24.95 for up to 5 devices.', 0],
  ['It covers 20 m², saves CO2 and weighs 0.75 kg.', 0],
  ['It costs $2495.', 1],
  ['It costs $24.', 1],
  ['It costs $30.', 1],
  ['It covers 51 devices.', 1],
  ['It is 7400.', 1],
])('weighs "%s" against a web page', async (reply, count) => {
  for (const path of ['plan.html', 'plan.md']) {
    const passages = await chunk({ path, text });
    expect(await faultsIn(reply, 'grounded', { from: ['passages'] }, { passages })).toHaveLength(
      count,
    );
  }
});

it.each([
  ['<span class="dollars">$12</span>\n<span class="cents">99</span>', '$12.99', ['$99', '$12']],
  ['$24<span class="cents">95</span>', '$24.95', ['$95', '$24']],
  ['$24<small>95</small>', '$24.95', ['$95', '$2495']],
  ['€ 19,<span class="cents">99</span>', '€19.99', ['€99']],
  ['$24.<span class="a-price-fraction">95</span>', '$24.95', ['$95']],
  ['24<span>.</span><span class="a-price-fraction">95</span>', '24.95', ['95']],
  ['$<b>1</b><b>5</b>', '$15', ['$5', '$1']],
  ['<span>$12</span><span>10</span>', '$12', ['$12.10', '$1210', '$10']],
  ['<ol><li>Pack</li><li>Print</li><li>Go</li></ol><p>Fee $30</p>', '$30', ['$3', '100%']],
  [
    '<table><caption>In thousands of dollars</caption><tr><th>Limit</th></tr><tr><td>250</td></tr></table>',
    '$250,000',
    ['$250'],
  ],
  ['<span class="price--compare">$40</span> $30', '$30', ['$40']],
  ['<p class="price--compare"><s>$40</s> <b class="price-bold">$30</b></p>', '$30', ['$40']],
])('reads the price in %s as %s', async (text, truth, lies) => {
  const passages = await chunk({ path: 'price.html', text });
  const check = (price) =>
    faultsIn(`It is ${price}.`, 'grounded', { from: ['passages'] }, { passages });
  expect(await check(truth)).toEqual([]);
  for (const lie of lies) expect(await check(lie), lie).toHaveLength(1);
});

const FEES = `
description: A customer asks about a fee.
match: has(input.fee)
sop: sop.md
model: main
actions:
  reply:
    risk: low
    args: { properties: { message: { type: string } }, required: [message] }
    checks: [{ use: grounded, with: { from: [input] } }]
`;

it('tells the model how to write a figure that can be read two ways, and commits that', async () => {
  const replies = ['Die Gebühr beträgt 1.500 €', 'Die Gebühr beträgt 1,50 €'];
  const { decide, stub } = await given({
    script: (_, call) => answer('reply', { message: replies[call - 1] }),
    files: { 'scenes/fees/scene.yaml': FEES, 'scenes/fees/sop.md': 'State the fee.' },
  });

  const [task] = await decide([{ fee: 1.5 }]);

  expect(task).toMatchObject({ status: 'committed', attempts: 2, args: { message: replies[1] } });
  expect(stub.requests[1].messages.at(-1).content).toContain('The records show 1.5.');
});

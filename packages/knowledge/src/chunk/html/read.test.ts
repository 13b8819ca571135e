import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chunk } from '../chunk.ts';

const passagesOf = async (text, path = 'a.html') =>
  (await chunk({ path, text })).map((each) => each.text);
const read = async (text, path) => (await passagesOf(text, path)).join('\n\n');

describe.each(['a.html', 'a.md'])('HTML in %s', (path) => {
  it.each([
    ['<p>It costs $24<sup>95</sup>. Up to 5<sup>1</sup>.</p>', 'It costs $24^(95). Up to 5^(1).'],
    ['H<sub>2</sub>O on the 3<sup>rd</sup>', 'H_(2)O on the 3rd'],
    ['$24<span style="vertical-align: super">95</span>', '$24^(95)'],
    ['<span>2</span><span>500</span> and $24<small>95</small>', '2 · 500 and $24^(95)'],
    ['<span>Price</span><span>20</span>, un<b>paid</b>, 1<wbr>000', 'Price 20, unpaid, 1000'],
    ['<span>24</span><span>.</span><span>95</span>', '24.95'],
    ['<address>1</address><address>2</address>', '1\n\n2'],
    [
      '<s>$30</s> <del>$25</del> <strike>$22</strike> <ins>$20</ins>',
      '[struck out] [struck out] [struck out] $20',
    ],
    ['<span style="color:red;TEXT-DECORATION:line-through">$30</span> $20', '[struck out] $20'],
    [
      '<style>.a .was { text-decoration-line: line-through }</style><p class="a"><b class="was">$30</b> $20</p>',
      '[struck out] $20',
    ],
    ['<p><s>$30</p><p>$25</s> $20</p>', '[struck out]\n\n[struck out] $20'],
    [
      'a<span style="display: none">1</span><span hidden>2</span><span class="d-none">3</span>',
      'a',
    ],
    ['a<span style="visibility:hidden">1</span><span aria-hidden="true">2</span>', 'a'],
    [
      '<style>.t{display:none} .t.on{display:inline} @media print{b{display:none}}</style><i class="t">1</i><b class="t on">2</b>',
      '2',
    ],
    ['<style>p{color} .x{display:none}</style><i class="x">1</i>2', '2'],
    ['<span class="hidden md:inline">Wide</span>', 'Wide'],
    [
      '<button aria-expanded="false" aria-controls="x">Fee?</button><p id="x" hidden>None.</p>',
      'Fee?\n\nNone.',
    ],
    [
      '<ol start="4"><li>a</li><li hidden>x</li><li value="9">b</li><li>c</li></ol>',
      '4. a\n9. b\n10. c',
    ],
    ['<ol reversed type="I"><li>a</li><li>b</li></ol>', 'II. a\nI. b'],
    ['<dl><dt>EU<dt>UK<dd>2<dd>3<div><dt>US:<dd>4</div></dl>', 'EU, UK: 2\n\nEU, UK: 3\n\nUS: 4'],
    ['&euro;5 &frac12; &#x31;0 &lt;b&gt;', '€5 ½ 10 <b>'],
    ['1<img alt="Free from $50">2<img src="x.png">3', '1[image: Free from $50]2 · 3'],
    ['<math><msup><mn>10</mn><mn>3</mn></msup></math>', '10^(3)'],
    ['a <!-- was $30 -->b', 'a b'],
  ])('reads %s', async (page, text) => {
    expect(await read(page, path)).toBe(text);
  });

  const rowsOf = async (page) =>
    (await read(page, path)).split('\n').filter((line) => !line.includes('---'));

  it('puts each value of a merged cell under its own headers', async () => {
    const page = `<table><tr><th rowspan=2>Zone<th colspan=2>Fee<tr><th>Small<th>Large
      <tr><td>EU<td rowspan=2>2<td>3<tr><td>UK<td>4<tr><td>US<td colspan=99>9</table>`;
    expect(await rowsOf(page)).toEqual([
      '| Zone | Fee > Small | Fee > Large |',
      '| EU | 2 | 3 |',
      '| UK | 2 | 4 |',
      '| US | 9 | 9 |',
    ]);
  });

  it('keeps the columns of a table whose cells are hidden, struck out or of many lines', async () => {
    const page = `<table><tr><th>A<th>B<tr><td hidden>0<td style="visibility:hidden">1<td>2<br>500
      <tr style="text-decoration:line-through"><td>3<td>4<tr><td>a|b<td>5</table>`;
    expect(await rowsOf(page)).toEqual([
      '| A | B |',
      '|  | 2; 500 |',
      '| [struck out] | [struck out] |',
      '| a\\|b | 5 |',
    ]);
  });

  it("repeats a long table's headers and section in each passage", async () => {
    const page = `<table><tr><th rowspan=2>Code<th>Fee<tr><th>Net<tr><th colspan=2>Europe
      ${'<tr><td>E-1<td>2'.repeat(90)}</table>`;
    const passages = await passagesOf(page, path);
    expect(passages.length).toBeGreaterThan(1);
    for (const text of passages)
      expect(text).toMatch(/^\| Code \| Fee > Net \|\n(.*---.*\n)?\| Europe \|\n/);
  });
});

it('names the header beside each value of a table too wide to repeat its header', async () => {
  const cells = (tag, text) => Array.from({ length: 40 }, (_, i) => `<${tag}>${text}${i}`).join('');
  expect(await read(`<table><tr>${cells('th', 'Plan ')}<tr>${cells('td', '$')}</table>`)).toContain(
    '| Plan 7: $7 |',
  );
});

it('reads a table that only arranges the page as the page', async () => {
  const text = '<table><tr><td><h1>Fees</h1><table><tr><td>EU<td>2</table></table>';
  expect(await chunk({ path: 'a.html', text })).toMatchObject([
    { heading: 'Fees', text: '| EU | 2 |' },
  ]);
});

it('refuses merged cells that would fill the memory', async () => {
  const text = `<table><tr>${'<td rowspan=0 colspan=1000>a'.repeat(9)}${'<tr>'.repeat(900)}</table>`;
  await expect(read(text)).rejects.toMatchObject({ code: 'BAD_DOCUMENT' });
});

it.each([
  ['Was ~~$30~~, then ~$25~, now $20.', 'Was [struck out], then [struck out], now $20.'],
  ['| a | b |\n|---|---|\n| 1<br>2 | 5<sup>1</sup> |', '| a | b |\n|---|---|\n| 1; 2 | 5^(1) |'],
  ['See <a href="https://example.com/t">this</a>.', 'See this (https://example.com/t).'],
  ['<div hidden>\n\n# Old\n\n$30\n\n</div>\n\n- $20\n  - net', '- $20\n  - net'],
])('reads the Markdown %j', async (page, text) => {
  expect(await read(page, 'a.md')).toBe(text);
});

it.each([
  'About ~5 to ~10 days, 5~10日、20~30日.',
  'Write <your name>, List<String>, a <script> tag or <https://example.com?a&copy=1>.',
  'Use `<s>x</s>`, `~~y~~` and `&amp;`.',
  '```html\n<p hidden>~~x~~</p>\n```',
  'Like so:\n\n    <p hidden>x</p>',
])('leaves the Markdown %j as it is, beside HTML too', async (page) => {
  expect(await read(page, 'a.md')).toBe(page);
  expect(await read(`<b>a</b> b\n\nc\n\n${page}`, 'a.md')).toBe(`a b\n\nc\n\n${page}`);
});

it('never joins the digits of two elements', async () => {
  const tag = fc.constantFrom(
    ...'span b a sup sub p div li td label small button x-y h2 dd'.split(' '),
  );
  const property = fc.asyncProperty(fc.array(tag, { minLength: 1 }), async (tags) => {
    const text = await read(
      tags
        .map((name) => `<${name}>777</${name}>`)
        .join('')
        .replaceAll(/<td>777<\/td>/g, '<table><tr>$&$&</table>'),
    );
    expect(text).not.toMatch(/777 ?7/);
  });
  await fc.assert(property, { seed: 1 });
});

import iconv from 'iconv-lite';
import { expect, it } from 'vitest';
import { given } from './given.ts';

const TEXT = 'Где моя карта';

it('refuses a file in another code page, and reads it once --encoding names that', async () => {
  const files = { 'a.csv': iconv.encode(`id,text\n1,${TEXT}\n`, 'windows-1251') };
  const { run } = await given({ files });

  for (const command of [
    ['run', 'a.csv'],
    ['load', 'notes', 'a.csv', '--key', 'id'],
  ]) {
    expect(await run(command)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--encoding'),
    });
    expect(await run([...command, '--encoding', 'windows-1251'])).toMatchObject({ code: 0 });
  }
  expect((await run(['show', 'a.csv:1', '--json'])).stdout).toContain(TEXT);
});

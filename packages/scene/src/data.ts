import { dependent, described } from '@interlock/config';
import { z } from 'zod';

/** The fact that describes a scene's tables. */
export const DATA = 'data';

const table = described({
  path: [
    z.string('Name a file or a folder, such as data.').min(1),
    'A file, or a folder of files.',
  ],
  name: [z.string().optional(), "The table's name, for a lone file. By default, the file's."],
  sheet: [z.string().optional(), 'The sheet of a workbook.'],
  encoding: [z.string().optional(), "A text file's encoding. By default, it is detected."],
  dates: [z.enum(['day-first', 'month-first']).optional(), 'How to read `01/02/2024`.'],
  decimal: [z.enum(['point', 'comma']).optional(), 'How to read `1,234` and `1.234`.'],
  text: [z.array(z.string()).optional(), 'Columns to leave as text.'],
}).meta({ definition: 'source' });

export type DataSource = z.output<typeof table>;

const named = table.shape.path.transform((path) => ({ path }));
const source = dependent<DataSource>(
  (value) => (typeof value === 'string' ? named : table),
  () => [named, table],
);
const sources = z.array(source).min(1);

export const dataSources = dependent<DataSource[]>(
  (value) => (Array.isArray(value) ? sources : source.transform((one) => [one])),
  () => [source, sources],
);

// Builds dist/: the command, the library with its declarations, and the console.
import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildLibraries } from './build-libraries.js';

const root = join(import.meta.dirname, '..');

rmSync(join(root, 'dist'), { recursive: true, force: true });
await import('./build-bundles.js');
await import('./build-console.js');
await buildLibraries();

// The declarations, a file at a time: checking a whole program would slow every start.
// TypeScript is required, since an import would first scan all of it for its exports.
const ts = createRequire(import.meta.url)('typescript');
const types = join(root, 'dist/types');
const sourcesOf = (member) =>
  readdirSync(join(root, 'packages', member, 'src')).filter((name) => /^[\w-]+\.ts$/.test(name));

/** All go into one folder, so each member's but the client's get its name as a prefix. */
function declare(member, fileName) {
  const [path, prefix] = [
    `packages/${member}/src/${fileName}`,
    member === 'sdk' ? '' : `${member}-`,
  ];
  const source = readFileSync(join(root, path), 'utf8');
  const { outputText, diagnostics } = ts.transpileDeclaration(source, { fileName });
  if (diagnostics.length > 0)
    throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, ' ')}`);
  const declarations = outputText
    .replaceAll(/from '\.\/([\w-]+)\.ts'/g, `from './${prefix}$1.js'`)
    .replaceAll(/from '@interlock\/sdk(\/public)?'/g, "from './internal.js'");
  writeFileSync(join(types, prefix + fileName.replace(/\.ts$/, '.d.ts')), declarations);
}

mkdirSync(types, { recursive: true });
for (const member of ['sdk', 'testing'])
  for (const name of sourcesOf(member)) declare(member, name);
declare('engine', 'index.ts');
appendFileSync(join(types, 'index.d.ts'), "export { createInterlock } from './engine-index.js';\n");

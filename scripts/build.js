// Builds dist/: the command, the client with its declarations, and the console.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildLibraries } from './build-libraries.js';

const root = join(import.meta.dirname, '..');

rmSync(join(root, 'dist'), { recursive: true, force: true });
await import('./build-bundles.js');
await import('./build-console.js');
await buildLibraries();

// The client's declarations, a file at a time: checking a whole program would slow every start.
// TypeScript is required, since an import would first scan all of it for its exports.
const ts = createRequire(import.meta.url)('typescript');
const [sdk, types] = [join(root, 'packages/sdk/src'), join(root, 'dist/types')];
mkdirSync(types, { recursive: true });
for (const fileName of readdirSync(sdk).filter((name) => /^[\w-]+\.ts$/.test(name))) {
  const source = readFileSync(join(sdk, fileName), 'utf8');
  const { outputText, diagnostics } = ts.transpileDeclaration(source, { fileName });
  if (diagnostics.length > 0) {
    const message = ts.flattenDiagnosticMessageText(diagnostics[0].messageText, ' ');
    throw new Error(`packages/sdk/src/${fileName}: ${message}`);
  }
  const declarations = outputText.replaceAll(/(from '\.\/[\w-]+)\.ts'/g, "$1.js'");
  writeFileSync(join(types, fileName.replace(/\.ts$/, '.d.ts')), declarations);
}

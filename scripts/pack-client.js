// Packs the client alone, as interlock-client-VERSION.tgz in the folder where the command was typed.
import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { build } from 'esbuild';
import ts from 'typescript';
import { licencesOf } from './licences.js';

const root = join(import.meta.dirname, '..');
const sdk = join(root, 'packages/sdk/src');
const { version, license, engines } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const dir = mkdtempSync(join(tmpdir(), 'interlock-client-'));
process.once('exit', () => rmSync(dir, { recursive: true }));

const program = ts.createProgram([join(sdk, 'client.ts')], {
  declaration: true,
  emitDeclarationOnly: true,
  module: ts.ModuleKind.NodeNext,
  outDir: join(dir, 'types'),
  rootDir: sdk,
  strict: true,
});
const writeTypes = (path, text) =>
  ts.sys.writeFile(path, text.replaceAll(/(['"]\.\/[\w-]+)\.ts(?=['"])/g, '$1.js'));
const { diagnostics } = program.emit(undefined, writeTypes);
if (diagnostics.length > 0)
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));

// Of the SDK's public names, those that come from the client or from a file that it imports.
const index = ts.createSourceFile(
  'index.ts',
  readFileSync(join(sdk, 'index.ts'), 'utf8'),
  'latest',
);
const entry = index.statements
  .filter(({ moduleSpecifier }) => program.getSourceFile(join(sdk, moduleSpecifier.text)))
  .map((statement) => statement.getText(index))
  .join('\n');
const types = './types/index.d.ts';
writeTypes(join(dir, types), entry);

const bundle = await build({
  absWorkingDir: root,
  stdin: { contents: entry, loader: 'ts', resolveDir: sdk },
  outfile: join(dir, 'index.js'),
  bundle: true,
  format: 'esm',
  // It uses only what Node and browsers both have.
  platform: 'neutral',
  target: 'es2022',
  metafile: true,
});

const manifest = {
  name: 'interlock-client',
  version,
  description: 'The client of an Interlock server.',
  license,
  type: 'module',
  engines,
  sideEffects: false,
  types,
  exports: { '.': { types, default: './index.js' } },
};
writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest, null, 2));
writeFileSync(join(dir, 'licences.txt'), licencesOf(bundle));
cpSync(join(root, 'LICENSE'), join(dir, 'LICENSE'));
execSync(`npm pack --silent "${dir}"`, {
  cwd: resolve(process.env.INIT_CWD ?? '.'),
  stdio: 'inherit',
});

// Bundles the libraries whose packages are far larger than the code that runs, into
// dist/node_modules, where Node finds them under their own names. They are devDependencies.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { buildCached } from './cached.js';
import { licencesOf } from './licences.js';

const root = join(import.meta.dirname, '..');
const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

/** Its package brings 700 MB of GPU builds. The CPU builds are among our optionalDependencies. */
const LLAMA = 'node-llama-cpp';
/** It runs this file as a process of its own, to try a build that might crash. */
const LLAMA_PROBE = `${LLAMA}/dist/bindings/utils/testBindingBinary`;

const IMPORTED = [
  LLAMA,
  // Its package brings the TypeScript compiler.
  '@qdrant/js-client-rest',
  'vega',
  'vega-lite',
  ...Object.keys(manifestOf('.').devDependencies).filter((name) => /^@opentelemetry\//.test(name)),
];
const REQUIRED = ['jschardet', 'libphonenumber-js/max'];
/** The product requires these one file at a time, so their code is only copied. */
const COPIED = ['stdnum/lib/cjs', 'stdnum/LICENSE.md'];

/** What the product's own bundles must leave outside. */
export const BUNDLED_APART = [...IMPORTED, ...REQUIRED];

const common = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // The first four are shared with the product. The rest are native, and loaded only if they are there.
  external: [
    ...['@opentelemetry/api', '@grpc/grpc-js', 'proper-lockfile', 'undici'],
    ...['@node-llama-cpp/*', '@reflink/reflink', 'canvas', 'electron'],
  ],
  metafile: true,
  logLevel: 'warning',
};

/** As an entry point, a CommonJS library would lose its named exports. */
const namedExports = {
  name: 'named-exports',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^exports:/ }, ({ path }) => ({ path, namespace: 'exports' }));
    onLoad({ filter: /./, namespace: 'exports' }, async ({ path }) => {
      const library = path.slice('exports:'.length);
      const names = Object.keys(await import(library)).filter((name) =>
        /^(?!default$|__)\w+$/.test(name),
      );
      return { contents: `export { ${names.join()} } from '${library}';`, resolveDir: root };
    });
  },
};

/** Its modules find files by their own paths, so each is told where it would be unbundled. */
const llamaKeepsItsPaths = {
  name: 'llama-keeps-its-paths',
  setup: ({ onLoad }) =>
    onLoad({ filter: /node-llama-cpp[\\/]dist[\\/].*\.js$/ }, ({ path }) => {
      const file = path.replaceAll('\\', '/').split(`/${LLAMA}/`).at(-1);
      const url = `new URL('${file}', import.meta.resolve('${LLAMA}/package.json')).href`;
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', url) };
    }),
};

async function bundle(outdir) {
  const builds = await Promise.all([
    build({
      ...common,
      outdir,
      entryPoints: [
        ...IMPORTED.map((name) => ({ in: `exports:${name}`, out: `${name}/index` })),
        { in: `./node_modules/${LLAMA_PROBE}.js`, out: LLAMA_PROBE },
      ],
      format: 'esm',
      splitting: true,
      chunkNames: 'chunks/[hash]',
      plugins: [namedExports, llamaKeepsItsPaths],
      banner: {
        js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);",
      },
    }),
    build({ ...common, outdir, entryPoints: REQUIRED.map((name) => ({ in: name, out: name })) }),
  ]);

  const write = (path, text) => writeFileSync(join(outdir, path), text);
  for (const name of IMPORTED) {
    const { version } = manifestOf(`node_modules/${name}`);
    const manifest = { name, version, type: 'module', main: 'index.js' };
    write(`${name}/package.json`, JSON.stringify(manifest));
  }
  write('chunks/package.json', JSON.stringify({ type: 'module' }));
  write('licences.txt', licencesOf(...builds));
  const filter = (path) => !/\.(map|ts)$/.test(path);
  for (const path of [...COPIED, `${LLAMA}/llama/binariesGithubRelease.json`])
    cpSync(join(root, 'node_modules', path), join(outdir, path), { recursive: true, filter });
}

export const buildLibraries = () => buildCached('node_modules', [import.meta.filename], bundle);

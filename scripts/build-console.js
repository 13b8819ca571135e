// Builds the console into dist/console.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { buildCached } from './cached.js';

const root = join(import.meta.dirname, '..');

const filesUnder = (dir) =>
  readdirSync(join(root, dir), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const sources = [
  import.meta.filename,
  join(root, 'packages/console/index.html'),
  ...filesUnder('packages/console/src'),
  ...filesUnder('packages/sdk/src'),
];

await buildCached('console', sources, async (built) => {
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: join(root, 'packages/console'),
    // A proxy may serve the gateway under a path.
    base: './',
    logLevel: 'warn',
    resolve: { alias: { '@interlock/sdk': join(root, 'packages/sdk/src/index.ts') } },
    build: {
      outDir: built,
      emptyOutDir: true,
      // The content security policy allows nothing inline.
      assetsInlineLimit: 0,
      license: { fileName: 'licences.txt' },
      reportCompressedSize: false,
      // Libraries say "use client" for servers that render, and there is none here.
      rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    },
  });
  cpSync(join(root, 'node_modules/@fontsource-variable/inter/LICENSE'), join(built, 'inter.txt'));
});

// Builds dist/ for a quick start: split so that a command reads only the code that it runs, and
// as CommonJS, which Node starts sooner.
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname } from 'node:path';
import { build, transform } from 'esbuild';
import { stamp, stampFile } from '../bin/sources.js';

/** Replaces each matching import with the code that `write` gives for it. */
const replace = (filter, write, applies = () => true) => ({
  name: filter.source,
  setup({ onResolve, onLoad }) {
    const namespace = filter.source;
    onResolve({ filter }, (found) =>
      found.namespace === namespace || !applies(found)
        ? undefined
        : { path: found.path, namespace },
    );
    onLoad({ filter, namespace }, ({ path }) => ({ contents: write(path) }));
  },
});

const common = {
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  platform: 'node',
  format: 'cjs',
  target: 'es2024',
};
// These take longer to start than Node does, and most screens never call them.
const textLibraries = ['string-width', 'wrap-ansi', 'cli-truncate'];
// It is inquirer's dependency, and pnpm keeps it where only inquirer can find it.
const rxjs = dirname(createRequire(import.meta.resolve('inquirer')).resolve('rxjs/package.json'));

// Taken first, so that an edit during the build calls for another.
const sources = stamp();
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: { main: 'src/cli/main.ts', entrant: 'src/cli/contest/entrant.ts' },
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
    // esbuild splits only ES modules, so these are converted below.
    format: 'esm',
    splitting: true,
    external: ['./text.cjs'],
    // Unlike the default build of rxjs, this one lets unused operators be left out.
    alias: { rxjs: `${rxjs}/dist/esm/index.js` },
    plugins: [
      // commander loads this for commands that are separate programs, and there are none.
      replace(
        /^node:child_process$/,
        () => '',
        ({ importer }) => importer.includes('commander'),
      ),
      // Kinds of question that are never asked. The editor alone brings 600 kB of character tables.
      replace(
        /^@inquirer\/(checkbox|confirm|editor|expand|number|rawlist|search)$/,
        () => 'export default undefined; export let Separator',
      ),
      // inquirer's lines are wrapped by our Screen, and its own wrapper is slow to start.
      replace(/^fast-wrap-ansi$/, () => 'export const wrapAnsi = (text) => text'),
      replace(
        new RegExp(`^(${textLibraries.join('|')})$`),
        (name) => `export default (...args) => require('./text.cjs')['${name}'](...args)`,
      ),
    ],
  }),
  build({
    ...common,
    stdin: {
      contents: textLibraries
        .map((name) => `export { default as '${name}' } from '${name}';`)
        .join(''),
      resolveDir: '.',
    },
    outfile: 'dist/text.cjs',
    inject: ['scripts/segmenter.js'],
  }),
  build({
    ...common,
    entryPoints: ['src/library/index.ts'],
    outfile: 'dist/library.mjs',
    format: 'esm',
    minify: false,
    // A game loads on demand all that draws or reports, and the library demands none of it.
    plugins: [
      replace(
        /^\./,
        () => '',
        ({ kind }) => kind === 'dynamic-import',
      ),
    ],
  }),
]);

const bundled = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);

// The stamp goes first and comes back last, so a build that is cut short is made again.
mkdirSync('dist', { recursive: true });
rmSync(stampFile, { force: true });
const files = builds.flatMap(({ outputFiles }) => outputFiles);
for (const { path, text } of files) {
  // Only our own parts: a user's file may be an ES module, and needs a real import.
  const code = text.replace(
    /\bimport(\("\.\/[\w-]+\.cjs"\))/g,
    'Promise.resolve().then(()=>require$1)',
  );
  writeWhole(
    path,
    path.endsWith('.cjs') ? (await transform(code, { format: 'cjs', minify: true })).code : text,
  );
}
for (const name of readdirSync('dist')) {
  if (name.endsWith('.cjs') && !files.some(({ path }) => basename(path) === name))
    rmSync(`dist/${name}`, { force: true });
}
writeWhole('dist/library.d.mts', readFileSync('src/library/api.d.ts'));
writeWhole('dist/LICENSES.txt', [...new Set(bundled)].sort().map(notice).join('\n\n'));
writeWhole(stampFile, sources);

/** Another window may be starting the program, and must not find half a file. */
function writeWhole(path, contents) {
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

function notice(folder) {
  const read = (file) => readFileSync(`${folder}/${file}`, 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  // seedrandom keeps its licence at the end of its README, and Alea's at the top of the code.
  const text = file
    ? read(file)
    : `${read('README.md').match(/^LICENSE[^]*/m)[0]}\n${read('lib/alea.js').split('(function')[0]}`;
  return `=== ${name} ${version} (${license}) ===\n\n${text.trim()}\n`;
}

// Builds dist/. Node starts a bundle in less than half the time that it takes to load the same
// libraries from node_modules.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { stamp, stampFile } from '../bin/sources.js';
import { removeFile } from './remove-file.js';

const options = {
  bundle: true,
  platform: 'node',
  target: 'node18',
  outdir: 'dist',
  metafile: true,
  write: false,
  logLevel: 'silent',
};

// Taken first, so that an edit during the build calls for another.
const sources = stamp();
const builds = await Promise.all([
  build({
    ...options,
    entryPoints: {
      main: 'src/cli/main.ts',
      'strategy-process': 'src/cli/strategy-files/strategy-process.ts',
    },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  }),
  ...Object.entries({ esm: '.mjs', cjs: '.cjs' }).map(([format, ending]) =>
    build({
      ...options,
      entryPoints: { library: 'src/library/index.ts' },
      format,
      outExtension: { '.js': ending },
    }),
  ),
]);

const bundledPackages = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);

// The stamp goes first and comes back last, so a build that is cut short is made again.
mkdirSync('dist', { recursive: true });
removeFile(stampFile);
for (const { path, text } of builds.flatMap(({ outputFiles }) => outputFiles))
  writeWhole(path, text);
for (const ending of ['mts', 'cts'])
  writeWhole(`dist/library.d.${ending}`, readFileSync('src/library/api.d.ts'));
writeWhole('dist/LICENSES.txt', [...new Set(bundledPackages)].sort().map(notice).join('\n\n'));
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

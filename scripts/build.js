// Builds dist/ for a quick start: one bundle, in which a module runs only when a command imports
// it, and V8's bytecode for that bundle. bin/rollstand.js is the other half of this.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Script } from 'node:vm';
import { build } from 'esbuild';

/** Replaces each matching import with the code that `write` gives for it. */
const replace = (filter, write) => ({
  name: filter.source,
  setup({ onResolve, onLoad }) {
    const namespace = filter.source;
    onResolve({ filter }, ({ path, namespace: from }) =>
      from === namespace ? undefined : { path, namespace },
    );
    onLoad({ filter, namespace }, ({ path }) => ({ contents: write(path) }));
  },
});

const common = { bundle: true, minify: true, metafile: true, platform: 'node', target: 'es2024' };
// These take longer to start than Node does, and most screens never call them.
const textLibraries = ['string-width', 'wrap-ansi', 'cli-truncate'];

rmSync('dist', { recursive: true, force: true });
const builds = await Promise.all([
  build({
    ...common,
    entryPoints: ['src/cli/main.ts'],
    outfile: 'dist/main.js',
    format: 'esm',
    banner: { js: '(async function (require, importFromLauncher) {"use strict";' },
    footer: { js: '})' },
    external: ['../dist/text.cjs'],
    // Unlike the default build of rxjs, this one lets unused operators be left out.
    alias: { rxjs: './node_modules/rxjs/dist/esm/index.js' },
    plugins: [
      // commander loads this for commands that are separate programs, and there are none.
      replace(/^node:child_process$/, () => ''),
      replace(/^node:/, (name) => `module.exports = require('${name}')`),
      replace(/import-module\.js$/, () => 'export const importModule = importFromLauncher'),
      // No question opens an editor, and that prompt brings 600 kB of character tables.
      replace(/^@inquirer\/editor$/, () => 'export default undefined'),
      // inquirer's lines are wrapped by our Screen, and its own wrapper is slow to start.
      replace(/^fast-wrap-ansi$/, () => 'export const wrapAnsi = (text) => text'),
      replace(
        new RegExp(`^(${textLibraries.join('|')})$`),
        (name) => `export default (...args) => require('../dist/text.cjs')['${name}'](...args)`,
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
    format: 'cjs',
  }),
]);

const bundled = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
writeFileSync('dist/LICENSES.txt', [...new Set(bundled)].sort().map(notice).join('\n\n'));

// V8 compiles a function when it is first called, so the bytecode is taken after a silent run.
const main = new Script(readFileSync('dist/main.js', 'utf8'));
const bytecode = `dist/${process.version}-${process.platform}-${process.arch}.bin`;
process.on('exit', () => writeFileSync(bytecode, main.createCachedData()));
process.stdout.write = (_text, done) => done?.();
process.argv = [process.execPath, 'rollstand', 'odds', 'pig', '--goal', '2'];
await main.runInThisContext()(createRequire(resolve('dist/main.js')));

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

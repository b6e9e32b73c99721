// Bundles the program into dist/, in chunks that load when a command needs them.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/cli/main.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.17',
  minify: true,
  metafile: true,
  // commander is CommonJS, and requires Node's own modules.
  banner: {
    js: "import{createRequire}from'node:module';const require=createRequire(import.meta.url);",
  },
  alias: {
    // Unlike the default build of rxjs, this one lets unused operators be left out.
    rxjs: './node_modules/rxjs/dist/esm/index.js',
    '@inquirer/editor': './scripts/no-editor.js',
  },
});

const bundled = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
writeFileSync('dist/LICENSES.txt', [...new Set(bundled)].sort().map(notice).join('\n\n'));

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

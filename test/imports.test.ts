import { buildSync } from 'esbuild';

test('no files import each other in a circle, apart from types', () => {
  const { inputs } = buildSync({
    entryPoints: [
      'src/cli/main.ts',
      'src/cli/strategy-files/strategy-process.ts',
      'src/library/index.ts',
    ],
    bundle: true,
    packages: 'external',
    platform: 'node',
    outdir: 'unused',
    write: false,
    metafile: true,
  }).metafile;
  // Files that import none of the rest are taken away, until only circles can be left.
  const left = new Set(Object.keys(inputs));
  const isFree = (file) => !inputs[file].imports.some(({ path }) => left.has(path));
  while ([...left].some(isFree)) left.delete([...left].find(isFree));
  expect([...left]).toEqual([]);
});

#!/usr/bin/env node
// Runs the bundle from the bytecode that the build made, if it was made for this very Node.
// This folder alone is CommonJS, which spares every start the loader for ES modules.
const { existsSync, readFileSync } = process.getBuiltinModule('fs');
const { Script } = process.getBuiltinModule('vm');

const filename = `${__dirname}/../dist/main.js`;
const bytecode = `${__dirname}/../dist/${process.version}-${process.platform}-${process.arch}.bin`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const main = new Script(readFileSync(filename, 'utf8'), {
  filename,
  cachedData,
}).runInThisContext();
main(require, (url) => import(url));

#!/usr/bin/env node
// Starts the bundle. In a checkout, it first builds one that is missing or out of date.
// This folder is CommonJS, like the bundle, which spares every start the loader for ES modules.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { isBuilt, root } = require('./sources.js');

const bundle = join(root, 'dist/main.cjs');
const setUp = join(root, 'scripts/set-up.js');

function stop(sentence) {
  process.stderr.write(`${sentence}\n`);
  process.exit(1);
}

if (!existsSync(setUp)) {
  if (!existsSync(bundle)) {
    stop('This copy of rollstand was never built, so run "npx ." in a clone of its repository.');
  }
} else if (!existsSync(bundle) || !isBuilt()) {
  process.stderr.write('Setting up rollstand, which can take a minute the first time.\n');
  // With no streams, it can neither swallow piped answers nor write into the game.
  const { spawnSync } = require('node:child_process');
  if (spawnSync(process.execPath, [setUp], { cwd: root, stdio: 'ignore' }).status !== 0) {
    stop(`The set-up failed, so run "npm run build" in ${root} to see why.`);
  }
}
require(bundle);

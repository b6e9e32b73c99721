#!/usr/bin/env node
// Starts the bundle. In a checkout, it first builds one that is missing or out of date.
// This folder is CommonJS, so that a Node that is too old gets far enough to say so.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { isBuilt, root } = require('./sources.js');

const bundle = join(root, 'dist/main.cjs');
const setUpScript = join(root, 'scripts/set-up.js');

const say = (sentence) => process.stderr.write(`${sentence}\n`);

/** Says it on the way out, by which time the program has put the terminal back. */
function fail(text) {
  process.on('exit', () => say(text));
  try {
    process.exit(1);
  } catch {
    // Putting the terminal back can meet the same fault again.
    say(text);
    process.exit(1);
  }
}

/** Much still runs on other versions, so this is said only in place of a fault. */
function whyNodeFails() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const leastMinor = { 20: 17, 22: 13, 23: 5 }[major];
  if (major > 23 || minor >= leastMinor) return undefined;
  return `rollstand needs Node 20 from 20.17, 22 from 22.13, or 23.5 or later, and this is ${process.versions.node}.`;
}

let program;
const start = () => (program = require(bundle));

function describeFault(error) {
  const { version } = require(join(root, 'package.json'));
  return [
    'rollstand stopped because of a fault of its own, and the lines below will help to mend it.',
    program?.takeWordOnSaving() ?? 'No game was under way.',
    `rollstand ${version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    String(error?.stack ?? error).replace(/(?!\n)\p{Cc}/gu, ' '),
  ].join('\n');
}

process.on('uncaughtException', (error) => fail(whyNodeFails() ?? describeFault(error)));

async function setUpAndStart() {
  say('Setting up rollstand, which can take a minute the first time.');
  const cause = await require('./run-set-up.js')(setUpScript);
  if (cause && !existsSync(bundle)) fail(whyNodeFails() ?? `The set-up failed. ${cause}`);
  if (cause) say(`Warning: the set-up failed, so this is the game as it was last built. ${cause}`);
  start();
}

if (existsSync(setUpScript) && !(existsSync(bundle) && isBuilt())) setUpAndStart();
else if (existsSync(bundle)) start();
else fail('This copy of rollstand was never built, so run "npx ." in a clone of its repository.');

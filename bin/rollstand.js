#!/usr/bin/env node
// Starts the bundle. In a checkout, it first builds one that is missing or out of date.
// This folder is CommonJS, so that a Node that is too old gets far enough to say so.
const { existsSync } = require('node:fs');
const { join } = require('node:path');
const { isBuilt, root } = require('./sources.js');

const bundle = join(root, 'dist/main.cjs');
const setUpScript = join(root, 'scripts/set-up.js');

const say = (sentence) => process.stderr.write(`${sentence}\n`);

function fail(text) {
  say(text);
  process.exit(1);
}

/** Much still runs on other versions, so this is said only in place of a fault. */
function whyNodeFails() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const leastMinor = { 20: 17, 22: 13, 23: 5 }[major];
  if (major > 23 || minor >= leastMinor) return undefined;
  return `rollstand needs Node 20 from 20.17, 22 from 22.13, or 23.5 or later, and this is ${process.versions.node}.`;
}

/** Once the program has started, this puts the terminal back, and says whether the game is saved. */
let stopAfterFault = () => undefined;

async function start() {
  const { main, realSystem } = require(bundle);
  // An open pipe on standard input would keep the process alive, so it is ended here.
  process.exit(await main(realSystem((handler) => (stopAfterFault = handler))));
}

function describeFault(error, saveStatus = 'No game was under way.') {
  const { version } = require(join(root, 'package.json'));
  return [
    'rollstand stopped because of a fault of its own, and the lines below will help to mend it.',
    saveStatus,
    `rollstand ${version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    String(error?.stack ?? error).replace(/(?!\n)\p{Cc}/gu, ' '),
  ].join('\n');
}

process.on('uncaughtException', (error) => {
  const saveStatus = stopAfterFault();
  fail(whyNodeFails() ?? describeFault(error, saveStatus));
});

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

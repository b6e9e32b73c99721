// Tells whether dist/ was built from the sources as they are now.
const { readdirSync, readFileSync, statSync } = require('node:fs');
const { dirname } = require('node:path');

const root = dirname(__dirname);
const stampFile = `${root}/dist/.sources`;

/** Sizes and times, because reading every file would slow each start. */
function stampOf(path) {
  const stats = statSync(`${root}/${path}`, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}\n`;
  return readdirSync(`${root}/${path}`)
    .map((name) => stampOf(`${path}/${name}`))
    .join('');
}

const stamp = () =>
  ['package.json', 'package-lock.json', 'tsconfig.json', 'scripts', 'src'].map(stampOf).join('');

function isBuilt() {
  try {
    return readFileSync(stampFile, 'utf8') === stamp();
  } catch {
    return false;
  }
}

module.exports = { isBuilt, root, stamp, stampFile };

const { execFileSync } = require('node:child_process');
const { isBuilt } = require('../../bin/sources.js');

module.exports = () => {
  // History shows local times, also when the program runs inside a test's process.
  process.env.TZ = 'UTC';
  // Some tests run the built program, so it has to be that of today's sources.
  if (!isBuilt()) execFileSync(process.execPath, ['scripts/set-up.js'], { stdio: 'inherit' });
};

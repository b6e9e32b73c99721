import chalk from 'chalk';
import { appearance, isSolid } from '../../../src/render/index.js';
import { setAppearance } from '../../../src/terminal/io/detect-appearance.js';
import { run } from '../../helpers/program.js';
import { testSystem } from '../../helpers/system.js';

function lookIn(env, { platform = 'linux', release = '' } = {}) {
  setAppearance(
    testSystem({ env, platform, osRelease: release, window: { columns: 80, rows: 24 } }),
    {},
  );
  if (isSolid()) return 'solid';
  return `${appearance.ascii ? 'ASCII' : 'Unicode'} outlines in ${[0, 16, 256][chalk.level]} colours`;
}

test.each([
  ...['alacritty', 'foot', 'putty', 'tmux', 'xterm', 'screen-256color', 'unheard-of'].map(
    (TERM) => [{ TERM }, 'solid'],
  ),
  [{ TERM: 'xterm', CI: 'true' }, 'solid'],
  [{ TERM: 'screen', TMUX: '/socket' }, 'solid'],
  [{ TERM: 'screen.xterm-256color', STY: '1' }, 'solid'],
  [{ TERM: 'screen', COLORTERM: 'truecolor' }, 'Unicode outlines in 16 colours'],
  [{ TERM: 'screen.linux' }, 'ASCII outlines in 16 colours'],
  [{ TERM: 'linux-16color' }, 'ASCII outlines in 16 colours'],
  [{ TERM: 'xterm', LANG: 'en_IN' }, 'solid'],
  [{ TERM: 'xterm', LANG: 'vi_VN' }, 'solid'],
  [{ TERM: 'xterm', LANG: 'POSIX' }, 'ASCII outlines in 256 colours'],
  [{ TERM: 'xterm', LANG: 'de_DE.ISO-8859-1' }, 'ASCII outlines in 256 colours'],
  [{ TERM: 'tmux', LANG: 'en_IN', TMUX: '/socket' }, 'ASCII outlines in 256 colours'],
  [{ TERM: 'vt100', FORCE_COLOR: '2' }, 'solid'],
  [{ TERM: 'screen' }, 'Unicode outlines in 16 colours'],
  [{ TERM: 'vt100' }, 'Unicode outlines in 16 colours'],
  [{ TERM: 'xterm-16color' }, 'Unicode outlines in 16 colours'],
  [{ TERM: 'foot', FORCE_COLOR: '1' }, 'Unicode outlines in 16 colours'],
  [{ TERM: 'foot', FORCE_COLOR: 'false' }, 'Unicode outlines in 0 colours'],
  [{ TERM: 'foot', NO_COLOR: '1' }, 'Unicode outlines in 0 colours'],
  [{ TERM: 'linux' }, 'ASCII outlines in 16 colours'],
  [{ TERM: 'foot', LC_ALL: 'C' }, 'ASCII outlines in 256 colours'],
  [{ TERM: 'foot', LANG: '' }, 'solid'],
  [{ TERM: 'xterm-256color', LANG: '', TERM_PROGRAM: 'Apple_Terminal' }, 'solid'],
  [{ TERM: 'xterm-256color', LANG: '' }, 'ASCII outlines in 256 colours'],
  [{ TERM: 'tmux', LANG: '', TMUX: '/socket' }, 'ASCII outlines in 256 colours'],
])('with %j the table is %s', (env, look) => {
  expect(lookIn({ LANG: 'C.UTF-8', ...env })).toBe(look);
});

test.each([
  ['Windows 11, opened from Start', '10.0.22631', {}, 'solid'],
  ['Windows Terminal on Windows 10', '10.0.19045', { WT_SESSION: 'id' }, 'solid'],
  ['the console of Windows 10', '10.0.19045', {}, 'ASCII outlines in 256 colours'],
])('in %s', (_, release, env, look) => {
  expect(lookIn(env, { platform: 'win32', release })).toBe(look);
});

test('an empty FORCE_COLOR puts no escape codes on a pipe', async () => {
  expect((await run('demo pig --seed demo', '', { FORCE_COLOR: '' })).stdout).toMatch(/^[\n -~]+$/);
});

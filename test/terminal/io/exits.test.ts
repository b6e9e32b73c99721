import { askedToRoll } from '../../helpers/screen.js';
import { openWindow } from '../../helpers/window.js';

test('Ctrl-Break puts the terminal back', async () => {
  const terminal = openWindow('pig -y');
  await terminal.waitFor(askedToRoll());
  terminal.signal('SIGBREAK');
  expect(await terminal.exitCode()).toBe(149);
});

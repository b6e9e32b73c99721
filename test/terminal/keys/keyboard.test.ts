import { Keyboard } from '../../../src/terminal/keys/keyboard.js';
import { fakeClock } from '../../helpers/clock.js';

test('a key that comes after a drop, while nobody is reading, is the next key', async () => {
  const keyboard = new Keyboard(fakeClock());
  keyboard.receive([{ name: 'up' }]);
  keyboard.dropWaiting();
  keyboard.receive([{ name: 'down' }]);
  expect(await keyboard.next()).toEqual({ name: 'down' });
});

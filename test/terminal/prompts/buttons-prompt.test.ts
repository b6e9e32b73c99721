import { render } from '@inquirer/testing';
import { buttons } from '../../../src/terminal/prompts/buttons-prompt.js';

const ask = (stand = {}, config = {}) =>
  render(buttons, {
    seat: 0,
    buttons: [
      { label: 'Roll', key: 'r', value: 'roll' },
      { label: 'Stand', key: 's', value: 'stand', ...stand },
    ],
    footer: ['q Exit'],
    ...config,
  });

test.each(['right', 'left', 'tab', { name: 'tab', shift: true }])(
  '%j moves the focus, and Enter presses',
  async (key) => {
    const { answer, events, getScreen } = await ask();
    expect(getScreen()).toBe('❯ [ Roll ]  [ Stand ]\nq Exit');
    events.keypress(key);
    expect(getScreen()).toMatch(/\[ Roll \]❯ \[ Stand \]\nq Exit$/);
    events.keypress('enter');
    expect(await answer).toBe('stand');
  },
);

test('a letter presses its own button, wherever the focus is', async () => {
  const { answer, events } = await ask({}, { focus: 'stand' });
  events.keypress('r');
  expect(await answer).toBe('roll');
});

test('the focus never reaches a disabled button', async () => {
  const { answer, events, getScreen } = await ask({ disabled: true }, { focus: 'stand' });
  events.keypress('right');
  expect(getScreen()).toBe('❯ [ Roll ]  ( Stand )\nq Exit');
  events.keypress('space');
  expect(await answer).toBe('roll');
});

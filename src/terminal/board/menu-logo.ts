// What stands above the main menu and above setup.
import { drawBlocks, type Logo, logoForms, textBlock, wrapAll } from '../../render/index.js';
import type { SetupHeading } from '../../session/ui.js';
import type { Drawing, Screen } from '../io/screen.js';
import { boardSize } from './layout.js';

const logoDrawing =
  (logo: Logo, mostRows = () => Infinity): Drawing =>
  (window, messages) => {
    const { columns, rows } = boardSize(window);
    const said = wrapAll(messages, columns);
    const words = textBlock(said, Math.max(1, said.length));
    const room = Math.min(mostRows(), rows - words.rows);
    const heading = logoForms(logo, columns).find((form) => form.rows <= room);
    return heading ? drawBlocks([heading, words], columns).lines() : said;
  };

export const mainMenuLogo = logoDrawing({
  label: 'rollstand',
  title: 'Rollstand',
  subtitle: 'Dice games for the terminal',
  dice: 1,
});

/**
 * Setup's longest menu has this many rows. The logo leaves them free above every menu of setup, so
 * that it holds still.
 */
const setupRows = 16;

export const setupLogo = (heading: SetupHeading, screen: Screen): Drawing =>
  logoDrawing({ label: 'Setup', ...heading }, () => Math.max(1, screen.size().rows - setupRows));

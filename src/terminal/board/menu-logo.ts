// What stands above the main menu and above setup.
import { drawBlocks, type Logo, logoForms, textBlock, wrapStyled } from '../../render/index.js';
import type { Heading } from '../../session/ui.js';
import type { Drawing, Screen } from '../io/screen.js';
import { boardSize } from './layout.js';

const headingOf =
  (logo: Logo, mostRows = () => Infinity): Drawing =>
  (window, messages) => {
    const { columns, rows } = boardSize(window);
    const said = messages.flatMap((message) => wrapStyled(message, columns));
    const words = textBlock(said, Math.max(1, said.length));
    const room = Math.min(mostRows(), rows - words.rows);
    const heading = logoForms(logo, columns).find((form) => form.rows <= room);
    return heading ? drawBlocks([heading, words], columns).lines() : said;
  };

export const mainHeading = headingOf({
  tab: 'rollstand',
  title: 'Rollstand',
  motto: 'Dice games for the terminal',
  dice: 1,
});

/** The rows of setup's longest menu. The heading leaves them free in every one, so that it holds still. */
const setupRows = 16;

export const setupHeading = (heading: Heading, screen: Screen): Drawing =>
  headingOf({ tab: 'Setup', ...heading }, () => Math.max(1, screen.size().rows - setupRows));

import type { Report } from '../../engine/index.js';
import { glyph, ink, wrapAll } from '../../render/index.js';
import { Exit } from '../../session/front.js';
import type { Screen } from '../io/screen.js';
import type { Keyboard } from '../keys/keyboard.js';

/** Shows a report in place of the board. A long one scrolls. */
export async function page(
  screen: Screen,
  keyboard: Keyboard,
  report: Pick<Report, 'lines'>,
): Promise<void> {
  let [top, end, height] = [0, 0, 1];
  const showBackdrop = screen.hideBackdrop();
  screen.setQuestion(({ columns, rows }) => {
    const lines = wrapAll(report.lines(columns), columns);
    height = rows - 1;
    end = Math.max(0, lines.length - height);
    top = Math.max(0, Math.min(top, end));
    const scroll = end > 0 ? `${glyph('upDown')} ${top < end ? 'More' : 'End'}  ` : '';
    return [...lines.slice(top, top + height), ink.faint(`${scroll}Esc Back  q Exit`)];
  });
  try {
    for (;;) {
      const { name } = (await keyboard.next((keys) =>
        keys.some(({ text = ' ' }) => !' jkq'.includes(text)),
      ))!;
      if (name === 'q') throw new Exit();
      if (name === 'escape' || name === 'return') return;
      const steps: Record<string, number> = {
        up: -1,
        k: -1,
        down: 1,
        j: 1,
        'page-up': -height,
        'page-down': height,
        space: height,
        home: -end,
        end,
      };
      top = Math.max(0, top + (steps[name] ?? 0));
      screen.refresh();
    }
  } finally {
    showBackdrop();
  }
}

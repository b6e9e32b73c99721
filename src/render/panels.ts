import type { Panel } from '../engine/index.js';
import { box, boxMargin } from './box.js';
import { progressBar } from './charts.js';
import { drawDice } from './dice.js';
import { glyph, ink } from './look.js';
import { beside, fit, padEnd, widest, width } from './text.js';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface SeatPanel extends Panel {
  readonly name: string;
  readonly active: boolean;
  readonly moment?: 'good' | 'bad';
}

interface Layout {
  readonly dice: boolean;
  readonly details: boolean;
  readonly stacked: boolean;
}

/** From the richest to the barest. The first that fits is drawn. */
const layouts: readonly Layout[] = [
  { dice: true, details: true, stacked: false },
  { dice: false, details: true, stacked: false },
  { dice: true, details: true, stacked: true },
  { dice: false, details: true, stacked: true },
  { dice: true, details: false, stacked: false },
  { dice: false, details: false, stacked: false },
  { dice: false, details: false, stacked: true },
];

/** The players' panels, as fully as the size allows: at the least, a line each. */
export function drawPanels(panels: readonly SeatPanel[], { columns, rows }: Size): string[] {
  for (const layout of layouts) {
    const outer = layout.stacked ? columns : Math.floor((columns + 1) / panels.length) - 1;
    const inner = outer - boxMargin;
    const contents = panels.map((panel) => content(panel, layout, inner));
    if (widest(contents.flat()) > inner) continue;
    const boxes = panels.map((panel, seat) => {
      const border = panel.moment ? ink[panel.moment] : panel.active ? ink.active : ink.faint;
      return box(contents[seat] ?? [], inner, border, title(panel));
    });
    const lines = layout.stacked
      ? boxes.flat()
      : boxes.reduce((row, next, seat) => beside(row, next, seat * (outer + 1)));
    if (lines.length <= rows) return lines;
  }
  const room = columns - 1 - widest(panels.map(({ brief }) => brief));
  const names = panels.map((panel) => fit(panel.active ? title(panel) : `  ${panel.name}`, room));
  return panels.map(({ brief }, seat) => `${padEnd(names[seat] ?? '', widest(names))} ${brief}`);
}

const title = ({ name, active }: SeatPanel): string =>
  active ? `${ink.active(glyph('pointer'))} ${ink.strong(name)}` : name;

function content(panel: SeatPanel, layout: Layout, inner: number): string[] {
  let lines = [...panel.facts];
  if (layout.dice) {
    const dice = drawDice(panel.dice, panel.moment && ink[panel.moment]);
    const flushRight = inner - width(dice[0] ?? '') - (panel.nudged ? 2 : 0);
    lines = beside(lines, dice, Math.max(widest(lines) + 1, flushRight));
  }
  if (layout.details) lines.push(...(panel.details ?? []));
  if (panel.progress) lines.push(progressBar(panel.progress.safe, panel.progress.atRisk, inner));
  return lines;
}

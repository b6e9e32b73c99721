import type { Game, LoginTiles } from '../../engine/index.js';
import {
  drawBlocks,
  gap,
  heightOf,
  type Size,
  type Styled,
  textBlock,
  tileForms,
  wrap,
  wrapAll,
} from '../../render/index.js';
import { boardSize } from './layout.js';
import { drawTitle } from './title.js';

export interface Login {
  readonly game: Game;
  readonly seed: string;
  readonly introduction: string;
  readonly tiles: LoginTiles;
}

/** The `messages` stand under the tiles, in rows that are kept free for them. */
export function drawLogin(login: Login, window: Size, messages: readonly Styled[]): Styled[] {
  const { columns, rows } = boardSize(window);
  const title = textBlock([
    drawTitle([`${login.game.title}: the login`, login.game.title], login.seed, columns),
  ]);
  const introduction = textBlock(wrap(login.introduction, columns));
  const said = wrapAll(messages, columns);
  const words = textBlock(said, Math.max(columns > 60 ? 1 : 2, said.length));
  const tiles = tileForms(login.tiles, columns);
  // The first of these that fits is drawn. The last form of the tiles is plain text.
  const forms = [
    ...tiles.slice(0, -1).flatMap((form) => [
      [title, gap(), introduction, gap(), form, gap(), words],
      [title, introduction, form, words],
    ]),
    [title, introduction, tiles.at(-1)!, words],
    [title, said.length > 0 ? words : introduction, tiles.at(-1)!],
  ];
  const blocks = forms.find((form) => heightOf(form) <= rows) ?? forms.at(-1)!;
  return drawBlocks(blocks, columns).lines();
}

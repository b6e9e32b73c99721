import type { News } from '../core/game.js';
import type { Play } from '../core/play.js';
import { ink } from '../render/look.js';

export const newsOf = ({ setup, state, players }: Play): News | undefined =>
  setup.game.view.news(state, players);

/** The sentences, with the first in the colour of the moment. */
export const tinted = ({ sentences, moment }: News): string[] =>
  sentences.map((sentence, index) => (index === 0 ? ink[moment ?? 'none'](sentence) : sentence));

// The views are listed apart from the games, so that the library can play without chalk.
import type { Game } from '../engine/index.js';
import type { View } from '../view/index.js';
import { view as doubles } from './doubles/ui/view.js';
import type { gamesByName } from './index.js';
import { view as pig } from './pig/ui/view.js';

type Name = keyof typeof gamesByName;
type ViewFor<AnyGame> = AnyGame extends Game<infer T> ? View<T> : never;

const views: { [Each in Name]: ViewFor<(typeof gamesByName)[Each]> } = { pig, doubles };

export const viewOf = ({ name }: Game): View => views[name as Name] as unknown as View;

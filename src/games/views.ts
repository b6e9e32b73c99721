// The views are listed apart from the games, so that the library can play without chalk.
import type { Game, View } from '../engine/index.js';
import { view as doubles } from './doubles/ui/view.js';
import { view as pig } from './pig/ui/view.js';

const views: Record<string, unknown> = { pig, doubles };

export const viewOf = ({ name }: Game): View => views[name] as View;

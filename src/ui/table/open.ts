import type { App, Screen } from '../app.js';
import type { Game } from '../game.js';
import { PlayScreen } from './play.js';
import { WatchScreen } from './watch.js';

export const tableFor = (app: App, game: Game, isOpen = false): Screen =>
  game.people.length > 0 ? new PlayScreen(app, game) : new WatchScreen(app, game, isOpen);

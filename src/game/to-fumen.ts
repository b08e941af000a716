import { createGame } from '../engine/game.js';
import { LoadError } from '../platform/lazy.js';
import type { Source } from './source.js';

/** The code of a practice game as it stands at the call. In the menu, that is the next game's stack. */
export async function toFumen({ view, game, configuration }: Source): Promise<string> {
  if (!view.settings.practice) throw new Error('toFumen() works only in a game with practice.');
  const entered = game.history?.entered ?? [createGame(configuration.options)];
  const { writeFumen } = await import('../position/fumen-writer.js').catch((cause: unknown) => {
    throw new LoadError(cause);
  });
  return writeFumen(entered);
}

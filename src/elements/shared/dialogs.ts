/** The settings and the replay viewer open over the page, since a board can be far too small for them. */
import type { GameService } from '../../game/game-service.js';
import { sourceOf } from '../../game/source-of.js';
import { loadPartOnce } from '../../page/load-part.js';
import type { Replay } from '../../replay/format.js';

/** A panel that has a game. */
export type Opener = HTMLElement & { readonly service: GameService | undefined };

function pauseAndLoad<Module>(opener: Opener, load: () => Promise<Module>) {
  const source = sourceOf(opener.service!).value;
  source.send({ type: 'pause' });
  return loadPartOnce(source, load);
}

/** `whose` names the player, where there are two. */
export function showSettings(opener: Opener, whose?: string): void {
  pauseAndLoad(opener, () => import('../tetris-board/settings/dialog.js')).subscribe(({ openSettings }) =>
    openSettings(opener, whose),
  );
}

export function showReplay(opener: Opener, replay: Promise<Replay | undefined>): void {
  // The viewer shows the failure, once it has loaded.
  replay.catch(() => {});
  pauseAndLoad(opener, () => import('../tetris-replay/dialog.js')).subscribe(({ openReplay }) =>
    openReplay(opener, replay),
  );
}

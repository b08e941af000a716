import type { Replay } from '../../engine/index.js';
import type { GameService } from '../../game/game-service.js';
import { whenLoaded } from '../../page/when-loaded.js';

/** The settings and the replay viewer open over the page, since a board can be far too small for them. */

export function showSettings(opener: HTMLElement, service: GameService): void {
  service.pause();
  whenLoaded(service, import('../../features/settings/settings-dialog.js'), (dialog) =>
    dialog.openSettings(opener, service),
  );
}

export function showReplay(
  opener: HTMLElement,
  service: GameService,
  replay: Promise<Replay | undefined>,
): void {
  service.pause();
  // The viewer shows the failure, once it has loaded.
  replay.catch(() => {});
  whenLoaded(service, import('../../features/replay/replay-dialog.js'), (dialog) =>
    dialog.openReplay(opener, service, replay),
  );
}

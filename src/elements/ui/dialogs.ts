/** The settings and the replay viewer open over the page, since a board can be far too small for them. */
import { EMPTY, type Observable } from 'rxjs';
import { sourceOf, type GameService } from '../../game/game-service.js';
import { requestedFeature } from '../../page/load-feature.js';
import type { ListedEntry } from '../../scores/model/table.js';
import { replayOf } from '../../scores/stores/open-store.js';
import type { KeyBindings } from '../../settings/key-bindings.js';
import type { Settings } from '../../settings/settings.js';

/** A panel that has a game. */
export type Opener = HTMLElement & { readonly service: GameService | undefined; readonly theme?: string };

function pauseAndLoad<Module>(opener: Opener, load: () => Promise<Module>): Observable<Module> {
  if (!opener.service) return EMPTY;
  const source = sourceOf(opener.service);
  source.send({ type: 'pause' });
  return requestedFeature(source, load);
}

/** One of two players at one keyboard. */
export interface Sharer {
  readonly name: string;
  /** Those of the keys that the other player has. */
  takenAmong(bindings: KeyBindings): string[];
}

export function showSettings(opener: Opener, whose?: Sharer): void {
  pauseAndLoad(opener, () => import('../settings-dialog/dialog.js')).subscribe(({ openSettings }) =>
    openSettings(opener, whose),
  );
}

export function closeSettings(opener: HTMLElement): void {
  opener.shadowRoot?.querySelector<HTMLElement & { close(): void }>('tetris-settings-dialog')?.close();
}

export function showReplay(opener: Opener, entry: ListedEntry, storage: Settings['storage']): void {
  const replay = replayOf(entry, storage);
  // The viewer shows the failure, once it has loaded.
  replay.catch(() => {});
  pauseAndLoad(opener, () => import('../replay-dialog/dialog.js')).subscribe(({ openReplay }) =>
    openReplay(opener, replay, entry.name),
  );
}

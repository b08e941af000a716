import { defer, distinctUntilChanged, fromEvent, map, merge, mergeMap, type Observable } from 'rxjs';
import { commandOf, type KeyBindings } from '../settings/key-bindings.js';
import { isButton, isField } from './key-owners.js';
import { RELEASE_ALL, type Intent, type Press } from './press.js';

/** What the keyboard needs to know of its game when a key goes down. */
export interface KeyMap {
  readonly bindings: KeyBindings;
  readonly playing: boolean;
  /** Whether the intent means anything at this moment. */
  uses(intent: Intent): boolean;
}

const isEnter = (code: string) => code === 'Enter' || code === 'NumpadEnter';

function belongsToPage(event: KeyboardEvent): boolean {
  const { code, metaKey, ctrlKey, altKey, isComposing, defaultPrevented } = event;
  const target = event.composedPath()[0];
  if (metaKey || ctrlKey || altKey || isComposing || defaultPrevented || isField(target)) return true;
  return isButton(target) && (isEnter(code) || code === 'Space');
}

/** The presses among some keydowns, and their releases. It takes from the page only the keys that the game uses. */
export function keyPresses(keydowns$: Observable<KeyboardEvent>, keyMap: () => KeyMap): Observable<Press> {
  return defer(() => {
    /** Keys that are down and ours, so that their repeats scroll nothing, even after a top-out. */
    const taken = new Set<string>();

    const releaseAll = (): Press => {
      taken.clear();
      return RELEASE_ALL;
    };

    const release = ({ code, key }: KeyboardEvent): Press => {
      taken.delete(code);
      return key === 'Meta' ? releaseAll() : { down: false, control: code };
    };

    const press = (event: KeyboardEvent): Press[] => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (event.metaKey) return [releaseAll()];
      if (belongsToPage(event)) return [];
      const { code } = event;
      const { bindings, playing, uses } = keyMap();
      const intent = isEnter(code) && !playing ? 'confirm' : commandOf(bindings, code);
      if (event.repeat) {
        if (taken.has(code) || (intent && playing)) event.preventDefault();
        return [];
      }
      taken.delete(code);
      if (!intent || !uses(intent)) return [];
      // Outside play, Esc must still close the host's dialog.
      if (playing || code !== 'Escape') {
        taken.add(code);
        event.preventDefault();
      }
      return [{ down: true, control: code, intent }];
    };

    return merge(
      // One event passes a panel, the game around it and the window.
      keydowns$.pipe(distinctUntilChanged(), mergeMap(press)),
      fromEvent<KeyboardEvent>(window, 'keyup', { capture: true }).pipe(map(release)),
      fromEvent(window, 'blur').pipe(map(releaseAll)),
    );
  });
}

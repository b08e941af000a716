import {
  defer,
  distinctUntilChanged,
  fromEvent,
  ignoreElements,
  map,
  merge,
  mergeMap,
  tap,
  type Observable,
} from 'rxjs';
import { commandOf, type KeyBindings } from '../settings/key-bindings.js';
import { isDirection } from './auto-repeat.js';
import { isButton, isEnter, isField, isShortcut, SCROLLING_KEYS } from './key-owners.js';
import { RELEASE_ALL, type Intent, type Press } from './press.js';

/** What the keyboard needs to know of its game when a key goes down. */
export interface KeyMap {
  readonly bindings: KeyBindings;
  readonly playing: boolean;
  /** A game has ended, and its result is on show. */
  readonly over: boolean;
  /** Whether the intent means anything at this moment. */
  uses(intent: Intent): boolean;
}

export interface KeyEvents {
  /** The keydowns that are meant for the game. */
  readonly downs$: Observable<KeyboardEvent>;
  /** The keyups on their way out of the game. */
  readonly ups$: Observable<KeyboardEvent>;
  readonly window: Window;
}

const CAPTURE = { capture: true };

function belongsToPage(event: KeyboardEvent): boolean {
  const target = event.composedPath()[0];
  if (isShortcut(event) || event.isComposing || event.defaultPrevented || isField(target)) return true;
  return isButton(target) && (isEnter(event.code) || event.code === 'Space');
}

export function keepFromPage(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A game's key presses and releases. It takes from the page only the keys that the game uses. */
export function keyPresses({ downs$, ups$, window }: KeyEvents, keyMap: () => KeyMap): Observable<Press> {
  return defer(() => {
    /** The keys whose last press was ours, so that their repeats and releases are too, even after a top-out. */
    const taken = new Set<string>();

    const press = (event: KeyboardEvent): Press[] => {
      const { code, repeat } = event;
      if (!repeat) taken.delete(code);
      if (belongsToPage(event)) return [];
      const { bindings, playing, over, uses } = keyMap();
      const intent = isEnter(code) && !playing ? 'confirm' : commandOf(bindings, code);
      const used = intent && !repeat && uses(intent);
      // One press too many must not scroll the game away.
      const stray = playing ? !!intent || SCROLLING_KEYS.test(code) : over && code === 'Space';
      // Outside play, Esc must still close the host's dialog.
      if (stray || (used && code !== 'Escape')) taken.add(code);
      if (taken.has(code)) keepFromPage(event);
      return used ? [{ down: true, control: code, intent }] : [];
    };

    /** Wherever the focus is: a direction may be held into a start, such as one by a button of the page. */
    const overhear = (event: KeyboardEvent): Press[] => {
      // macOS sends no keyup for a key that is let go while Cmd is down.
      if (event.metaKey) return [RELEASE_ALL];
      const { bindings, playing } = keyMap();
      const intent = playing || event.repeat ? undefined : commandOf(bindings, event.code);
      return intent && isDirection(intent) && !belongsToPage(event)
        ? [{ down: true, control: event.code, intent }]
        : [];
    };

    return merge(
      fromEvent<KeyboardEvent>(window, 'keydown', CAPTURE).pipe(mergeMap(overhear)),
      // One event passes the window, a panel and the game around it.
      downs$.pipe(distinctUntilChanged(), mergeMap(press)),
      fromEvent<KeyboardEvent>(window, 'keyup', CAPTURE).pipe(
        map(({ code, key }): Press => (key === 'Meta' ? RELEASE_ALL : { down: false, control: code })),
      ),
      ups$.pipe(
        tap((event) => taken.delete(event.code) && event.stopPropagation()),
        ignoreElements(),
      ),
      fromEvent(window, 'blur').pipe(map(() => RELEASE_ALL)),
    );
  });
}

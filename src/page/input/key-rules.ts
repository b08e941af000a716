/** What a key means to a game at each moment. */
import {
  defer,
  EMPTY,
  filter,
  fromEvent,
  ignoreElements,
  merge,
  of,
  switchMap,
  tap,
  timeInterval,
  type Observable,
} from 'rxjs';
import { ACTIONS } from '../../engine/actions.js';
import { select } from '../../game/view.js';
import { isDirection } from '../../input/auto-repeat.js';
import { isButton, isEnter, isField, SCROLLING_KEYS } from '../../input/key-owners.js';
import type { KeyRules } from '../../input/keyboard.js';
import type { Intent } from '../../input/press.js';
import { commandOf, type Command } from '../../settings/key-bindings.js';
import type { GameHost } from '../game-host.js';
import { isOnScreen, visibility } from '../visibility.js';
import { pressingOn, prolongQuiet } from './late-input.js';

/** After this long without a move, a player has looked up. */
const REST_MS = 1500;

/** What is known beside the key itself. */
interface Watched {
  /** The time before this key in which nobody pressed a move and the phase stood. */
  restedMs: number;
  /** False where the board is in a frame that its page has scrolled away. */
  isFrameInView: boolean;
}

function commandIn({ source }: GameHost, code: string): Command | undefined {
  const { keyboard, bindings } = source.view.settings;
  return keyboard === 'off' ? undefined : commandOf(bindings, code);
}

/** Whether the key moves a piece of this player's, or of the one who shares the keyboard. */
function makesMove(host: GameHost, code: string): boolean {
  const commands = [host, host.sharing?.other].map((player) => player && commandIn(player, code));
  return ACTIONS.some((action) => commands.includes(action));
}

function intentIn(
  host: GameHost,
  event: KeyboardEvent,
  hasUse: (intent: Intent) => boolean,
  { restedMs }: Watched,
): Intent | undefined {
  const { code } = event;
  const { phase, waitsForMove } = host.source.view;
  // It leaves full screen, and so must not end a pause.
  if (code === 'Escape' && phase !== 'playing' && host.fullscreen$.value) return;
  const command = commandIn(host, code);
  // Enter may be somebody's hard drop, which must neither end a pause nor dismiss a result.
  const isMeant = !makesMove(host, code) || restedMs >= REST_MS;
  const confirms = isEnter(code) && (phase === 'menu' || (phase !== 'playing' && isMeant));
  const intent = confirms ? 'confirm' : command;
  if (intent && hasUse(intent)) return intent;
  // Someone who tabs through the page presses Shift, and stops on buttons, without meaning to play.
  if (waitsForMove && command !== 'undo' && event.key !== 'Shift' && !isButton(event.composedPath()[0]))
    return command;
}

function watch(host: GameHost, window: Window, watched: Watched): Observable<never> {
  const { source, members } = host;
  const moves$ = fromEvent<KeyboardEvent>(window, 'keydown', { capture: true }).pipe(
    filter(({ code }) => makesMove(host, code)),
  );
  return merge(
    merge(moves$, source.view$.pipe(select(({ phase }) => phase))).pipe(
      timeInterval(source.scheduler),
      tap(({ interval }) => (watched.restedMs = interval)),
    ),
    members.boards$.pipe(
      switchMap((boards) => (window.parent === window ? EMPTY : visibility(...boards))),
      tap((isInView) => (watched.isFrameInView = isInView)),
    ),
  ).pipe(ignoreElements());
}

function rulesOf(host: GameHost, hasUse: (intent: Intent) => boolean, watched: Watched): KeyRules {
  const { source, members } = host;
  const mayTakeKeys = () =>
    source.view.phase === 'playing' ||
    !members.boards.length ||
    (watched.isFrameInView && members.boards.some(isOnScreen));
  const notePress = pressingOn(host);

  return {
    intentOf(event) {
      const intent = intentIn(host, event, hasUse, watched);
      return intent && mayTakeKeys() ? intent : undefined;
    },
    heldDirectionOf(code) {
      const { phase, waitsForMove } = source.view;
      const command = phase === 'playing' || waitsForMove ? undefined : commandIn(host, code);
      return command && isDirection(command) ? command : undefined;
    },
    keeps(code) {
      const { phase, piecesFall } = source.view;
      const wasForPlay = makesMove(host, code) && notePress();
      if (phase !== 'playing') return (wasForPlay || (phase === 'over' && code === 'Space')) && mayTakeKeys();
      if (commandIn(host, code)) return true;
      // The other player's keys go on to the element around both, where that player hears them.
      if (host.sharing && commandIn(host.sharing.other, code)) return false;
      // A slip must not scroll a falling piece away. Where nothing falls, the reader may scroll.
      return SCROLLING_KEYS.test(code) && piecesFall;
    },
    isLate(event) {
      const { code } = event;
      // Whoever takes a top-out back means to.
      if (!host.isQuiet || commandIn(host, code) === 'undo') return false;
      const isTyped = isField(event.composedPath()[0]);
      if (!makesMove(host, code)) return isEnter(code) ? !isTyped : !!commandIn(host, code);
      if (!isTyped) prolongQuiet(host);
      return notePress(true);
    },
  };
}

/** Gives the rules for as long as it is subscribed to. `hasUse` says whether an intent means anything just then. */
export function keyRules(
  host: GameHost,
  window: Window,
  hasUse: (intent: Intent) => boolean,
): Observable<KeyRules> {
  return defer(() => {
    const watched: Watched = { restedMs: 0, isFrameInView: true };
    return merge(watch(host, window, watched), of(rulesOf(host, hasUse, watched)));
  });
}

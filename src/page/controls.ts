import { filter, fromEvent, map, merge, tap, type Observable } from 'rxjs';
import type { GameRequest } from '../game/source.js';
import { select, type Phase, type View } from '../game/view.js';
import { autoRepeat } from '../input/auto-repeat.js';
import { keyPresses, type KeyMap } from '../input/keyboard.js';
import { RELEASE_ALL, type Intent } from '../input/press.js';
import type { Seat } from './seat.js';
import { sharedPage } from './shared-page.js';

type MenuIntent = 'confirm' | 'pause' | 'restart';

const IN_MENUS: Record<
  MenuIntent,
  Partial<Record<Phase, 'start' | 'pause' | 'resume' | 'restart' | 'reset'>>
> = {
  confirm: { menu: 'start', paused: 'resume', over: 'reset', closed: 'reset' },
  pause: { playing: 'pause', paused: 'resume' },
  restart: { playing: 'restart', paused: 'restart', over: 'restart' },
};

function requestFor(
  intent: Exclude<Intent, 'heights'>,
  { phase, unfinished }: View,
): GameRequest | undefined {
  if (intent !== 'confirm' && intent !== 'pause' && intent !== 'restart') {
    return phase === 'playing' ? { type: 'act', action: intent } : undefined;
  }
  const type = IN_MENUS[intent][phase];
  return type && { type: type === 'start' && unfinished ? 'continue' : type, by: 'player' };
}

function meansAnything(intent: Intent, view: View): boolean {
  return !!(intent === 'heights' ? view.running : requestFor(intent, view));
}

/** Games that all listen to the page can share a keyboard, each with its own keys. */
function isForAnotherGame(event: Event): boolean {
  const path = event.composedPath();
  return [...sharedPage().links].some(
    ({ host, service }) => service?.settings.keyboard !== 'page' && path.includes(host),
  );
}

function keydownsFor({ source, members }: Seat): Observable<KeyboardEvent> {
  const mode = () => source.view.settings.keyboard;
  return merge(
    members.events('keydown').pipe(filter(() => mode() !== 'off')),
    fromEvent<KeyboardEvent>(window, 'keydown').pipe(
      filter((event) => mode() === 'page' && !isForAnotherGame(event)),
    ),
  );
}

/** Turns the presses of every device into requests to the game. */
export function obeyControls(seat: Seat): Observable<unknown> {
  const { source } = seat;
  const { view$, scheduler } = source;
  const uses = (intent: Intent) => meansAnything(intent, source.view);
  const keyMap = (): KeyMap => ({
    bindings: source.view.settings.bindings,
    playing: source.view.phase === 'playing',
    uses,
  });
  const phaseChanges$ = view$.pipe(select(({ phase }) => phase));
  const pieceChanges$ = view$.pipe(select(({ state }) => state?.piece));

  return merge(
    keyPresses(keydownsFor(seat), keyMap),
    seat.presses$,
    phaseChanges$.pipe(map(() => RELEASE_ALL)),
  ).pipe(
    filter((press) => !press.down || uses(press.intent)),
    autoRepeat({ timing: () => source.view.settings, pieceChanges$, scheduler }),
    tap((intent) => {
      if (intent === 'heights') return seat.heightsAsked$.next();
      const request = requestFor(intent, source.view);
      if (request) source.send(request);
    }),
  );
}

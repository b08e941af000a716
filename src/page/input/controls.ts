import { merge, tap, type Observable } from 'rxjs';
import type { GameRequest } from '../../game/requests.js';
import { startRequest } from '../../game/start-request.js';
import { isRunning, select, type View } from '../../game/view.js';
import { autoRepeat } from '../../input/auto-repeat.js';
import type { Intent, Move } from '../../input/press.js';
import { RULE_STYLES } from '../../settings/rule-styles.js';
import type { Settings } from '../../settings/settings.js';
import type { GameHost } from '../game-host.js';
import { routeKeys } from './keys.js';

const by = 'player';

const takesMoves = ({ phase, countdown }: View) => phase === 'playing' && !countdown;

/** Undefined where the intent means nothing in this phase. */
function requestFor(intent: Exclude<Intent, 'heights'>, host: GameHost): GameRequest | undefined {
  const { view } = host.source;
  const { phase } = view;
  switch (intent) {
    case 'confirm':
      if (phase === 'playing' || host.isQuiet || !host.members.showPlay) return;
      return { type: phase === 'menu' ? startRequest(view) : phase === 'paused' ? 'resume' : 'reset', by };
    case 'pause':
      return isRunning(phase) ? { type: phase === 'paused' ? 'resume' : 'pause', by } : undefined;
    case 'restart':
      return isRunning(phase) || (phase === 'over' && !host.isQuiet) ? { type: 'restart', by } : undefined;
    case 'undo':
    case 'redo':
      return (intent === 'undo' ? view.canUndo : view.canRedo) ? { type: intent, by } : undefined;
    default:
      return phase === 'playing' ? { type: 'act', action: intent, by } : undefined;
  }
}

function obey({ intent, isRepeat, isDrag }: Move, host: GameHost): void {
  const { source } = host;
  const before = source.view;
  if (intent === 'heights') {
    if (before.state) host.heightsAsked$.next();
    return;
  }
  const request = requestFor(intent, host);
  if (request) source.send(request.type === 'act' ? { ...request, kind: { isRepeat, isDrag } } : request);
  if (request?.type === 'act' && takesMoves(before) && source.view.state?.piece === before.state?.piece)
    host.blockedMoves$.next(request.action);
}

function timingOf({ das, arr, softDrop, rules }: Settings) {
  return { das, arr, softDrop: softDrop ?? (RULE_STYLES[rules].softDropWaits ? null : arr) };
}

/** Turns the presses of every device into requests to the game. */
export function obeyControls(host: GameHost, window: Window): Observable<unknown> {
  const { source } = host;
  const { view$, scheduler } = source;
  const hasUse = (intent: Intent) =>
    intent === 'heights' ? isRunning(source.view.phase) : !!requestFor(intent, host);

  return merge(routeKeys(host, window, hasUse), host.presses$).pipe(
    // Play begins first, so that the press moves and repeats as any other does.
    tap(({ down }) => down && source.view.waitsForMove && source.send({ type: 'resume', by })),
    autoRepeat({
      timing: () => timingOf(source.view.settings),
      active$: view$.pipe(select(takesMoves)),
      pieceChanges$: view$.pipe(select(({ state }) => state?.piece)),
      scheduler,
    }),
    tap((move) => obey(move, host)),
  );
}

import { filter, map, merge, scan, shareReplay, skip, startWith, switchMap, type Observable } from 'rxjs';
import type { GameEvent } from '../../game/events.js';
import type { GameSource } from '../../game/source.js';
import { select, type View } from '../../game/view.js';
import type { StringKey } from '../../i18n/english.js';

const MOST_MESSAGES = 50;

const KEYS: Partial<Record<GameEvent['type'], StringKey>> = {
  'tetris-pause': 'logPaused',
  'tetris-resume': 'logResumed',
  'tetris-level': 'logLevel',
};

/** Kept as facts, so that a change of language reaches old messages too. */
export interface Message {
  key: StringKey;
  name: string;
  level: number;
  score: number;
  timeMs: number;
  spawn: string;
}

function keyOf({ type, detail }: GameEvent, { state, goal }: View): StringKey | undefined {
  if (type === 'tetris-start') return state?.timeMs || state?.pieces ? 'logContinued' : 'logStarted';
  if (type !== 'tetris-over') return KEYS[type];
  if (detail.reason === 'goal') return goal.racesTo ? 'logTime' : 'logFinished';
  // A game without a goal has no other way to finish.
  return goal.kind === 'endless' ? 'logFinished' : 'logStopped';
}

function messageAt(key: StringKey, { settings, state }: View): Message {
  const { level = settings.startLevel, score = 0, timeMs = 0 } = state ?? {};
  return { key, name: settings.player, level, score, timeMs, spawn: settings.spawn };
}

function keepLog(source: GameSource): Observable<Message[]> {
  const { view$, events$ } = source;
  const keys$ = merge(
    events$.pipe(
      map((event) => keyOf(event, source.view)),
      filter(Boolean),
    ),
    view$.pipe(
      select(({ settings }) => settings.spawn),
      skip(1),
      map((): StringKey => 'logSpawn'),
    ),
  );
  // At a kiosk the next visitor does not see the last one's name.
  return view$.pipe(
    select(({ visit }) => visit),
    switchMap(() =>
      keys$.pipe(
        scan((log: Message[], key) => [...log, messageAt(key, source.view)].slice(-MOST_MESSAGES), []),
        startWith([]),
      ),
    ),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

const logs = new WeakMap<GameSource, Observable<Message[]>>();

/** The last things that happened in a game, oldest first. It has one log, for as long as anyone watches. */
export function messageLog(source: GameSource): Observable<Message[]> {
  if (!logs.has(source)) logs.set(source, keepLog(source));
  return logs.get(source)!;
}

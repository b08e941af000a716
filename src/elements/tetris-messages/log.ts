import { filter, map, merge, scan, skip, startWith, switchMap, type Observable } from 'rxjs';
import type { GameEvent } from '../../game/events.js';
import type { GameSource } from '../../game/source.js';
import { select, type View } from '../../game/view.js';
import type { StringKey } from '../../i18n/english.js';

const MOST_MESSAGES = 50;

const KEYS: Partial<Record<GameEvent['type'], StringKey>> = {
  'tetris-start': 'logStarted',
  'tetris-pause': 'logPaused',
  'tetris-resume': 'logResumed',
  'tetris-over': 'logFinished',
  'tetris-level': 'logLevel',
};

/** Kept as facts, so that a change of language reaches old messages too. */
export interface Message {
  key: StringKey;
  name: string;
  level: number;
  score: number;
  spawn: string;
}

function messageAt(key: StringKey, { settings, state }: View): Message {
  const { level = settings.startLevel, score = 0 } = state ?? {};
  return { key, name: settings.player, level, score, spawn: settings.spawn };
}

/** The last things that happened in a game, oldest first. */
export function messageLog(source: GameSource): Observable<Message[]> {
  const { view$, events$ } = source;
  const keys$ = merge(
    events$.pipe(
      map(({ type }) => KEYS[type]),
      filter(Boolean),
    ),
    view$.pipe(
      select(({ settings }) => settings.spawn),
      skip(1),
      map((): StringKey => 'logSpawn'),
    ),
  );
  // At a kiosk the next visitor does not see the last one's name.
  const newVisitors$ = view$.pipe(
    select(({ phase }) => phase),
    filter((phase, index) => index === 0 || (phase === 'menu' && !source.view.settings.remember)),
  );
  return newVisitors$.pipe(
    switchMap(() =>
      keys$.pipe(
        scan((log: Message[], key) => [...log, messageAt(key, source.view)].slice(-MOST_MESSAGES), []),
        startWith([]),
      ),
    ),
  );
}

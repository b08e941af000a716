import { tap, type Observable } from 'rxjs';
import { keyword } from '../../settings/readers.js';
import type { GameHost } from '../game-host.js';

const COMMAND = keyword(
  'start',
  'pause',
  'resume',
  'continue',
  'restart',
  'stop',
  'reset',
  'close',
  'undo',
  'redo',
  'fullscreen',
);

/** A click passes a panel, its game and any game around that. The innermost takes it. */
const taken = new WeakSet<Event>();

/** Runs the command of a `<button data-tetris="start">` inside the game. */
export function obeyCommandButtons({ source, members, fullscreenToggles$ }: GameHost): Observable<unknown> {
  return members.events('click').pipe(
    tap((event) => {
      const path = event.composedPath() as Partial<HTMLElement>[];
      const typed = path.slice(0, path.indexOf(event.currentTarget!)).find(({ dataset }) => dataset?.tetris)
        ?.dataset!.tetris;
      if (!typed || event.defaultPrevented || taken.has(event)) return;
      taken.add(event);
      const type = COMMAND.read(typed);
      if (type === 'fullscreen') return fullscreenToggles$.next();
      const message = `data-tetris="${typed}" is no command. Use ${COMMAND.allowed}.`;
      source.send(type ? { type, by: 'player' } : { type: 'reportError', code: 'attribute', message });
    }),
  );
}

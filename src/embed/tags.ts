import type { Action } from '../engine/index.js';
import { keyword } from '../settings/readers.js';

export const TAG = keyword('game', 'diagram', 'puzzle', 'match', 'room', 'replay', 'scoreboard');
export type Tag = NonNullable<typeof TAG.usual>;

/** What a parent posts. */
export interface Message {
  readonly command?: unknown;
  readonly action?: unknown;
  readonly code?: unknown;
  readonly ms?: unknown;
}

export type Commands<Element> = Record<string, (element: Element, message: Message) => void>;

/** The parent hears the outcome as `tetris-room-join` or `tetris-error`. */
const attempt = (entering: Promise<unknown>) => void entering.catch(() => {});

/** A game has no `act`, or a parent could play for a score under the visitor's name. */
export const COMMANDS: { [Name in Tag]: Commands<HTMLElementTagNameMap[`tetris-${Name}`]> } = {
  game: {
    start: (game) => game.start(),
    pause: (game) => game.pause(),
    resume: (game) => game.resume(),
    continue: (game) => game.service.continue(),
    restart: (game) => game.restart(),
    stop: (game) => game.stop(),
    reset: (game) => game.reset(),
    close: (game) => game.close(),
  },
  diagram: {},
  puzzle: {
    start: (puzzle) => puzzle.start(),
    act: (puzzle, { action }) => puzzle.act(action as Action),
    undo: (puzzle) => puzzle.undo(),
    restart: (puzzle) => puzzle.restart(),
  },
  match: {
    start: (match) => match.start(),
    pause: (match) => match.pause(),
    resume: (match) => match.resume(),
    reset: (match) => match.reset(),
  },
  room: {
    create: (room) => attempt(room.create()),
    join: (room, { code = '' }) => attempt(room.join(code as string)),
    start: (room) => room.start(),
    leave: (room) => room.leave(),
  },
  replay: {
    play: (replay) => replay.play(),
    pause: (replay) => replay.pause(),
    seek: (replay, { ms }) => replay.seek(Number(ms)),
  },
  scoreboard: {},
};

/** None in a browser that is too old, whose stand-in only says so. */
export const attributesOf = (element: Element): string[] =>
  (element.constructor as { observedAttributes?: string[] }).observedAttributes ?? [];

import { filter, map, merge, pairwise, skip, type Observable } from 'rxjs';
import type { GameState } from '../../engine/index.js';
import type { GameEvent } from '../../game/events.js';
import { isPersonalBest } from '../../game/results/personal-best.js';
import type { GameSource } from '../../game/source.js';
import { select } from '../../game/view.js';
import type { GameHost } from '../game-host.js';
import { GOAL, OVER, playCues, type Cue } from './cues.js';
import { playMusic } from './music.js';
import { tune, type Effect } from './synth.js';

function blip(hertz: number, length: number, loudness: number, slideTo?: number): Effect {
  return { wave: 'triangle', loudness, notes: [[hertz, 0, length, slideTo]] };
}

const MOVE: Cue = { name: 'move', effect: blip(330, 0.04, 0.2) };
const TURN: Cue = { name: 'turn', effect: blip(440, 0.07, 0.3, 590) };
const HOLD: Cue = { name: 'hold', effect: blip(590, 0.1, 0.3, 390) };
const LOCK: Cue = { name: 'lock', effect: blip(190, 0.12, 0.7, 70) };
const READY: Cue = { name: 'ready', effect: blip(440, 0.15, 0.5) };
const GO: Cue = { name: 'go', effect: blip(880, 0.3, 0.5) };
/** It starts after the clear that usually brings it. */
const PERSONAL_BEST: Cue = {
  name: 'best',
  effect: {
    wave: 'square',
    loudness: 0.15,
    notes: [1047, 1319, 1568, 2093].map((hertz, place) => [hertz, 0.3 + place * 0.08, 0.25]),
  },
};
/** A major chord: a clear plays one more of its notes for each row. */
const CHORD = [523, 659, 784, 1047, 1319];

function cueOf({ type, detail }: GameEvent): Cue | undefined {
  if (type === 'tetris-lock') return LOCK;
  if (type === 'tetris-clear')
    return { name: 'clear', effect: tune(0.055, ...CHORD.slice(0, detail.rows + 1)) };
  if (type === 'tetris-level') return { name: 'level', effect: tune(0.09, 392, 587, 784, 1175) };
  if (type === 'tetris-start' || type === 'tetris-resume')
    return { name: 'start', effect: tune(0.06, 392, 523) };
  if (type === 'tetris-pause') return { name: 'pause', effect: tune(0.06, 523, 392) };
  if (type === 'tetris-over' && detail.reason === 'goal') return GOAL;
  if (type === 'tetris-over' && detail.reason === 'topout') return OVER;
}

function cueOfMove([before, after]: [GameState | null, GameState | null]): Cue | undefined {
  if (!before?.piece || !after?.piece || before.options !== after.options || before.pieces !== after.pieces)
    return;
  if (before.canHold !== after.canHold) return HOLD;
  if (before.piece.rotation !== after.piece.rotation || before.piece.shape !== after.piece.shape) return TURN;
  if (before.piece.bounds.left !== after.piece.bounds.left) return MOVE;
}

function cuesOf(source: GameSource): Observable<Cue> {
  const { view$, events$ } = source;
  const moves$ = view$.pipe(
    select(({ state }) => state),
    pairwise(),
    map(cueOfMove),
  );
  // So that the player hears the volume while setting it.
  const samples$ = view$.pipe(
    select(({ settings }) => settings.volume),
    skip(1),
    map(() => TURN),
  );
  const countdown$ = view$.pipe(
    select(({ countdown }) => countdown),
    map((word) => word && { ready: READY, go: GO }[word]),
  );
  const bests$ = isPersonalBest(source).pipe(
    skip(1),
    map((isBest) => isBest && PERSONAL_BEST),
  );
  return merge(events$.pipe(map(cueOf)), moves$, countdown$, bests$, samples$).pipe(filter(Boolean));
}

export function playSounds(host: GameHost, window: Window): Observable<unknown> {
  return merge(playCues(host, window, cuesOf(host.source)), playMusic(host, window));
}

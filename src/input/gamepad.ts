import { defer, exhaustMap, interval, map, mergeMap, takeWhile, type Observable } from 'rxjs';
import type { Command } from '../settings/key-bindings.js';
import type { Settings } from '../settings/settings.js';
import { connectedPads, padArrivals } from './connected-pads.js';
import { PadReader, type PadButton } from './pad-reader.js';

const POLL_MS = 12;

export interface PadPress {
  /** The pad's index. */
  readonly pad: number;
  readonly button: PadButton;
  readonly down: boolean;
}

/** Any other pad may have its buttons anywhere, and axes that rest off centre. */
export const isStandard = ({ mapping }: Gamepad) => mapping === 'standard';

export const standardPads = () => connectedPads().filter(isStandard);

/** Where a button has two commands, it gives the one that the game has. */
const COMMANDS: Partial<Record<PadButton, Command[]>> = {
  left: ['left'],
  stickLeft: ['left'],
  right: ['right'],
  stickRight: ['right'],
  down: ['softDrop'],
  stickDown: ['softDrop'],
  up: ['hardDrop'],
  south: ['rotateCw'],
  east: ['rotateCcw'],
  west: ['reflect', 'rotate180'],
  north: ['dropSix'],
  leftBumper: ['hold'],
  rightBumper: ['hold'],
  leftTrigger: ['undo', 'spawn'],
  rightTrigger: ['redo', 'spawn'],
  select: ['heights'],
  start: ['pause'],
};

export function commandOfButton(button: PadButton, { bindings, spawn }: Settings): Command | undefined {
  // A piece must still be callable in practice.
  if (button === 'rightTrigger' && spawn === 'manual') return 'spawn';
  return COMMANDS[button]?.find((command) => command in bindings);
}

/** The presses and releases of every pad. It polls only while one is plugged in. */
export const padPresses$: Observable<PadPress> = defer(() => {
  const readers = new Map<number, PadReader>();
  const changesIn = (pads: Gamepad[]): PadPress[] => {
    for (const { index } of pads) if (!readers.has(index)) readers.set(index, new PadReader());
    return [...readers].flatMap(([index, reader]) => {
      const pad = pads.find((one) => one.index === index);
      // An unplugged pad sends no releases.
      if (!pad) readers.delete(index);
      const changes = pad ? reader.read(pad, performance.now()) : reader.releaseAll();
      return changes.map((change) => ({ pad: index, ...change }));
    });
  };
  const polls$ = interval(POLL_MS).pipe(
    map(standardPads),
    takeWhile((pads) => pads.length > 0, true),
  );
  return padArrivals().pipe(
    exhaustMap(() => polls$),
    mergeMap(changesIn),
  );
});

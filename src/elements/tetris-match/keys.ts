import { entriesOf, type KeyBindings } from '../../settings/key-bindings.js';

/** A match has neither command, so their keys are free. */
const UNBOUND = 'restart:; spawn:';

export const KEYS_AGAINST_BOT = UNBOUND;

/** A half of the keyboard each. The first player's pause keys serve both. */
export const SHARED_KEYBOARD = [
  `${UNBOUND}; rotate180:; left: A; right: D; softDrop: S; rotateCw: W; rotateCcw: Q; hardDrop: Space; hold: ShiftLeft`,
  `${UNBOUND}; rotate180:; pause:; heights: L; left: Left; right: Right; softDrop: Down; rotateCw: Up; rotateCcw: Period; hardDrop: Enter; hold: ShiftRight`,
] as const;

/** The codes that both players have. Both may have the same key for a pause, which stops both anyway. */
export function clashesBetween(first: KeyBindings, second: KeyBindings): string[] {
  return entriesOf(first).flatMap(([command, codes]) =>
    codes.filter((code) =>
      entriesOf(second).some(
        ([other, bound]) => bound.includes(code) && !(command === 'pause' && other === 'pause'),
      ),
    ),
  );
}

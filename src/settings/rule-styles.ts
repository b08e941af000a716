import type { RulesName } from '../engine/index.js';
import type { KeyBindings } from './key-bindings.js';

/** How a rule set is shown and steered. None of it changes a game. */
export interface RuleStyle {
  readonly previews: number;
  /** Hidden rows worth drawing, since pieces enter there. */
  readonly headroom: number;
  readonly paletteByLevel: boolean;
  readonly clockRunsInPause: boolean;
  /** Whether a held soft drop waits before it repeats, as a shift does. */
  readonly softDropWaits: boolean;
  /** Default keys beyond those that all rule sets share. */
  readonly keys: KeyBindings;
}

const PLAIN = {
  previews: 1,
  headroom: 0,
  paletteByLevel: false,
  clockRunsInPause: false,
  softDropWaits: true,
};

export const RULE_STYLES: Record<RulesName, RuleStyle> = {
  arcade: {
    ...PLAIN,
    previews: 3,
    paletteByLevel: true,
    clockRunsInPause: true,
    keys: {
      left: ['KeyA'],
      right: ['KeyD'],
      softDrop: ['ArrowDown'],
      dropSix: ['KeyS'],
      hardDrop: ['KeyC'],
      rotateCcw: ['KeyW'],
      reflect: ['KeyR'],
      hold: ['KeyF'],
    },
  },
  squared: { ...PLAIN, keys: { rotateCcw: ['ArrowDown'], softDrop: ['KeyS'] } },
  scatter: { ...PLAIN, keys: { softDrop: ['ArrowDown'], rotateCcw: ['KeyZ'], rotateCw: ['KeyX'] } },
  modern: {
    ...PLAIN,
    previews: 5,
    headroom: 1,
    softDropWaits: false,
    keys: {
      softDrop: ['ArrowDown'],
      rotateCcw: ['KeyZ'],
      rotateCw: ['KeyX'],
      rotate180: ['KeyA'],
      hold: ['KeyC', 'ShiftLeft', 'ShiftRight'],
      restart: ['KeyR'],
    },
  },
};

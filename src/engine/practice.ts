import { floating } from './rules/gravity.js';
import { RULE_SETS } from './rules/index.js';
import type { Draft, GameState } from './state.js';

export const hasGravity = ({ setup }: GameState): boolean => setup.rules.locking !== floating;

/** Says whether it changed anything. With gravity back, the piece's fall starts afresh. */
export function switchGravity(game: Draft, isOn: boolean): boolean {
  if (!game.options.practice || hasGravity(game) === isOn) return false;
  const usual = RULE_SETS[game.options.rules];
  const rules = isOn ? usual : { ...usual, locking: floating };
  game.setup = { ...game.setup, rules };
  if (game.piece) rules.locking.entered(game);
  return true;
}

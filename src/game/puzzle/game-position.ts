import { readOptions, type Options } from '../../engine/options.js';
import { readFumen } from '../../position/fumen.js';
import type { SettingsInput } from '../../settings/settings.js';
import { piecesIn } from './pieces.js';
import { firstStack } from './solution.js';

export interface FumenGame extends Pick<Options, 'rules' | 'rows' | 'columns'> {
  readonly fumen: string;
  readonly hold: boolean;
}

/** A fumen's stack and queue, for a whole game. It throws an error that names the cause if that game cannot take them. */
export function positionFor({ fumen, hold, ...well }: FumenGame): SettingsInput {
  const position = readFumen(fumen);
  const { held, queue } = piecesIn(position, '', well.rules, hold);
  // A game begins with an empty hold. Dealing the held piece first leaves the player the same choices.
  const preset = { stack: firstStack(position), queue: (held ?? '') + queue };
  readOptions({ ...well, ...preset });
  return preset;
}

import type { GameService } from '../../game/game-service.js';
import { readKeys, type Command } from '../../game/key-bindings.js';

/** Makes `code` the command's only key under the rule set on show. Gives the command that loses it, if any. */
export function rebind(service: GameService, command: Command, code: string): Command | undefined {
  const { rules, bindings } = service.settings;
  const { keysByRules } = service.preferences;
  const loser = (Object.keys(bindings) as Command[]).find(
    (other) => other !== command && bindings[other]!.includes(code),
  );
  const earlier = Object.entries(readKeys(String(keysByRules?.[rules])) ?? {})
    .filter(([name]) => name !== command)
    .map(([name, codes]) => `${name}: ${codes.filter((held) => held !== code).join(' ')}`);
  service.prefer({
    keysByRules: { ...keysByRules, [rules]: [...earlier, `${command}: ${code}`].join('; ') },
  });
  return loser;
}

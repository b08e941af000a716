import type { GameSource } from '../../../game/source.js';
import { commandOf, readKeys, type Command } from '../../../settings/key-bindings.js';

/** Makes `code` the command's only key under the rule set on show. Gives the command that loses it, if any. */
export function rebind(source: GameSource, command: Command, code: string): Command | undefined {
  const { rules, bindings } = source.view.settings;
  const { keysByRules } = source.view.preferences;
  const owner = commandOf(bindings, code);
  const earlier = Object.entries(readKeys(String(keysByRules?.[rules])) ?? {})
    .filter(([name]) => name !== command)
    .map(([name, codes]) => `${name}: ${codes.filter((bound) => bound !== code).join(' ')}`);
  const keys = [...earlier, `${command}: ${code}`].join('; ');
  source.send({ type: 'prefer', preferences: { keysByRules: { ...keysByRules, [rules]: keys } } });
  return owner === command ? undefined : owner;
}

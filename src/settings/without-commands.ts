import { entriesOf, type Command } from './key-bindings.js';
import type { Settings } from './settings.js';

/** For a kind of game that lacks some commands. They get no key, button or help. */
export function withoutCommands(settings: Settings, unused: readonly Command[]): Settings {
  const isUsed = (command: Command) => !unused.includes(command);
  return {
    ...settings,
    actions: settings.actions.filter(isUsed),
    bindings: Object.fromEntries(entriesOf(settings.bindings).filter(([command]) => isUsed(command))),
  };
}

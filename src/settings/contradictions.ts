import { RULE_SETS } from '../engine/rules/index.js';
import { entriesOf, readKeys } from './key-bindings.js';
import type { PageSettings } from './settings.js';

const EXTRA_ACTIONS = [...new Set(Object.values(RULE_SETS).flatMap(({ extraActions }) => extraActions))];

/** A message for each two of the page's settings that are allowed, but do not work together. */
export function contradictionsIn(given: Partial<PageSettings>): string[] {
  const { rules, keys = '', keyboard, selfPlay, attract, autostart, practice, gravity } = given;
  const bindings = readKeys(keys);
  const named = entriesOf(bindings ?? {});
  const lacking = EXTRA_ACTIONS.filter((action) => rules && !RULE_SETS[rules].extraActions.includes(action));
  return [
    ...lacking.map(
      (action) => bindings?.[action]?.length && `keys binds ${action}, which rules="${rules}" lacks.`,
    ),
    ...named.map(([command, codes], place) => {
      const taker = named.slice(place + 1).find(([, later]) => codes.every((code) => later.includes(code)));
      return (
        codes.length &&
        taker &&
        `keys gives ${codes.join(' ')} to ${taker[0]} too, which leaves ${command} no key.`
      );
    }),
    gravity === 'off' && !practice && 'gravity="off" has no effect without practice.',
    keys && keyboard === 'off' && 'keys has no effect under keyboard="off".',
    selfPlay && autostart && 'autostart has no effect under self-play, where only the bot plays.',
    selfPlay && attract && 'attract has no effect under self-play, which has no menu.',
  ].flatMap((message) => message || []);
}

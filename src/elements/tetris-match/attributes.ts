import { quote } from '../../engine/options.js';
import { pairOf, PLAYERS, type Pair } from '../../game/match/view.js';
import { reportProblem } from '../../page/dom-events.js';
import { atChanges } from '../../platform/same-fields.js';
import { cleanName } from '../../scores/model/entry.js';
import { Configuration } from '../../settings/configuration.js';
import { keyword, range, text, type Reader } from '../../settings/readers.js';
import type { SettingsInput } from '../../settings/settings.js';
import { SETTINGS } from '../../settings/table.js';
import { attribute } from '../base/attribute.js';
import { problemReporter } from '../base/problem-reporter.js';
import { clashesBetween, KEYS_AGAINST_BOT, SHARED_KEYBOARD } from './keys.js';
import type { TetrisMatch } from './match.js';

/** What a page has set on a `<tetris-match>`, checked. */
export interface MatchAttributes {
  readonly local: boolean;
  /** Undefined leaves the choice to the player. */
  readonly botLevel: number | undefined;
  readonly firstTo: number;
}

const NAMES: Reader<string[]> = {
  allowed: 'one name, or two parted by a comma',
  read(given) {
    const names = Array.isArray(given) ? given.map(text) : text(given).split(/[,，、،]/);
    return names.length <= 2 ? names.map(cleanName) : undefined;
  },
};

const FIXED: SettingsInput = { rules: 'modern', startLevel: 1, storage: 'memory' };

function bindingsOf(keys: string) {
  const configuration = new Configuration();
  configuration.configure({ ...FIXED, keys });
  return configuration.upcoming.bindings;
}

/** Each player's keys. Where they clash, as few of the page's overrides as will end the clash are dropped. */
function shareKeyboard([first, second]: Pair<string>, host: Element): Pair<string> {
  const keysWith = (...overrides: Pair<string>) =>
    pairOf((index) => `${SHARED_KEYBOARD[index]};${overrides[index]}`);
  const clashesIn = ([one, other]: Pair<string>) => clashesBetween(bindingsOf(one), bindingsOf(other));
  const wanted = keysWith(first, second);
  const clashes = clashesIn(wanted);
  if (!clashes.length) return wanted;
  const { keys, dropped } = [
    { keys: keysWith(first, ''), dropped: `keys-2=${quote(second)}` },
    { keys: keysWith('', second), dropped: `keys-1=${quote(first)}` },
  ].find(({ keys }) => !clashesIn(keys).length) ?? { keys: keysWith('', ''), dropped: 'keys-1 and keys-2' };
  const message = `The keys clash: both players have ${clashes.join(', ')}. The default applies in place of ${dropped}.`;
  reportProblem(host, 'attribute', message);
  return keys;
}

/** Gives a function that reads the tag's attributes, and hands them to its services whenever they have changed. */
export function attributeReader(host: TetrisMatch): () => MatchAttributes {
  const opponent = attribute(host, 'opponent', keyword('bot', 'local'));
  const names = attribute(host, 'players', NAMES);
  const keys1 = attribute(host, 'keys1', SETTINGS.keys);
  const keys2 = attribute(host, 'keys2', SETTINGS.keys);
  const seed = attribute(host, 'seed', SETTINGS.seed);
  const theme = attribute(host, 'theme', SETTINGS.theme);
  const sound = attribute(host, 'sound', SETTINGS.sound);
  const sounds = attribute(host, 'sounds', SETTINGS.sounds);
  const strings = attribute(host, 'strings', SETTINGS.strings);
  const fullscreen = attribute(host, 'fullscreen', SETTINGS.fullscreen);
  const botLevel = attribute(host, 'botLevel', range(1, 5));
  const firstTo = attribute(host, 'firstTo', range(1, 99));
  const share = atChanges((overrides: Pair<string>) => shareKeyboard(overrides, host));
  const configure = pairOf((index) => atChanges((own: SettingsInput) => host.services[index].configure(own)));
  const report = problemReporter(host);

  return () => {
    const local = opponent() === 'local';
    const overrides: Pair<string> = [keys1() ?? '', keys2() ?? ''];
    report(
      local && !!botLevel() && 'bot-level has no effect under opponent="local".',
      !local && overrides[1] && 'keys-2 has no effect against the bot. Set opponent="local".',
    );
    const keys = local ? share(overrides) : [`${KEYS_AGAINST_BOT};${overrides[0]}`, ''];
    const shared = { ...FIXED, seed: seed(), theme: theme(), sounds: sounds(), strings: strings() };
    for (const index of PLAYERS) {
      const own = {
        keys: keys[index],
        player: names()?.[index],
        ghost: local || !index,
        sound: sound() && (local || !index),
        fullscreen: fullscreen(),
      };
      // The device's stored settings are one person's, so two people get none of them.
      configure[index]({ ...shared, ...own, remember: !local && !index });
    }
    return { local, botLevel: botLevel(), firstTo: firstTo() ?? 2 };
  };
}

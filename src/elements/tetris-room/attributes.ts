import { ALLOWED_GOALS } from '../../engine/goal.js';
import { atChanges } from '../../platform/same-fields.js';
import { MOST_ROUNDS, USUAL_TERMS, type Terms } from '../../rooms/terms.js';
import { range, text, toggle, word, type Reader } from '../../settings/readers.js';
import type { SettingsInput } from '../../settings/settings.js';
import { SETTINGS } from '../../settings/table.js';
import { attribute } from '../base/attribute.js';
import { problemReporter } from '../base/problem-reporter.js';
import type { TetrisRoom } from './room.js';

/** What a page has set on a `<tetris-room>`, checked. */
export interface RoomAttributes {
  /** As given, so it may be relative. */
  readonly server: string;
  readonly code: string;
  readonly spectator: boolean;
  readonly terms: Terms;
}

const SERVER: Reader<string> = {
  allowed: 'an http or https URL, which may be relative',
  read(given) {
    const isWeb =
      URL.canParse(text(given), 'http://host') &&
      /^(http|ws)s?:$/.test(new URL(text(given), 'http://host').protocol);
    return isWeb ? text(given) : undefined;
  },
};

const GOAL: Reader<Terms['goal']> = {
  allowed: ALLOWED_GOALS.replace('endless', 'versus'),
  read(given) {
    const goal = word(given) === 'versus' ? 'versus' : SETTINGS.goal.read(given);
    return goal === 'endless' ? undefined : goal;
  },
};

/** Gives a function that reads the tag's attributes, and hands the player's to its service whenever they have changed. */
export function attributeReader(host: TetrisRoom): () => RoomAttributes {
  const server = attribute(host, 'server', SERVER);
  const goal = attribute(host, 'goal', GOAL);
  const rules = attribute(host, 'rules', SETTINGS.rules);
  const rounds = attribute(host, 'rounds', range(1, MOST_ROUNDS));
  const spectator = attribute(host, 'spectator', toggle('spectator'));
  const configure = atChanges((own: SettingsInput) => host.service.configure(own));
  const report = problemReporter(host);

  return () => {
    const { player, keys, sound, sounds, theme, strings, fullscreen } = host;
    configure({ player, keys, sound, sounds, theme, strings, fullscreen, storage: 'memory' });
    const terms = {
      goal: goal() ?? USUAL_TERMS.goal,
      rules: rules() ?? USUAL_TERMS.rules,
      rounds: rounds() ?? USUAL_TERMS.rounds,
    };
    const clashes = terms.goal === 'versus' && terms.rules !== 'modern';
    report(clashes && `Versus has only the modern rules. Set a goal to play rules="${terms.rules}".`);
    return {
      server: server() ?? '/rooms',
      code: host.askedCode,
      spectator: !!spectator(),
      terms: clashes ? { ...terms, rules: 'modern' } : terms,
    };
  };
}

import { isPreset, quote } from '../../engine/options.js';
import { readReplay, ReplayError, type Replay } from '../../replay/format.js';
import { ReplayRecorder } from '../../replay/recorder.js';
import { categoryOf, goalOf } from '../../scores/model/category.js';
import { cleanName, entryOf } from '../../scores/model/entry.js';
import { periodAt } from '../../scores/model/period.js';
import { canRank } from '../../scores/model/ranking.js';
import type { Score } from '../archive/archive.js';
import { listedForm, type Categories } from './categories.js';
import { digest } from '../digest.js';
import { referee } from './referee.js';
import { Refusal, refuse } from '../refusal.js';

export const ID_PATTERN = /^[\w-]{1,64}$/;
const MAX_KEY_LENGTH = 200;
const CLAIMS = ['category', 'score', 'lines', 'tetrises', 'level', 'dug', 'timeMs'] as const;
const RACE_UNITS = { lines: 'lines', score: 'points', dug: 'garbage rows' };

type Fields = Record<string, unknown>;

interface Checked {
  readonly score: Score;
  /** Whether the replay's game has ended. */
  readonly over: boolean;
}

/** `wanted` says what the body should be. */
export function fieldsOf(body: string, wanted: string): Fields {
  let fields: unknown;
  try {
    fields = JSON.parse(body);
  } catch {
    refuse('request', 'The body is not JSON.');
  }
  if (typeof fields !== 'object' || !fields || Array.isArray(fields)) {
    refuse('request', `The body must be ${wanted}, as a JSON object.`);
  }
  return fields as Fields;
}

function checkCategory(category: string, categories: Categories, now: Date): void {
  const closed = categories.whyClosed(category, now);
  if (closed === 'date') {
    const today = periodAt('day', now.getTime());
    refuse('date', `The daily table ${quote(category)} takes no results today, which is ${today} in UTC.`);
  }
  if (closed === 'category') {
    // Whole, so that it can be copied. A comma would end an item of the flag.
    const wanted = JSON.stringify(listedForm(category).replaceAll(',', '%2C'));
    refuse('category', `This server keeps no such table. To keep it, list ${wanted} in --categories.`);
  }
}

function check(claim: Fields, categories: Categories, now: Date): Checked {
  const { id, key, name = '', replay } = claim;
  if (!replay) refuse('replay', 'The entry has no replay, so its score cannot be checked.');
  if (typeof id !== 'string' || !ID_PATTERN.test(id)) {
    refuse('entry', 'The id must be 1 to 64 letters, digits, "-" or "_".');
  }
  if (typeof key !== 'string' || !key || key.length > MAX_KEY_LENGTH) {
    refuse('entry', `The key must be text of 1 to ${MAX_KEY_LENGTH} characters.`);
  }
  if (typeof name !== 'string') refuse('entry', 'The name must be text.');
  if (typeof replay !== 'object') refuse('replay', 'The replay must be a JSON object.');

  // All that can be refused without playing comes first.
  const timeline = readReplay(replay);
  if (isPreset(timeline.options))
    refuse('unranked', 'A game with a preset stack, queue or piece is not ranked.');
  if (timeline.options.practice) refuse('unranked', 'A practice game is not ranked.');
  if (timeline.options.versus) refuse('unranked', 'A round of a versus match is not ranked.');
  const category = categoryOf(timeline.options, id);
  checkCategory(category, categories, now);

  const { state, fingerprint } = referee(timeline);
  const entry = entryOf(state, id, cleanName(name), now.toISOString());
  const wrong = CLAIMS.find((field) => claim[field] !== undefined && claim[field] !== entry[field]);
  if (wrong) {
    refuse(
      'replay',
      `The entry claims ${wrong} ${quote(claim[wrong])}, but its replay gives ${quote(entry[wrong])}.`,
    );
  }
  if (entry.score <= 0) refuse('unranked', 'A score of 0 is not ranked.');
  const { racesTo, target } = goalOf(category);
  if (racesTo && !canRank(entry)) {
    refuse(
      'unranked',
      `Only finished runs rank: this one has ${entry[racesTo]} of ${target} ${RACE_UNITS[racesTo]}.`,
    );
  }

  // Written anew, so that equal games have equal text and no stray field is kept.
  const { inputs, count } = replay as Replay;
  const written = { ...new ReplayRecorder(timeline.options).until(timeline.timeMs), inputs, count };
  return { score: { entry, replay: written, keyHash: digest(key), fingerprint }, over: state.over };
}

/** Plays a submitted replay and gives what it earns, or throws a `Refusal`. */
export function checkSubmission(body: string, categories: Categories, now: Date): Checked {
  try {
    return check(fieldsOf(body, 'one entry'), categories, now);
  } catch (error) {
    throw error instanceof ReplayError ? new Refusal('replay', error.message) : error;
  }
}

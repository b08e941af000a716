/** What the usual table on this device does not need before a game starts. */
import type { Placing } from '../../game/score-placing.js';
import type { ScoreTable } from '../../scores/store.js';

export { keepFresh } from './keep-fresh.js';
export { tableName } from './texts.js';

/** The last game's row, or the better one of its player that stands in for it, unless the table shows it. */
export function ownRowOf(
  placing: Placing | null,
  { entries }: ScoreTable,
): Pick<Placing, 'entry' | 'rank'> | undefined {
  const own = placing?.standIn ?? placing;
  return own && !entries.some(({ id }) => id === own.entry.id) ? own : undefined;
}

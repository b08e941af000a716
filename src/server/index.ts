import type { Scoreboard, ScoreboardOptions } from './options.js';
import { openScoreboard } from './scoreboard.js';

export type { Scoreboard, ScoreboardOptions };

/** Opens the folder or the database, and gives handlers that check every score by its replay. */
export async function createScoreboard(options: ScoreboardOptions = {}): Promise<Scoreboard> {
  return (await openScoreboard(options)).scoreboard;
}

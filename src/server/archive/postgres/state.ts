/** A line of the log. A restore uses revisions again, but never at the same time. */
export interface Mark {
  readonly revision: number;
  readonly time: string | null;
}

/** The one row of `stateSql`: a category's last change, and what else a mirror depends on. */
export interface State extends Mark {
  /** The time that this transaction's changes get. */
  readonly now: string;
  /** Changes when the log's trigger is made anew or switched, as a restore does. Null while it is off. */
  readonly trigger: string | null;
  /** Changes whenever the bans or the capacities do, also by the owner's SQL. */
  readonly policy: string;
}

/** `category` is SQL. */
export const stateSql = (category = "''") => `SELECT * FROM tetris_state(${category})`;

/** Without it, rows could change unseen. */
export function checkTrigger({ trigger }: State): string {
  if (trigger) return trigger;
  throw new Error('The trigger tetris_log_change is missing or off, as during a restore.');
}

import type { ScoreEntry } from './entry.js';

/** Why a store turned something down. Logic reads this, and never the message. */
export type Cause =
  | 'name'
  | 'sign-in'
  | 'read-only'
  | 'unranked'
  | 'date'
  | 'period'
  | 'too-large'
  | 'banned'
  | 'deleted'
  | 'other';

/** What our server says of a ban for which the admin gave no reason. */
export const NO_BAN_REASON = 'This player is banned.';

export interface Refusal {
  /** The HTTP status, or 0 from a store that has none. */
  readonly status: number;
  readonly message: string;
}

/** A name that a store would not put to a result that it has. */
export interface NameRefusal extends Refusal {
  readonly name: string;
  readonly cause?: Cause;
}

export interface Queued {
  readonly state: 'queued';
  /** False if it would be lost with the page. */
  readonly durable: boolean;
  /** `player`: the page's `player` is another. `failed`: a store's `save` threw. */
  readonly reason: 'offline' | 'busy' | 'player' | 'failed';
  readonly message?: string;
}

export interface Stored {
  readonly state: 'stored';
  /** Its place in the period's table, or null for none. Not every store says. */
  readonly rank?: number | null;
  /** With one row a player, the place of this player's best there. */
  readonly best?: number | null;
  /** The name that is listed, which a server may choose or leave empty. */
  readonly name: string;
  readonly nameRefused?: NameRefusal;
}

export interface Refused extends Refusal {
  readonly state: 'refused';
  readonly cause: Cause;
}

/** What has become of a result in one store. */
export type Delivery = { readonly state: 'sending' } | Queued | Stored | Refused;

/** A game's newest result in one store. */
export interface Submission {
  readonly entry: ScoreEntry;
  /** The table whose rank was asked for. */
  readonly period: string;
  readonly delivery: Delivery;
  /** The page's `player` whose result it is. Empty: the first one that is set. Absent: whoever is there. */
  readonly player?: string;
}

export function isRefusedFor(delivery: Delivery, ...causes: Cause[]): boolean {
  return delivery.state === 'refused' && causes.includes(delivery.cause);
}

/** The store's admin has ruled it out, so it has no row anywhere. */
export function isRuledOut(delivery: Delivery): boolean {
  return isRefusedFor(delivery, 'banned', 'deleted');
}

/** The name that was turned down, whether or not the store has the result under another. */
export function nameRefusalOf({ entry, delivery }: Submission): NameRefusal | undefined {
  if (delivery.state === 'stored') return delivery.nameRefused;
  if (delivery.state === 'refused' && delivery.cause === 'name')
    return { name: entry.name, status: delivery.status, message: delivery.message };
}

/** A server may list a signed-in player under a name of its own. */
export function listedName(typed: string, submissions: readonly Submission[]): string {
  const last = submissions.findLast(
    ({ entry, delivery }) => delivery.state === 'stored' && entry.name === typed,
  )?.delivery;
  return last?.state === 'stored' ? last.name : typed;
}

import { readRecord, writeRecord } from '../../platform/device-storage.js';
import { randomId } from '../../platform/random-id.js';
import { hasSharedSeed } from '../model/category.js';
import {
  isRefusedFor,
  type Delivery,
  type NameRefusal,
  type Refusal,
  type Refused,
  type Stored,
  type Submission,
} from '../model/delivery.js';
import { isEntry, type ScoreEntry } from '../model/entry.js';
import { isSameResult } from '../model/results.js';
import type { SaveOptions } from '../stores/store.js';
import { causeOf, type Verdict } from './verdict.js';

const VERSION = 2;

/** A game's newest result for one URL, as the device keeps it. */
export interface OutboxRecord extends Submission {
  /** Proves to the server that a later result comes from the same player. */
  readonly key: string;
  /** Counts a game's results, so that a server can tell a late request from a new name. */
  readonly sequence: number;
  /** The game's last result that arrived, while a later one has not. */
  readonly arrived?: { readonly entry: ScoreEntry; readonly delivery: Stored };
  /** Why it is on its way under the name that `arrived` has. */
  readonly nameRefused?: NameRefusal;
}

/** It has had no answer yet, or one that a later try may better. */
export const isQueued = ({ delivery: { state } }: OutboxRecord) => state === 'sending' || state === 'queued';

export const awaitsSignIn = ({ delivery }: OutboxRecord) => isRefusedFor(delivery, 'sign-in');

/** The result may still go: it is queued, or its player may have signed in since. */
export const isUnsent = (record: OutboxRecord) => isQueued(record) || awaitsSignIn(record);

export const READ_ONLY: Refused = {
  state: 'refused',
  cause: 'read-only',
  status: 0,
  message: 'This table is read-only.',
};

export const withoutReplay = (entry: ScoreEntry): ScoreEntry => ({ ...entry, replay: undefined });

/** The record that sends a result, after what is known of its game. */
export function queued(
  entry: ScoreEntry,
  { period, player }: SaveOptions,
  known?: OutboxRecord,
): OutboxRecord {
  return {
    entry,
    period,
    delivery: { state: 'sending' },
    key: known?.key ?? randomId(),
    sequence: (known?.sequence ?? 0) + 1,
    player: known?.player || player,
    arrived:
      known?.delivery.state === 'stored'
        ? { entry: withoutReplay(known.entry), delivery: known.delivery }
        : known?.arrived,
  };
}

/** The record after the server's verdict. A game that the server has is never lost over a new name. */
export function answered(record: OutboxRecord, verdict: Verdict): OutboxRecord {
  const { arrived, nameRefused, ...sent } = record;
  if (verdict.state === 'stored') {
    // Another name needs the replay again, and a server may withhold those of a shared seed.
    const entry = nameRefused || hasSharedSeed(sent.entry.category) ? sent.entry : withoutReplay(sent.entry);
    return { ...sent, entry, delivery: { ...verdict, nameRefused } };
  }
  // What had arrived is gone too.
  if (isRefusedFor(verdict, 'deleted')) return { ...sent, delivery: verdict };
  const { name } = sent.entry;
  if (verdict.state === 'queued' || !arrived || arrived.entry.name === name)
    return { ...record, delivery: verdict };
  const entry = { ...sent.entry, name: arrived.entry.name };
  const { status, message, cause } = verdict;
  const again = { ...queued(entry, record, record), nameRefused: { name, status, message, cause } };
  if (isSameResult(entry, arrived.entry)) return answered(again, arrived.delivery);
  return cause === 'name' ? again : { ...record, delivery: verdict };
}

interface Version1 {
  readonly entry: ScoreEntry;
  readonly key: string;
  readonly sequence?: number;
  readonly period?: string;
  readonly held?: 'pending' | 'device';
  readonly rank?: number | null;
  readonly listedName?: string;
  readonly refusal?: Refusal;
}

function deliveryOf({ entry, held, rank, listedName, refusal }: Version1): Delivery {
  if (!held) return { state: 'stored', rank, name: listedName ?? entry.name };
  if (held === 'pending') return { state: 'sending' };
  return refusal ? { state: 'refused', cause: causeOf(refusal) ?? 'other', ...refusal } : READ_ONLY;
}

export function readOutboxRecord(place: string): OutboxRecord | undefined {
  const record = readRecord(place, VERSION) as OutboxRecord | undefined;
  if (record) return isEntry(record.entry) && record.delivery?.state ? record : undefined;
  const old = readRecord(place, 1) as Version1 | undefined;
  if (!old || !isEntry(old.entry)) return;
  const { entry, key, sequence = 1, period = 'all' } = old;
  return { entry, key, sequence, period, delivery: deliveryOf(old) };
}

/** Says whether it was written. */
export function writeOutboxRecord(place: string, record: OutboxRecord): boolean {
  return writeRecord(place, VERSION, record);
}

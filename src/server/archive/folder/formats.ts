/** The files of a data folder, as text. */
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isEntry } from '../../../scores/model/entry.js';
import { digest } from '../../digest.js';
import type { StoredScore } from '../archive.js';

export const VERSION = 3;
/** From this version on, a folder records the flags that it has served. */
export const FIRST_WITH_FLAGS = 3;

/** A hash, since ids and categories differ by letter case and file names may not. */
export const hashOf = (text: string) => digest(text).slice(0, 32);

/** The file is there and can be read, but does not hold what it should. */
export class DamagedFileError extends Error {}

export const versioned = (fields: object) => JSON.stringify({ version: VERSION, ...fields });

function parse(path: string): { version?: number } {
  const text = readFileSync(path, 'utf8');
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    throw new DamagedFileError(`${path} is not JSON.`);
  }
}

/** Gives the fields of a file of this version or an earlier one. */
export function readVersioned<Fields>(path: string): Partial<Fields> & { version: number } {
  const { version = 0, ...fields } = parse(path);
  if (version > VERSION)
    throw new Error(`${path} has version ${version}, and this release reads ${VERSION}. Upgrade it.`);
  return { ...(fields as Partial<Fields>), version };
}

/** An entry's file is the same in every version, except that version 1 has no `identity` or `sequence`. */
export function readScoreFile(path: string): StoredScore & { version: number } {
  const score = readVersioned<StoredScore>(path);
  const isWhole =
    isEntry(score.entry) &&
    `${hashOf(score.entry.id)}.json` === basename(path) &&
    Number.isFinite(Date.parse(score.entry.date)) &&
    Number.isInteger(score.arrival) &&
    [score.keyHash, score.fingerprint, score.replay?.inputs].every((text) => typeof text === 'string');
  if (!isWhole) throw new DamagedFileError(`${path} is not a stored entry.`);
  return score as StoredScore & { version: number };
}

/** Gives undefined for a damaged file, after telling `onDamage`. */
export function unlessDamaged<Result>(
  read: () => Result,
  onDamage?: (error: Error) => void,
): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof DamagedFileError)) throw error;
    onDamage?.(error);
  }
}

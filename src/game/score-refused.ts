import { map, of, switchMap, type Observable } from 'rxjs';
import { cleanName } from '../scores/entry.js';
import { isOnDevice, openStore } from '../scores/open-store.js';
import type { Receipt } from '../scores/store.js';
import { messageOf } from '../scores/watch-table.js';
import type { Destination } from './score-placing.js';
import type { GameSource } from './source.js';

/** The last result on this device, where a store has turned it down under its name. */
export interface Refused {
  readonly id: string;
  readonly name: string;
  readonly score: number;
  readonly message: string;
  /** Sends it to all of its stores again. */
  rename(name: string): void;
}

type Sent = Destination & Pick<Receipt, 'entry' | 'refusal'>;

function refusedAmong(sent: readonly Sent[], source: GameSource): Refused | undefined {
  const refused = sent.find(({ entry, refusal }) => entry.name && entry.replay && refusal?.status === 422);
  if (!refused) return;
  const { held, ...entry } = refused.entry;
  const rename = (typed: string) => {
    const name = cleanName(typed);
    if (source.view.settings.player === entry.name)
      source.send({ type: 'prefer', preferences: { player: name } });
    for (const { storage, period } of sent)
      openStore(storage)
        .save({ ...entry, name }, { period })
        .catch((error) => source.send({ type: 'reportError', code: 'storage', message: messageOf(error) }));
  };
  return { id: entry.id, name: entry.name, score: entry.score, message: refused.refusal!.message, rename };
}

/** Before a visit's first game, the game's own store tells what it last got. */
function sentEarlier({ view, scores }: GameSource): Observable<Sent[]> {
  const { storage, period } = view.settings;
  if (isOnDevice(storage)) return of([]);
  return scores.table({}).pipe(map(({ refused }) => (refused ? [{ ...refused, storage, period }] : [])));
}

export function watchRefused(source: GameSource): Observable<Refused | undefined> {
  return (source.scores.placings$ ?? of(null)).pipe(
    switchMap((placings) => (placings ? of(placings) : sentEarlier(source))),
    map((sent) => refusedAmong(sent, source)),
  );
}

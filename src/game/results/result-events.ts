import { isRefusedFor, nameRefusalOf } from '../../scores/model/delivery.js';
import { TABLE_SIZE } from '../../scores/model/ranking.js';
import type { GameEvent } from '../events.js';
import type { Standing } from './standing.js';

/** An event, under a key that says when it is the same news. */
export type News = readonly [key: string, event: GameEvent];

/** All that there is to tell the page about a finished game in one store. `store` tells its stores apart. */
export function newsOf(standing: Standing, store: number): News[] {
  const { entry, delivery, storage, rank, shared } = standing;
  const news: News[] = [];
  const refusal = delivery.state === 'refused' ? { ...delivery, name: entry.name } : nameRefusalOf(standing);
  if (rank && rank <= TABLE_SIZE) news.push(['record', { type: 'tetris-record', detail: { entry, rank } }]);
  if (delivery.state === 'stored') {
    const detail = {
      entry: { ...entry, name: delivery.name },
      rank: (shared ? delivery.rank : rank) ?? null,
      best: delivery.best ?? null,
      storage,
    };
    news.push([`stored ${store}`, { type: 'tetris-stored', detail }]);
  }
  if (refusal && !isRefusedFor(delivery, 'read-only')) {
    const { name, status, message } = refusal;
    const detail = { entry: { ...entry, name }, status, message, storage };
    news.push([`refused ${store} ${name} ${status}`, { type: 'tetris-refused', detail }]);
  }
  return news;
}

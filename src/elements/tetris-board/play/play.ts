/** What a board needs only once a game has begun. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { combineLatest, map, startWith, type Observable } from 'rxjs';
import type { GameSource } from '../../../game/source.js';
import type { Translator } from '../../../i18n/translator.js';
import { define } from '../../shared/define.js';
import type { Opener } from '../../shared/dialogs.js';
import { PlayLayer } from './layer.js';
import { speech } from './speech.js';

export interface Accompaniment {
  /** The notices and effects, for the well. */
  readonly layer: unknown;
  /** The content of the live region. */
  readonly speech: unknown;
}

export function accompany(
  source: GameSource,
  board: Opener,
  words: () => Translator,
): Observable<Accompaniment> {
  define('tetris-play-layer', PlayLayer);
  const layer = html`<tetris-play-layer
    exportparts="notice,trail,cleared"
    .board=${board}
    .texts=${words}
  ></tetris-play-layer>`;
  const speech$ = speech(source, board, words).pipe(
    // A new paragraph each time, so that the same words can be announced twice.
    map((lines) => keyed(lines, html`<p>${lines.join('. ')}</p>`)),
    startWith(nothing),
  );
  return combineLatest({ layer: [layer], speech: speech$ });
}

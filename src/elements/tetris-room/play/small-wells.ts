import { html, nothing } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { combineLatest, defer, map, type Observable } from 'rxjs';
import type { GameState } from '../../../engine/index.js';
import type { GameService } from '../../../game/game-service.js';
import { matchPlaces } from '../../../rooms/scoring.js';
import { WellPainter } from '../../../well/painter.js';
import { EMPTY_PICTURE, pictureOf } from '../../../well/picture.js';
import { paletteAt } from '../../ui/palette.js';
import type { RoomController } from '../controller.js';
import { captionOf, figureOf, liveFigure } from './figures.js';
import { gridFor } from './grid.js';
import { markOf, markText, renderMark } from './marks.js';
import { observe } from './observe.js';
import { mostAlive, type Other } from './others.js';

/** A player sees fewer wells sooner than smaller ones than this. A watcher sees all. */
const SMALLEST_CELL = 3;
/** Below this, a line is too short for both a name and a figure. */
const NARROW_CELL = 11;
/** Below this, a cell has no room for a gap or a shine, and a well none for a word. */
const TINY_CELL = 7;

function painted({ state$, settings$ }: GameService): Observable<HTMLElement> {
  return defer(() => {
    const painter = new WellPainter();
    return combineLatest([state$, settings$], (state, settings) => {
      const picture = state ? { ...pictureOf(state, settings.headroom), ghost: null } : EMPTY_PICTURE;
      painter.draw(picture, paletteAt(state?.level ?? 1, settings));
      return painter.element;
    });
  });
}

/** The bar beside a well has the incoming rows in versus, and in a race how far it has got. */
function barStyle(state: GameState | null): string {
  if (!state || state.over) return '';
  const { racesTo, target } = state.setup.goal;
  if (racesTo) return `height:${Math.min(100, Math.floor((100 * state[racesTo]) / target))}%`;
  return `height:calc(var(--_cell) * ${state.incoming})`;
}

/** In versus a well has its player's `points`, and otherwise the figure that counts. */
function renderSmallWell({ wells, words }: RoomController, other: Other, points?: number): unknown {
  const service = wells.of(other.id);
  const { state } = service;
  const mark = markOf(other);
  const label = [
    other.name,
    points === undefined
      ? state && `${words.text(captionOf(state.setup.goal))} ${words.number(figureOf(state))}`
      : words.text('goalScore', { count: points }),
    mark && markText(mark, state, words),
  ];
  const figure =
    points === undefined ? liveFigure(service, words) : points ? `★ ${words.number(points)}` : '';
  return html`<div
    class="small ${mark ?? ''}"
    part="small-well"
    role="img"
    aria-label=${label.filter(Boolean).join(', ')}
  >
    <p class="small-name" dir="auto" translate="no" .textContent=${other.name}></p>
    <p class="small-figure" translate="no" .textContent=${figure}></p>
    <div class="well" part="well">${observe([service], () => painted(service))}</div>
    <i class="small-bar" .style=${observe([service], () => service.state$.pipe(map(barStyle)))}></i>
    ${renderMark(mark, state, words)}
  </div>`;
}

/** The other players' wells. They are only pictures: a board would bring all the page's jobs with it. */
export function renderSmallWells(room: RoomController, others: readonly Other[], showsAll: boolean): unknown {
  const { columns, rows, headroom } = room.host.service.settings;
  const well = { columns, rows: rows + headroom };
  const grid = gridFor(others.length, well, room.play.space, showsAll ? 1 : SMALLEST_CELL);
  const { cell, line, gap, across, shown } = grid;
  const state = room.view.room;
  if (!state || !shown) return nothing;
  const versus = state.terms.goal === 'versus';
  const places = matchPlaces(state);
  const pointsOf = ({ id }: Other) =>
    versus ? (places.find((one) => one.id === id)?.points ?? 0) : undefined;
  return html`<div
    class="smalls ${classMap({ versus, tiny: cell < TINY_CELL, narrow: cell < NARROW_CELL })}"
    .style=${`--_columns:${columns};--_headroom:${headroom};--_cell:${cell}px;--_line:${line}px;--_between:${gap}px;--_in-row:${across}`}
  >
    ${repeat(
      mostAlive(others, shown),
      ({ id }) => id,
      (other) => renderSmallWell(room, other, pointsOf(other)),
    )}
  </div>`;
}

// What the playground offers. A sample has groups of fields, each for one tag, and writes its HTML from those tags.
import { DIAGRAM, GAME, MATCH, PANELS, PUZZLE, REPLAY, ROOM, SCOREBOARD } from './fields.js';

const groupsOf = (tag, groups) => Object.entries(groups).map(([legend, fields]) => ({ legend, tag, fields }));

const alone = (tag, groups) => ({
  groups: groupsOf(tag, groups),
  html: (write, look) => write(tag, '', look),
});

const lines = (indent, tags) =>
  tags
    .filter(Boolean)
    .map((tag) => `\n${indent}${tag}`)
    .join('');

const LAYOUT = `<style>
  tetris-game {
    display: grid;
    grid-template: 'board first' auto 'board second' 1fr 'pad pad' auto / 2fr 1fr;
    gap: 8px;
    max-width: 420px;
    height: min(640px, 100svh - 16px);
  }
  tetris-game > div { display: flex; flex-direction: column; gap: 8px; min-height: 0; }
  tetris-board { grid-area: board; z-index: 1; }
  tetris-controls { grid-area: pad; }
  /* On a phone on its side, the well stands between the thumbs. */
  @media (max-height: 499px) {
    tetris-game { grid-template: 'first board second' 1fr 'pad pad pad' auto / 1fr 50svh 1fr; max-width: 600px; }
    tetris-board { grid-row: 1 / -1; }
    tetris-controls::part(touch-pad) { gap: 54svh; }
  }
</style>`;

const SIDES = [
  ['tetris-stats', 'tetris-clock'],
  ['tetris-preview', 'tetris-scoreboard', 'tetris-messages'],
];

const panels = {
  groups: [
    ...Object.entries(PANELS).map(([tag, fields]) => ({ legend: tag, tag, fields })),
    ...groupsOf('tetris-game', GAME),
  ],
  html(write, look) {
    const sides = SIDES.map(
      (tags) =>
        `<div>${lines(
          '    ',
          tags.map((tag) => write(tag)),
        )}\n  </div>`,
    );
    const inside = lines('  ', [write('tetris-board'), ...sides, write('tetris-controls')]);
    return `${write('tetris-game', `${inside}\n`, look)}\n${LAYOUT}`;
  },
};

export const SAMPLES = {
  game: alone('tetris-game', GAME),
  panels,
  diagram: alone('tetris-diagram', DIAGRAM),
  puzzle: alone('tetris-puzzle', PUZZLE),
  match: alone('tetris-match', MATCH),
  room: alone('tetris-room', ROOM),
  replay: alone('tetris-replay', REPLAY),
  scoreboard: alone('tetris-scoreboard', SCOREBOARD),
};

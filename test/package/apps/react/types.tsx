export const accepted = [
  <tetris-stats for="game" show="score" className="a" key="b" />,
  <tetris-game rows="24" speed={2} patterns sound="on" />,
];

export const refused = [
  // @ts-expect-error: there is no such rule set.
  <tetris-game rules="chess" />,
  // @ts-expect-error: the phase is read-only.
  <tetris-game phase="over" />,
  // @ts-expect-error: this event has no entry.
  <tetris-game ontetris-start={(event) => event.detail.entry} />,
];

export const accepted = [
  <tetris-stats for="game" show="score" className="a" key="b" />,
  <tetris-game rows="24" speed={2} patterns sound="on" />,
  <tetris-game
    columns={8}
    start-level="3"
    ghost="off"
    hide="exit close"
    strings="title: Blocks"
    keep-alive=""
  />,
  <tetris-diagram stack="XXXX..XXXX" page={2} mirror />,
  <tetris-puzzle queue="O" ontetris-puzzle-over={(event) => event.detail.solved} />,
  <tetris-match opponent="local" first-to="3" ontetris-round={(event) => event.detail.wins[0]} />,
  <tetris-room
    server="/rooms"
    rounds={5}
    spectator
    ontetris-room-over={(event) => event.detail.places[0]?.name}
  />,
];

export const refused = [
  // @ts-expect-error: there is no such rule set.
  <tetris-game rules="chess" />,
  // @ts-expect-error: the phase is read-only.
  <tetris-game phase="over" />,
  // @ts-expect-error: this event has no entry.
  <tetris-game ontetris-start={(event) => event.detail.entry} />,
];

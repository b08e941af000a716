// Generated from custom-elements.json by `npm run manifest`.
import type {
  TetrisEventMap,
  TetrisGame,
  TetrisBoard,
  TetrisClock,
  TetrisControls,
  TetrisDiagram,
  TetrisMatch,
  TetrisMessages,
  TetrisPreview,
  TetrisPuzzle,
  TetrisReplay,
  TetrisRoom,
  TetrisScoreboard,
  TetrisStats,
} from '../dist/lib/index.js';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** A property's value, or the text that an attribute has for it. */
type OrText<Value> =
  | Value
  | (Value extends number ? `${number}` : never)
  | (Value extends boolean ? '' | 'on' | 'off' : never)
  | (Value extends readonly string[] ? string : never)
  | ('playAgain' extends keyof Value ? string : never);

type Listener<Type extends keyof TetrisEventMap> = (event: TetrisEventMap[Type]) => void;

type Tag<Element, Props> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props> & Props;

interface TetrisGameProps {
  /** The rule set. Applies from the next game. */
  rules?: OrText<TetrisGame['rules']>;
  /** Visible rows, 4–40; by default the rule set's. Applies from the next game. */
  rows?: OrText<TetrisGame['rows']>;
  /** The well's width, 4–30. Applies from the next game. */
  columns?: OrText<TetrisGame['columns']>;
  /** Up to the rule set's top level. Applies from the next game. */
  startLevel?: OrText<TetrisGame['startLevel']>;
  /** Multiplies the falling speed, 0.25–4. Applies from the next game. */
  speed?: OrText<TetrisGame['speed']>;
  /** `endless`, `lines:N`, `seconds:N`, `score:N` or `dig:N`. Applies from the next game. */
  goal?: OrText<TetrisGame['goal']>;
  /** Any text, or `daily` for the UTC date; by default fresh each game. */
  seed?: OrText<TetrisGame['seed']>;
  /** Preset rows, top to bottom, parted by `/` or white space: `.` is empty, `X` or a shape's letter filled. */
  stack?: OrText<TetrisGame['stack']>;
  /** Shapes that are dealt first, as in `TIO`. */
  queue?: OrText<TetrisGame['queue']>;
  /** Whether the next piece enters by itself. */
  spawn?: OrText<TetrisGame['spawn']>;
  /** A fumen code, whose stack and queue the game takes, as a puzzle does. */
  fumen?: OrText<TetrisGame['fumen']>;
  /** Records nothing, and adds Undo, Redo, a gravity switch and Copy as fumen. Applies from the next game. */
  practice?: OrText<TetrisGame['practice']>;
  /** In practice, `off` lets nothing fall, and only a hard drop locks. */
  gravity?: OrText<TetrisGame['gravity']>;
  /** Adds Share to the result, and takes a rival from `#challenge=…` in the page's address. */
  challenge?: OrText<TetrisGame['challenge']>;
  /** A replay's URL. The game takes its options and pieces, and shows its well beside the player's. The property also takes a replay or an entry. */
  rival?: OrText<TetrisGame['rival']>;
  /** Coming pieces on show, 0–6; by default the rule set's. */
  previews?: OrText<TetrisGame['previews']>;
  /** The player's name. It locks the name field. */
  player?: OrText<TetrisGame['player']>;
  /** `local`, `local:name`, `memory`, a URL or `scheme:rest`. The property also takes a store. */
  storage?: OrText<TetrisGame['storage']>;
  /** Rows in the scoreboard, 1–100. */
  top?: OrText<TetrisGame['top']>;
  /** Which panels the game shows by itself. */
  layout?: OrText<TetrisGame['layout']>;
  /** Overrides the keys that it names: `hold: KeyQ; left: KeyJ ArrowLeft`. */
  keys?: OrText<TetrisGame['keys']>;
  /** Milliseconds before a held key repeats, 0–2000. */
  das?: OrText<TetrisGame['das']>;
  /** Milliseconds between repeats, 0–1000; 0 slides to the wall. */
  arr?: OrText<TetrisGame['arr']>;
  /** Milliseconds a row while soft drop is held, 0–1000; by default it repeats like a shift. */
  softDrop?: OrText<TetrisGame['softDrop']>;
  /** Where keys are heard: in the game and its panels, anywhere, or nowhere. */
  keyboard?: OrText<TetrisGame['keyboard']>;
  /** `hidden` pauses when the tab is hidden; `focus` also when the board is scrolled away or focus leaves for anything but a button. */
  autoPause?: OrText<TetrisGame['autoPause']>;
  /** `auto` follows the device, and `page` the `color-scheme` around the tag. */
  theme?: OrText<TetrisGame['theme']>;
  /** Shows where the piece would land. */
  ghost?: OrText<TetrisGame['ghost']>;
  /** Keeps the name, settings and unfinished game on the device. */
  remember?: OrText<TetrisGame['remember']>;
  /** Gives each colour a pattern too. */
  patterns?: OrText<TetrisGame['patterns']>;
  /** Describes each piece to a screen reader. */
  narration?: OrText<TetrisGame['narration']>;
  /** Plays sound effects. */
  sound?: OrText<TetrisGame['sound']>;
  /** Replaces or silences sounds by name, and adds music: `lock: /a.mp3; move: none; music: /b.mp3`. */
  sounds?: OrText<TetrisGame['sounds']>;
  /** From 0 to 1. */
  volume?: OrText<TetrisGame['volume']>;
  /** Adds a button that fills the screen. */
  fullscreen?: OrText<TetrisGame['fullscreen']>;
  /** Starts at once, without taking the focus. */
  autostart?: OrText<TetrisGame['autostart']>;
  /** A bot plays behind the start menu. */
  attract?: OrText<TetrisGame['attract']>;
  /** The bot plays for ever as decoration, with no menu, focus, events or scores. */
  selfPlay?: OrText<TetrisGame['selfPlay']>;
  /** Removing the element pauses its game and records the score so far, instead of ending it. */
  keepAlive?: OrText<TetrisGame['keepAlive']>;
  /** "Ready, go" before the player plays: `auto` in a game with a goal, `on` in every game. */
  countdown?: OrText<TetrisGame['countdown']>;
  /** Milliseconds after a lock by timer in which a hard drop is ignored, 0–500. */
  dropGuard?: OrText<TetrisGame['dropGuard']>;
  /** The scores on show: `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`. */
  period?: OrText<TetrisGame['period']>;
  /** Leaves out some of `exit`, `close`, `settings`, `sound`, `watch`, `download`, `name`, `spawn`, `keys`, `hold`, `next`, `stats`, `clock`, `scoreboard`, `messages` and `controls`. */
  hide?: OrText<TetrisGame['hide']>;
  /** Takes away some of the moves `hold`, `hardDrop`, `softDrop`, `dropSix`, `rotateCw`, `rotateCcw`, `rotate180`, `reflect`, `left` and `right`. The category stays the same. */
  disable?: OrText<TetrisGame['disable']>;
  /** Texts that replace the built-in ones, in the game and its panels: `title: Blocks; playAgain: Once more`, or JSON. */
  strings?: OrText<TetrisGame['strings']>;
  /** A preset first piece: `{ shape, rotation, left, bottom }`. */
  piece?: TetrisGame['piece'];
  /** Up to the rule set's top level. Applies from the next game. */
  'start-level'?: OrText<TetrisGame['startLevel']>;
  /** Milliseconds a row while soft drop is held, 0–1000; by default it repeats like a shift. */
  'soft-drop'?: OrText<TetrisGame['softDrop']>;
  /** `hidden` pauses when the tab is hidden; `focus` also when the board is scrolled away or focus leaves for anything but a button. */
  'auto-pause'?: OrText<TetrisGame['autoPause']>;
  /** The bot plays for ever as decoration, with no menu, focus, events or scores. */
  'self-play'?: OrText<TetrisGame['selfPlay']>;
  /** Removing the element pauses its game and records the score so far, instead of ending it. */
  'keep-alive'?: OrText<TetrisGame['keepAlive']>;
  /** Milliseconds after a lock by timer in which a hard drop is ignored, 0–500. */
  'drop-guard'?: OrText<TetrisGame['dropGuard']>;
  /** A game is about to begin or be continued: `{ continued }`. If it is cancelled, nothing changes. */
  'ontetris-beforestart'?: Listener<'tetris-beforestart'>;
  /** A game began or was continued: `{ id, category, player }`. */
  'ontetris-start'?: Listener<'tetris-start'>;
  /** The game was paused. */
  'ontetris-pause'?: Listener<'tetris-pause'>;
  /** The game went on. */
  'ontetris-resume'?: Listener<'tetris-resume'>;
  /** Close or Exit. If it is cancelled, the game goes to its menu instead of folding. */
  'ontetris-close'?: Listener<'tetris-close'>;
  /** A piece locked: `{ score, lines, tetrises, level, pieces, shape, cells, presses, extraPresses }`. `extraPresses` is null where finesse does not apply, and unless `practice` is on or a panel shows `finesse`. */
  'ontetris-lock'?: Listener<'tetris-lock'>;
  /** The score changed: `{ score, lines, tetrises, level, pieces }`. */
  'ontetris-score'?: Listener<'tetris-score'>;
  /** The level rose: `{ score, lines, tetrises, level, pieces }`. */
  'ontetris-level'?: Listener<'tetris-level'>;
  /** Rows went: `{ rows, points, spin, combo, backToBack, perfect }`. */
  'ontetris-clear'?: Listener<'tetris-clear'>;
  /** Once for each game, and in practice again after an undo: `{ entry, reason }`, where the reason is `topout`, `goal`, `stopped`, `closed` or `removed`. */
  'ontetris-over'?: Listener<'tetris-over'>;
  /** A store has ranked the result among its best 100: `{ entry, rank }`. */
  'ontetris-record'?: Listener<'tetris-record'>;
  /** For each store that took a finished game: `{ entry, rank, best, storage }`. `rank` is the store's own, or null. `best` is the rank of the player's best row in a table with one row a player, or null. */
  'ontetris-stored'?: Listener<'tetris-stored'>;
  /** A store turned a finished game down: `{ entry, status, message, storage }`. */
  'ontetris-refused'?: Listener<'tetris-refused'>;
  /** `{ code, message }`, where the code is `attribute`, `action`, `storage`, `replay`, `diagram` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisBoardProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisBoard['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisBoard['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisBoard['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisBoard['service'];
}

interface TetrisClockProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisClock['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisClock['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisClock['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisClock['service'];
}

interface TetrisControlsProps {
  /** Some of `name`, `start`, `pause`, `close`, `sound`, `fullscreen`, `spawn` (the switch), `piece` (New piece), `practice` (a practice game's buttons), `keys` and `touch`. By default all, with `touch` only on a touch screen, and `fullscreen` if the game has it. */
  show?: OrText<TetrisControls['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisControls['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisControls['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisControls['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisControls['service'];
}

interface TetrisDiagramProps {
  /** Rows from top to bottom, 4–30 wide: `.` is empty, `X` or a shape's letter filled. Lower case highlights. */
  stack?: OrText<TetrisDiagram['stack']>;
  /** A fumen code, or a link that holds one. It goes before `stack`. */
  fumen?: OrText<TetrisDiagram['fumen']>;
  /** 1–60. By default the highest cell of any page, plus one, and at least 4. */
  rows?: OrText<TetrisDiagram['rows']>;
  /** `auto`, `light`, `dark` or `page`. */
  theme?: OrText<TetrisDiagram['theme']>;
  /** Gives each colour a pattern too. */
  patterns?: OrText<TetrisDiagram['patterns']>;
  /** Texts that replace the built-in ones. */
  strings?: OrText<TetrisDiagram['strings']>;
  /** The page on show, from 1. */
  page?: OrText<TetrisDiagram['page']>;
  /** By default the page's comment. An empty one hides that, and its quiz. */
  caption?: OrText<TetrisDiagram['caption']>;
  /** Swaps left with right, and so J with L, and S with Z. */
  mirror?: OrText<TetrisDiagram['mirror']>;
  /** `{ code, message }`. The code is `diagram` for a position that cannot be read, `attribute` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisMatchProps {
  /** `bot` (the default), or `local` for two people. Changing it goes back to the menu. */
  opponent?: OrText<TetrisMatch['opponent']>;
  /** How well the bot plays, 1–5. Without it the player chooses, from 2. Applies from the next match. */
  botLevel?: OrText<TetrisMatch['botLevel']>;
  /** Rounds to win, 1–99; by default 2. Applies from the next match. */
  firstTo?: OrText<TetrisMatch['firstTo']>;
  /** The two names, parted by a comma. */
  players?: OrText<TetrisMatch['players']>;
  /** Overrides the first player's keys that it names: `hold: KeyE; hardDrop: KeyF`. */
  keys1?: OrText<TetrisMatch['keys1']>;
  /** The same for the second player. A key that both would have is reported. */
  keys2?: OrText<TetrisMatch['keys2']>;
  /** Any text, or `daily` for the UTC date; by default fresh each match. */
  seed?: OrText<TetrisMatch['seed']>;
  /** Turns the sound on at first. */
  sound?: OrText<TetrisMatch['sound']>;
  /** Own sounds and music, as on `<tetris-game>`. A round that is won plays `goal`, and a lost one `over`. */
  sounds?: OrText<TetrisMatch['sounds']>;
  /** `auto`, `light`, `dark` or `page`. */
  theme?: OrText<TetrisMatch['theme']>;
  /** Texts that replace the built-in ones, as on `<tetris-game>`. */
  strings?: OrText<TetrisMatch['strings']>;
  /** Adds a button that fills the screen. */
  fullscreen?: OrText<TetrisMatch['fullscreen']>;
  /** How well the bot plays, 1–5. Without it the player chooses, from 2. Applies from the next match. */
  'bot-level'?: OrText<TetrisMatch['botLevel']>;
  /** Rounds to win, 1–99; by default 2. Applies from the next match. */
  'first-to'?: OrText<TetrisMatch['firstTo']>;
  /** Overrides the first player's keys that it names: `hold: KeyE; hardDrop: KeyF`. */
  'keys-1'?: OrText<TetrisMatch['keys1']>;
  /** The same for the second player. A key that both would have is reported. */
  'keys-2'?: OrText<TetrisMatch['keys2']>;
  /** A round ended: `{ winner, wins }`. `winner` is 0 or 1, or null for a draw. */
  'ontetris-round'?: Listener<'tetris-round'>;
  /** A seat has won enough rounds: `{ winner, wins }`. It follows the last `tetris-round`. */
  'ontetris-match-over'?: Listener<'tetris-match-over'>;
  /** The match was paused. */
  'ontetris-pause'?: Listener<'tetris-pause'>;
  /** The match went on. */
  'ontetris-resume'?: Listener<'tetris-resume'>;
  /** `{ code, message }`, where the code is `attribute`, `action` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisMessagesProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisMessages['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisMessages['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisMessages['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisMessages['service'];
}

interface TetrisPreviewProps {
  /** `next`, `hold` or both. By default both, where the rule set has a hold. */
  show?: OrText<TetrisPreview['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisPreview['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisPreview['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisPreview['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisPreview['service'];
}

interface TetrisPuzzleProps {
  /** Rows from top to bottom: `.` is empty, `X` or a shape's letter filled. It gives the width, 4–30. */
  stack?: OrText<TetrisPuzzle['stack']>;
  /** A fumen code, or a link that holds one. It gives the stack, the pieces and the solution. */
  fumen?: OrText<TetrisPuzzle['fumen']>;
  /** 4–40. By default the highest cell of the stack or the solution, plus 6. */
  rows?: OrText<TetrisPuzzle['rows']>;
  /** `auto`, `light`, `dark` or `page`. */
  theme?: OrText<TetrisPuzzle['theme']>;
  /** Gives each colour a pattern too. */
  patterns?: OrText<TetrisPuzzle['patterns']>;
  /** Texts that replace the built-in ones. */
  strings?: OrText<TetrisPuzzle['strings']>;
  /** All the pieces, in order, as in `TIO`. */
  queue?: OrText<TetrisPuzzle['queue']>;
  /** `perfect`, `lines:N`, `tspin:N` or `match`, which is the default with a fumen. */
  goal?: OrText<TetrisPuzzle['goal']>;
  /** `off` removes the move, its panel and its button. */
  hold?: OrText<TetrisPuzzle['hold']>;
  /** `modern` (the default), `arcade`, `squared` or `scatter`. */
  rules?: OrText<TetrisPuzzle['rules']>;
  /** Other keys, as on a game: `hold: KeyQ; left: KeyJ ArrowLeft`. */
  keys?: OrText<TetrisPuzzle['keys']>;
  /** `{ solved }`, at each ending. */
  'ontetris-puzzle-over'?: Listener<'tetris-puzzle-over'>;
  /** A piece has locked. */
  'ontetris-lock'?: Listener<'tetris-lock'>;
  /** Rows have cleared. */
  'ontetris-clear'?: Listener<'tetris-clear'>;
  /** `{ code, message }`. The code is `diagram` for a puzzle that cannot be played or solved, `attribute`, `action` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisReplayProps {
  /** A replay, its JSON text, or a promise of one. It goes before `src`. */
  replay?: TetrisReplay['replay'];
  /** The URL of a replay, or of a score entry that has one. A file over 5 MB is refused. */
  src?: OrText<TetrisReplay['src']>;
  /** How fast it plays, 0.1–16; by default 1. */
  speed?: OrText<TetrisReplay['speed']>;
  /** Holds the picture. It is set at the end. */
  paused?: OrText<TetrisReplay['paused']>;
  /** `auto`, `light`, `dark` or `page`. */
  theme?: OrText<TetrisReplay['theme']>;
  /** Gives each colour a pattern too. */
  patterns?: OrText<TetrisReplay['patterns']>;
  /** Texts that replace the built-in ones. */
  strings?: TetrisReplay['strings'];
  /** `{ code, message }`, where the code is `replay`, `attribute` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisRoomProps {
  /** The rooms' URL, absolute or relative; by default `/rooms`. */
  server?: OrText<TetrisRoom['server']>;
  /** What a room created here plays: `versus` (the default), or any goal but `endless`. */
  goal?: OrText<TetrisRoom['goal']>;
  /** Its rule set; by default `modern`. Versus has no other. */
  rules?: OrText<TetrisRoom['rules']>;
  /** Its rounds in a match, 1–99; by default 3. */
  rounds?: OrText<TetrisRoom['rounds']>;
  /** Takes no seat, and shows the code, every well and the standings, as a big screen does. */
  spectator?: OrText<TetrisRoom['spectator']>;
  /** The player's name. Without it they type their own. */
  player?: OrText<TetrisRoom['player']>;
  /** Overrides the keys that it names, as on `<tetris-game>`. */
  keys?: OrText<TetrisRoom['keys']>;
  /** Turns the sound on at first. */
  sound?: OrText<TetrisRoom['sound']>;
  /** Own sounds and music, as on `<tetris-game>`. A round that is won plays `goal`, and a lost one `over`. */
  sounds?: OrText<TetrisRoom['sounds']>;
  /** `auto`, `light`, `dark` or `page`. */
  theme?: OrText<TetrisRoom['theme']>;
  /** Texts that replace the built-in ones, as on `<tetris-game>`. */
  strings?: OrText<TetrisRoom['strings']>;
  /** Adds a button that fills the screen. */
  fullscreen?: OrText<TetrisRoom['fullscreen']>;
  /** The room to join; by default the one in `#room=CODE`. It reads the present room's code, which is empty in the menu. */
  code?: OrText<TetrisRoom['code']>;
  /** A room was created or joined: `{ code, link }`. */
  'ontetris-room-join'?: Listener<'tetris-room-join'>;
  /** `code`, `phase` or `standings` may have changed. A move does not fire it. */
  'ontetris-room-change'?: Listener<'tetris-room-change'>;
  /** A round ended: `{ places }`, each `{ id, name, place, points }`, best first. */
  'ontetris-room-round'?: Listener<'tetris-room-round'>;
  /** The match ended: the same, for all its rounds. It follows the last `tetris-room-round`. */
  'ontetris-room-over'?: Listener<'tetris-room-over'>;
  /** `{ code, message }`, where the code is `room`, `attribute`, `action` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisScoreboardProps {
  /** Another store than the game's. The game's results then go there too. */
  storage?: OrText<TetrisScoreboard['storage']>;
  /** Another table than the game's, such as `modern;goal=lines:40`. `arcade;seed=daily` is today's daily table. */
  category?: OrText<TetrisScoreboard['category']>;
  /** `all`, the current `day`, `week` or `month`, or one such as `2027-01-31`, `2027-W04` or `2027-01`. By default the game's. */
  period?: OrText<TetrisScoreboard['period']>;
  /** How many rows to show, 1–100. By default the game's `top`. */
  top?: OrText<TetrisScoreboard['top']>;
  /** Seconds between reads of a shared table, from 2. By default 30. With it, an outage shows as a short line beside the caption. */
  refresh?: OrText<TetrisScoreboard['refresh']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisScoreboard['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisScoreboard['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisScoreboard['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisScoreboard['service'];
}

interface TetrisStatsProps {
  /** Some of `score`, `lines`, `tetrises`, `level`, `pieces`, `pps` (pieces a second), `kpp` (presses a piece) and `finesse` (extra presses), in any order. By default the first four; under a goal, `pieces` and `pps` take the place of `tetrises`. In a dig, `lines` is the rows left. */
  show?: OrText<TetrisStats['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisStats['for']>;
  /** Texts that replace the built-in ones in this panel, in the forms that the game's `strings` takes. */
  strings?: OrText<TetrisStats['strings']>;
  /** `auto`, `light`, `dark` or `page`. By default the game's. */
  theme?: OrText<TetrisStats['theme']>;
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisStats['service'];
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'tetris-game': Tag<TetrisGame, TetrisGameProps>;
      'tetris-board': Tag<TetrisBoard, TetrisBoardProps>;
      'tetris-clock': Tag<TetrisClock, TetrisClockProps>;
      'tetris-controls': Tag<TetrisControls, TetrisControlsProps>;
      'tetris-diagram': Tag<TetrisDiagram, TetrisDiagramProps>;
      'tetris-match': Tag<TetrisMatch, TetrisMatchProps>;
      'tetris-messages': Tag<TetrisMessages, TetrisMessagesProps>;
      'tetris-preview': Tag<TetrisPreview, TetrisPreviewProps>;
      'tetris-puzzle': Tag<TetrisPuzzle, TetrisPuzzleProps>;
      'tetris-replay': Tag<TetrisReplay, TetrisReplayProps>;
      'tetris-room': Tag<TetrisRoom, TetrisRoomProps>;
      'tetris-scoreboard': Tag<TetrisScoreboard, TetrisScoreboardProps>;
      'tetris-stats': Tag<TetrisStats, TetrisStatsProps>;
    }
  }
}

export {};

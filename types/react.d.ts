// Generated from custom-elements.json by `npm run manifest`.
import type {
  TetrisEventMap,
  TetrisGame,
  TetrisBoard,
  TetrisClock,
  TetrisControls,
  TetrisMessages,
  TetrisPreview,
  TetrisReplay,
  TetrisScoreboard,
  TetrisStats,
} from '../dist/lib/index.js';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** A property's value, or the text that an attribute has for it. */
type OrText<Value> =
  | Value
  | (Value extends number ? `${number}` : never)
  | (Value extends boolean ? '' | 'on' | 'off' : never)
  | (Value extends readonly string[] ? string : never);

type Listener<Type extends keyof TetrisEventMap> = (event: TetrisEventMap[Type]) => void;

type Tag<Element, Props> = Omit<DetailedHTMLProps<HTMLAttributes<Element>, Element>, keyof Props> & Props;

interface TetrisGameProps {
  /** The rule set. Applies from the next game. */
  rules?: OrText<TetrisGame['rules']>;
  /** Visible rows, 20–40; by default the rule set's. Applies from the next game. */
  rows?: OrText<TetrisGame['rows']>;
  /** Up to the rule set's top level. Applies from the next game. */
  startLevel?: OrText<TetrisGame['startLevel']>;
  /** Multiplies the falling speed, 0.25–4. Applies from the next game. */
  speed?: OrText<TetrisGame['speed']>;
  /** `endless`, `lines:N` or `seconds:N`. Applies from the next game. */
  goal?: OrText<TetrisGame['goal']>;
  /** Any text, or `daily` for the UTC date; by default fresh each game. */
  seed?: OrText<TetrisGame['seed']>;
  /** Preset rows, top to bottom, parted by `/` or white space: `.` is empty, `X` or a shape's letter filled. */
  stack?: OrText<TetrisGame['stack']>;
  /** Shapes that are dealt first, as in `TIO`. */
  queue?: OrText<TetrisGame['queue']>;
  /** Whether the next piece enters by itself. */
  spawn?: OrText<TetrisGame['spawn']>;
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
  /** `auto` follows the device. */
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
  /** From 0 to 1. */
  volume?: OrText<TetrisGame['volume']>;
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
  /** A piece locked: the stats. */
  'ontetris-lock'?: Listener<'tetris-lock'>;
  /** The score changed: the stats. */
  'ontetris-score'?: Listener<'tetris-score'>;
  /** The level rose: the stats. */
  'ontetris-level'?: Listener<'tetris-level'>;
  /** Rows went: `{ rows, points, spin, combo, backToBack, perfect }`. */
  'ontetris-clear'?: Listener<'tetris-clear'>;
  /** Once for each game: `{ entry, reason }`, where the reason is `topout`, `goal`, `stopped`, `closed` or `removed`. */
  'ontetris-over'?: Listener<'tetris-over'>;
  /** A store has ranked the result among its best 100: `{ entry, rank }`. */
  'ontetris-record'?: Listener<'tetris-record'>;
  /** For each store that took a finished game: `{ entry, rank, storage }`. `rank` is the store's own, or null. */
  'ontetris-stored'?: Listener<'tetris-stored'>;
  /** A store turned a finished game down: `{ entry, status, message, storage }`. */
  'ontetris-refused'?: Listener<'tetris-refused'>;
  /** `{ code, message }`, where the code is `attribute`, `action`, `storage` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisBoardProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisBoard['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisBoard['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisBoard['service'];
}

interface TetrisClockProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisClock['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisClock['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisClock['service'];
}

interface TetrisControlsProps {
  /** Some of `name`, `start`, `pause`, `close`, `sound`, `spawn` (the switch), `piece` (New piece), `keys` and `touch`. By default all, with `touch` only on a touch screen. */
  show?: OrText<TetrisControls['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisControls['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisControls['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisControls['service'];
}

interface TetrisMessagesProps {
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisMessages['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisMessages['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisMessages['service'];
}

interface TetrisPreviewProps {
  /** `next`, `hold` or both. By default both, where the rule set has a hold. */
  show?: OrText<TetrisPreview['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisPreview['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisPreview['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisPreview['service'];
}

interface TetrisReplayProps {
  /** A replay, its JSON text, or a promise of one. It goes before `src`. */
  replay?: TetrisReplay['replay'];
  /** The URL of a replay, or of a score entry that has one. */
  src?: OrText<TetrisReplay['src']>;
  /** How fast it plays, 0.1–16; by default 1. */
  speed?: OrText<TetrisReplay['speed']>;
  /** Holds the picture. It is set at the end. */
  paused?: OrText<TetrisReplay['paused']>;
  /** `auto`, `light` or `dark`. */
  theme?: OrText<TetrisReplay['theme']>;
  /** Gives each colour a pattern too. */
  patterns?: OrText<TetrisReplay['patterns']>;
  /** Texts that replace the built-in ones. */
  strings?: TetrisReplay['strings'];
  /** `{ code, message }`, where the code is `replay`, `attribute` or `load`. */
  'ontetris-error'?: Listener<'tetris-error'>;
}

interface TetrisScoreboardProps {
  /** Another store than the game's. The game's results then go there too. */
  storage?: OrText<TetrisScoreboard['storage']>;
  /** Another table than the game's, such as `modern;goal=lines:40`. */
  category?: OrText<TetrisScoreboard['category']>;
  /** How many rows to show, 1–100. By default the game's `top`. */
  top?: OrText<TetrisScoreboard['top']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisScoreboard['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisScoreboard['strings'];
  /** The game that the panel shows. Set it to choose one. */
  service?: TetrisScoreboard['service'];
}

interface TetrisStatsProps {
  /** Some of `score`, `lines`, `tetrises`, `level`, `pieces` and `pps` (pieces a second), in any order. By default the first four; under a goal, `pieces` and `pps` take the place of `tetrises`. */
  show?: OrText<TetrisStats['show']>;
  /** The id of the `<tetris-game>` to show. Not needed inside one, or where there is only one. */
  for?: OrText<TetrisStats['for']>;
  /** Texts that replace the built-in ones in this panel. */
  strings?: TetrisStats['strings'];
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
      'tetris-messages': Tag<TetrisMessages, TetrisMessagesProps>;
      'tetris-preview': Tag<TetrisPreview, TetrisPreviewProps>;
      'tetris-replay': Tag<TetrisReplay, TetrisReplayProps>;
      'tetris-scoreboard': Tag<TetrisScoreboard, TetrisScoreboardProps>;
      'tetris-stats': Tag<TetrisStats, TetrisStatsProps>;
    }
  }
}

export {};

import { merge, type Observable, type SchedulerLike } from 'rxjs';
import { ACTIONS } from '../engine/actions.js';
import type { Action, GameState } from '../engine/index.js';
import { quote } from '../engine/options.js';
import { releaseKey } from '../platform/release.js';
import type { Replay } from '../replay/format.js';
import type { ScoreEntry } from '../scores/model/entry.js';
import type { ScoreTable } from '../scores/model/table.js';
import { replayOf } from '../scores/stores/open-store.js';
import type { ScoreStore } from '../scores/stores/store.js';
import type { Preferences, Settings, SettingsInput } from '../settings/settings.js';
import { monotonicScheduler } from './clock.js';
import type { ErrorCode, GameEvent, Stats } from './events.js';
import { Playback } from './playback/playback.js';
import { watchTable, type TableQuery } from './results/tables.js';
import { Run, type SavedGame } from './solo/run.js';
import { SoloGame } from './solo/solo-game.js';
import { Source, type Game } from './source.js';
import {
  select,
  selectPreview,
  selectRecord,
  statsIn,
  type Phase,
  type Preview,
  type Result,
} from './view.js';

export interface GameServiceOptions extends SettingsInput {
  /** The source of time and timers. Tests give a virtual one. */
  scheduler?: SchedulerLike;
}

export interface PlayOptions {
  /** Shows "Ready, go" first. */
  countdown?: boolean;
}

/** The key of a service's source, which another copy of this release knows too. */
const SOURCE = releaseKey('source');

/** @internal */
export function sourceOf(service: GameService): Source {
  return Reflect.get(service, SOURCE) as Source;
}

/** @internal Another release's service has nothing that our panels could show. */
export const isOfThisRelease = (service: GameService): boolean => SOURCE in service;

/** The public face of a game: commands go in, and read-only streams come out. It needs no element. */
export class GameService {
  readonly scheduler: SchedulerLike;
  readonly phase$: Observable<Phase>;
  /** Null in the menu and when closed. */
  readonly state$: Observable<GameState | null>;
  readonly stats$: Observable<Stats>;
  readonly preview$: Observable<Preview>;
  /** The milliseconds that a clock should show. */
  readonly clock$: Observable<number>;
  /** The game's table, with the running game in it as `live`. */
  readonly scores$: Observable<ScoreTable>;
  /** The settings in force. The rule settings stay those of the game on show. */
  readonly settings$: Observable<Settings>;
  /** How the game on show ended. */
  readonly result$: Observable<Result | null>;
  /** The game that `continue()` would go on with. */
  readonly unfinished$: Observable<GameState | null>;
  /** The only stream that does not replay its latest value. */
  readonly events$: Observable<GameEvent>;

  readonly #source: Source;

  constructor(options?: GameServiceOptions);
  /** @internal */
  constructor(options: GameServiceOptions, kind: new (source: Source) => Game);
  constructor(
    { scheduler = monotonicScheduler, ...settings }: GameServiceOptions = {},
    kind: new (source: Source) => Game = SoloGame,
  ) {
    this.scheduler = scheduler;
    this.#source = new Source(scheduler, kind);
    Object.defineProperty(this, SOURCE, { value: this.#source });
    if (Object.keys(settings).length) this.configure(settings);

    const { view$, events$ } = this.#source;
    this.phase$ = view$.pipe(select(({ phase }) => phase));
    this.state$ = view$.pipe(select(({ state }) => state));
    this.stats$ = view$.pipe(selectRecord(statsIn));
    this.preview$ = view$.pipe(selectPreview());
    this.clock$ = view$.pipe(select(({ clockMs }) => clockMs));
    this.settings$ = view$.pipe(select((view) => view.settings));
    this.result$ = view$.pipe(select(({ result }) => result));
    this.unfinished$ = view$.pipe(select(({ unfinished }) => unfinished));
    this.scores$ = this.table({});
    this.events$ = events$;
  }

  get phase(): Phase {
    return this.#source.view.phase;
  }

  get state(): GameState | null {
    return this.#source.view.state;
  }

  get settings(): Settings {
    return this.#source.view.settings;
  }

  /** The settings that a game started now would have. */
  get upcomingSettings(): Settings {
    return this.#source.configuration.upcoming;
  }

  get preferences(): Preferences {
    return this.#source.configuration.preferences;
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.#source.game.replay ?? null;
  }

  /** The id of the game that is playing or paused. */
  get runningId(): string | undefined {
    return this.#source.view.running?.id;
  }

  /** The running game, in a form that `offer()` takes. */
  get saved(): SavedGame | null {
    return this.#source.view.running?.saved ?? null;
  }

  /** Whether this service only shows a game that is played elsewhere. */
  get spectator(): boolean {
    return !this.#source.view.steerable;
  }

  start(options?: PlayOptions): void {
    this.#source.send({ type: 'start', countdown: options?.countdown });
  }

  pause(): void {
    this.#source.send({ type: 'pause' });
  }

  resume(options?: PlayOptions): void {
    this.#source.send({ type: 'resume', countdown: options?.countdown });
  }

  act(action: Action): void {
    if (ACTIONS.includes(action)) this.#source.send({ type: 'act', action });
    else this.reportError('action', `There is no action ${quote(action)}. Use ${ACTIONS.join(', ')}.`);
  }

  /** In practice, takes back the last piece. */
  undo(): void {
    this.#source.send({ type: 'undo' });
  }

  redo(): void {
    this.#source.send({ type: 'redo' });
  }

  stop(): void {
    this.#source.send({ type: 'stop' });
  }

  restart(options?: PlayOptions): void {
    this.#source.send({ type: 'restart', countdown: options?.countdown });
  }

  reset(): void {
    this.#source.send({ type: 'reset' });
  }

  close(): void {
    this.#source.send({ type: 'close' });
  }

  /** Resumes the game that `offer()` was given. */
  continue(options?: PlayOptions): void {
    this.#source.send({ type: 'continue', countdown: options?.countdown });
  }

  /** Adds a Continue button for a saved game; null removes it. A bad game throws a `ReplayError`. */
  offer(saved: SavedGame | null): void {
    this.#source.send({ type: 'offer', run: saved ? new Run(saved) : null });
  }

  /** Changes what the page has set. A bad value falls back to its default, and is reported. */
  configure(settings: SettingsInput): void {
    this.#source.send({ type: 'configure', settings });
  }

  /** Changes what the player has chosen. Undefined gives a choice up. A `player` also names the running game. */
  prefer(preferences: Preferences): void {
    this.#source.send({ type: 'prefer', preferences });
  }

  /** Like `scores$`, for another table. While it is watched, its store also gets this game's results. */
  table(query: TableQuery): Observable<ScoreTable> {
    const { ledger, view$ } = this.#source;
    return merge(ledger.alsoSavingTo(query), watchTable(view$, query));
  }

  /** Has a store, by default each of the game's, read its tables again and retry what it failed to save. */
  refreshScores(storage?: string | ScoreStore): void {
    this.#source.ledger.refresh(storage);
  }

  /** An entry's replay, from its store if the list left it out. */
  replayOf(entry: ScoreEntry, storage = this.settings.storage): Promise<Replay | undefined> {
    return replayOf(entry, storage);
  }

  /** Records the running game's score so far, without ending it. */
  recordSoFar(): void {
    this.#source.send({ type: 'recordSoFar' });
  }

  /** Puts a name to the result on show, in every store that has it. */
  nameResult(name: string): void {
    this.#source.send({ type: 'nameResult', name });
  }

  /** Shows a state that is played elsewhere, such as in a replay. From then on the service starts no game. */
  spectate(state: GameState | null): void {
    const source = this.#source;
    if (!(source.game instanceof Playback) && !this.state) source.run(new Playback(source));
    if (source.game instanceof Playback) source.game.showState(state);
  }

  /** Warns in the console and fires `tetris-error`. */
  reportError(code: ErrorCode, message: string): void {
    this.#source.send({ type: 'reportError', code, message });
  }
}

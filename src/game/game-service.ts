import { BehaviorSubject, Observable, Subject, type SchedulerLike } from 'rxjs';
import { ACTIONS } from '../engine/actions.js';
import type { Action, GameState, Replay } from '../engine/index.js';
import { quote } from '../engine/options.js';
import { cleanName, type ScoreEntry } from '../scores/entry.js';
import { openStore } from '../scores/open-store.js';
import type { ScoreStore, ScoreTable } from '../scores/store.js';
import { CommandQueue } from './command-queue.js';
import { Configuration } from './configuration.js';
import { eventsBetween, type ErrorCode, type GameEvent, type OverReason, type Stats } from './events.js';
import { clockOf, Run, type SavedGame } from './run.js';
import { ScoreKeeper } from './score-keeper.js';
import type { Preferences, Settings, SettingsInput } from './settings.js';
import { monotonicScheduler, Ticker } from './ticker.js';
import { isRecorded, liveEntryStream, previewStream, statsStream } from './view.js';
import { forLatest, sameFields, select, shareLatest } from './streams.js';
import type { Phase, Preview, Result, View } from './view.js';

export interface GameServiceOptions extends SettingsInput {
  /** The source of time and timers. Tests give a virtual one. */
  scheduler?: SchedulerLike;
}

/** Another table than the game's own. What is left out is the game's. */
export interface TableQuery {
  storage?: string | ScoreStore;
  category?: string;
  top?: number;
}

const RUNNING: Phase[] = ['playing', 'paused'];

/** Runs games: commands go in, and read-only streams come out. It needs no element. */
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

  readonly #view$: BehaviorSubject<View>;
  readonly #events$ = new Subject<GameEvent>();
  readonly #commands = new CommandQueue();
  readonly #configuration = new Configuration((message) => this.reportError('attribute', message));
  readonly #ticker: Ticker;
  readonly #scores: ScoreKeeper;
  #run?: Run;
  #offered?: Run;
  #lastReplay: Replay | null = null;
  #spectator = false;

  constructor({ scheduler = monotonicScheduler, ...settings }: GameServiceOptions = {}) {
    this.scheduler = scheduler;
    this.#ticker = new Ticker(scheduler, () => this.#command());
    if (Object.keys(settings).length) this.#configuration.configure(settings);
    const inForce = this.upcomingSettings;
    this.#view$ = new BehaviorSubject<View>({
      phase: 'menu',
      state: null,
      settings: inForce,
      clockMs: clockOf(inForce.goal, 0),
      result: null,
      unfinished: null,
    });
    const view$ = this.#view$;
    this.#scores = new ScoreKeeper(liveEntryStream(view$), (message) => this.reportError('storage', message));
    this.phase$ = select(view$, ({ phase }) => phase);
    this.state$ = select(view$, ({ state }) => state);
    this.stats$ = statsStream(view$);
    this.preview$ = previewStream(view$);
    this.clock$ = select(view$, ({ clockMs }) => clockMs);
    this.settings$ = select(view$, (view) => view.settings);
    this.result$ = select(view$, ({ result }) => result);
    this.unfinished$ = select(view$, ({ unfinished }) => unfinished);
    this.scores$ = shareLatest(this.table({}));
    this.events$ = this.#events$.asObservable();
  }

  get phase(): Phase {
    return this.#view$.value.phase;
  }

  get state(): GameState | null {
    return this.#view$.value.state;
  }

  get settings(): Settings {
    return this.#view$.value.settings;
  }

  /** The settings that a game started now would have. */
  get upcomingSettings(): Settings {
    return this.#configuration.resolve().settings;
  }

  get preferences(): Preferences {
    return this.#configuration.preferences;
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.#run?.replay ?? this.#lastReplay;
  }

  /** The id of the game that is playing or paused. */
  get runningId(): string | undefined {
    return this.#view$.value.runningId;
  }

  /** The running game, in a form that `offer()` takes. */
  get saved(): SavedGame | null {
    return this.runningId ? this.#run!.saved : null;
  }

  /** Whether this service only shows what `spectate()` gives it. */
  get spectator(): boolean {
    return this.#spectator;
  }

  start(): void {
    this.#command(['menu', 'over', 'closed'], () => this.#begin());
  }

  pause(): void {
    this.#command(['playing'], () => this.#announce({ type: 'tetris-pause', detail: null }, 'paused'));
  }

  resume(): void {
    this.#command(['paused'], () => this.#announce({ type: 'tetris-resume', detail: null }, 'playing'));
  }

  act(action: Action): void {
    if (!ACTIONS.includes(action)) {
      return this.reportError('action', `There is no action ${quote(action)}. Use ${ACTIONS.join(', ')}.`);
    }
    this.#command(['playing'], () => {
      if (action === 'spawnAuto') this.prefer({ spawn: 'auto' });
      else if (action === 'spawnManual') this.prefer({ spawn: 'manual' });
      else this.#act(action);
    });
  }

  stop(): void {
    this.#command(RUNNING, () => this.#end('stopped', 'over'));
  }

  restart(): void {
    this.#command(undefined, () => {
      this.#end('stopped');
      this.#begin();
    });
  }

  reset(): void {
    this.#command(undefined, () => {
      this.#end('stopped');
      this.#leave('menu');
    });
  }

  close(): void {
    this.#command(['menu', ...RUNNING, 'over'], () => {
      let phase: Phase = 'closed';
      this.#end('closed');
      this.#events$.next({ type: 'tetris-close', detail: null, cancel: () => (phase = 'menu') });
      this.#leave(phase);
    });
  }

  /** Goes on with the game that `offer()` was given. */
  continue(): void {
    this.#command(['menu'], () => this.#offered && this.#begin(this.#offered));
  }

  /** Offers a saved game in the menu; null withdraws it. A bad one throws a `ReplayError`. */
  offer(saved: SavedGame | null): void {
    const run = saved ? new Run(saved) : undefined;
    this.#offered = run?.state.over ? undefined : run;
    this.#command();
  }

  /** Changes what the page has set. A bad value falls back to its default, and is reported. */
  configure(settings: SettingsInput): void {
    this.#configuration.configure(settings);
    this.#command(undefined, () => this.#applySettings());
  }

  /** Changes what the player has chosen. Undefined gives a choice up. */
  prefer(preferences: Preferences): void {
    this.#configuration.prefer(preferences);
    this.#command(undefined, () => this.#applySettings());
  }

  /** Like `scores$`, for another table. While it is watched, its store also gets this game's results. */
  table(query: TableQuery): Observable<ScoreTable> {
    const choose = ({ settings }: View) => ({
      storage: query.storage ?? settings.storage,
      category: query.category ?? settings.category,
      top: query.top ?? settings.top,
    });
    return new Observable((subscriber) =>
      forLatest(select(this.#view$, choose, sameFields), ({ storage, category, top }) =>
        this.#scores.watch(openStore(storage), category, top, (table) => subscriber.next(table)),
      ),
    );
  }

  /** Has a store read its tables again, and retries what it failed to save. */
  refreshScores(storage = this.settings.storage): void {
    this.#scores.refresh(openStore(storage));
  }

  /** An entry's replay, from its store if the list left it out. */
  async replayOf(entry: ScoreEntry, storage = this.settings.storage): Promise<Replay | undefined> {
    return entry.replay ?? openStore(storage).replayOf?.(entry);
  }

  /** Records the running game's score so far, without ending it. */
  recordSoFar(): void {
    this.#command(RUNNING, () => this.#record(this.#run!.entry(this.settings.player)));
  }

  /** Puts a name to the result on show, in every store that has it. */
  nameResult(name: string): void {
    this.#command(['over'], () => {
      const result = this.#view$.value.result!;
      const entry = { ...result.entry, name: cleanName(name) };
      this.#show({ result: { ...result, entry } });
      this.#record(entry);
    });
  }

  /** Shows a state that is played elsewhere, such as in a replay. From then on the service starts no game. */
  spectate(state: GameState | null): void {
    if (this.#run) return;
    this.#spectator = true;
    this.#show({ phase: 'playing', state, clockMs: clockOf(this.settings.goal, state?.timeMs ?? 0) });
  }

  /** Warns in the console and fires `tetris-error`. */
  reportError(code: ErrorCode, message: string): void {
    console.warn(`tetris-elements: ${message}`);
    this.#events$.next({ type: 'tetris-error', detail: { code, message } });
  }

  /** @internal The game has left the page: it ends, and nothing of it keeps running. */
  remove(): void {
    this.#command(RUNNING, () => this.#end('removed', 'over'));
    this.#scores.stopAwaitingRanks();
  }

  /** @internal Another tab has gone on with this game, so it is dropped here without a result. */
  handOver(): void {
    this.#command(RUNNING, () => this.#leave('menu'));
  }

  /** Every command and tick: bring the game up to the present, act if the phase allows, then show and re-arm. */
  #command(phases?: Phase[], perform?: () => void): void {
    this.#commands.run(() => {
      if (this.#spectator) return this.#show({ settings: this.upcomingSettings });
      if (this.phase === 'paused') this.#run!.waitUntil(this.#ticker.now());
      if (this.phase === 'playing')
        this.#run!.playUntil(this.#ticker.now(), (before) => this.#changed(before));
      if (phases?.includes(this.phase) ?? true) perform?.();
      this.#sync();
      this.#ticker.armFor(
        RUNNING.includes(this.phase) ? this.#run!.nextTickAt(this.phase === 'paused') : Infinity,
      );
    });
  }

  #show(changes: Partial<View>): void {
    const view = this.#view$.value;
    if (!sameFields(changes, view)) this.#view$.next({ ...view, ...changes });
  }

  #sync(changes?: Partial<View>): void {
    const run = this.#run;
    const clockMs = run?.clockMs ?? clockOf(this.settings.goal, 0);
    this.#show({ state: run?.state ?? null, clockMs, unfinished: this.#offered?.state ?? null, ...changes });
  }

  #announce(event: GameEvent, phase: Phase): void {
    this.#sync({ phase });
    this.#events$.next(event);
  }

  #act(action: Action): void {
    const before = this.#run!.state;
    this.#run!.act(action);
    this.#changed(before);
  }

  #changed(before: GameState): void {
    const { state } = this.#run!;
    const events = eventsBetween(before, state);
    if (events.length) this.#sync();
    for (const event of events) this.#events$.next(event);
    if (state.ending) this.#end(state.ending, 'over');
  }

  #settingsInForce(): Settings {
    return this.#configuration.resolve(this.#run?.contest).settings;
  }

  #applySettings(): void {
    const settings = this.#settingsInForce();
    this.#sync({ settings });
    if (RUNNING.includes(this.phase)) this.#act(settings.spawn === 'auto' ? 'spawnAuto' : 'spawnManual');
  }

  #begin(run = new Run(this.#configuration.resolve().options)): void {
    if (run === this.#offered) this.#configuration.prefer({ spawn: run.state.spawn });
    this.#run = run;
    this.#offered = undefined;
    run.beginAt(this.#ticker.now());
    const settings = this.#settingsInForce();
    this.#sync({ phase: 'playing', settings, runningId: run.id, result: null });
    const detail = { id: run.id, category: settings.category, player: settings.player };
    this.#events$.next({ type: 'tetris-start', detail });
    // A preset stack can leave no room for the first piece.
    this.#changed(run.state);
  }

  /** Ends the game if one is running. Without a phase, the caller moves on to its own. */
  #end(reason: OverReason, phase = this.phase): void {
    if (!this.runningId) return;
    const entry = this.#run!.entry(this.settings.player);
    this.#lastReplay = entry.replay!;
    this.#record(entry, (rank) => {
      const { result } = this.#view$.value;
      if (result?.entry.id === entry.id) this.#show({ result: { ...result, rank } });
      this.#events$.next({ type: 'tetris-record', detail: { entry, rank } });
    });
    this.#sync({ phase, runningId: undefined, result: { entry, reason } });
    this.#events$.next({ type: 'tetris-over', detail: { entry, reason } });
  }

  #leave(phase: Phase): void {
    this.#run = undefined;
    this.#sync({ phase, settings: this.upcomingSettings, runningId: undefined, result: null });
  }

  #record(entry: ScoreEntry, ranked?: (rank: number) => void): void {
    if (isRecorded(this.#run!.state)) this.#scores.save(entry, openStore(this.settings.storage), ranked);
  }
}

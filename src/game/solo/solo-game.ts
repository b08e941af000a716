import type { Input } from '../../engine/actions.js';
import type { GameState } from '../../engine/state.js';
import type { Replay } from '../../replay/format.js';
import type { History } from '../../replay/history.js';
import { cleanName } from '../../scores/model/entry.js';
import { pagePlayer } from '../../settings/settings.js';
import { Clock } from '../clock.js';
import { countdownMsFor, countdownWord } from '../countdown.js';
import { eventsBetween, statsOf, type OverReason } from '../events.js';
import type { GameRequest, PlayRequest } from '../requests.js';
import { hasResult } from '../results/recording.js';
import type { Game, Source } from '../source.js';
import type { Phase, View } from '../view.js';
import { forgetPlayer, lacksItsPlayer, ownerInPlay, playerOf } from './owner.js';
import { isAllowedIn, isPlayRequest } from './phases.js';
import { ResultNames } from './result-names.js';
import { Run } from './run.js';

/** A tick this much later than its deadline means that the machine slept. */
const SLEEP_MS = 1000;

/** Games that are played here, one after another: what each request does. */
export class SoloGame implements Game {
  readonly abilities = { steerable: true, hasCards: true, piecesFall: true };
  readonly #source: Source;
  readonly #clock: Clock;
  readonly #resultNames: ResultNames;
  /** The game on show, from its start until the menu. */
  #run?: Run;
  #offered?: Run;
  #lastReplay: Replay | null = null;
  #askingToStart = false;
  /** Set while the game is out of the page, where nobody could play it. */
  #away?: { wanted?: PlayRequest };

  constructor(source: Source) {
    this.#source = source;
    this.#resultNames = new ResultNames(source);
    this.#clock = new Clock(source.scheduler, SLEEP_MS);
    this.#clock.ticks$.subscribe(() => source.inTurn(() => this.perform()));
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.#run?.simulation.replay ?? this.#lastReplay;
  }

  /** That of the practice game on show. */
  get history(): History | undefined {
    return this.#run?.history;
  }

  get #view(): View {
    return this.#source.view;
  }

  get #running(): Run | undefined {
    return this.#view.running ? this.#run : undefined;
  }

  ignores(request: GameRequest): boolean {
    return this.#askingToStart && isPlayRequest(request);
  }

  /** Every request and tick: bring the game up to the present, act if the phase allows, show it, and set the timer. */
  perform(request?: GameRequest): void {
    this.#catchUp(this.#running);
    if (request && isAllowedIn(this.#view.phase, request)) this.#handle(request);
    this.#show();
    const run = this.#away ? undefined : this.#running;
    this.#clock.tickIn(run?.msToTick(this.#view.phase === 'paused') ?? Infinity);
  }

  #catchUp(run: Run | undefined): void {
    if (run && this.#view.phase === 'playing')
      return run.playFor(this.#clock.read(run.msToChange), (before) => this.#changed(run, before));
    const ms = this.#clock.read();
    run?.waitFor(ms);
  }

  #handle(request: GameRequest): void {
    if (isPlayRequest(request)) return this.#play(request);
    const run = this.#running;
    const { result } = this.#view;
    switch (request.type) {
      case 'pause':
        return run && this.#pause(run);
      case 'act':
        return run && this.#move(run, request);
      case 'undo':
      case 'redo':
        return this.#run && this.#travel(this.#run, request.type);
      case 'stop':
        return this.#end('stopped', 'over');
      case 'reset':
        this.#end('stopped');
        return this.#leave('menu');
      case 'close':
        return this.#close();
      case 'remove':
        return this.#remove();
      case 'putBack': {
        const wanted = this.#away?.wanted;
        this.#away = undefined;
        return wanted && this.#source.send(wanted);
      }
      case 'handOver':
        return this.#leave('menu', true);
      case 'offer':
        this.#offered = request.run && !request.run.state.over ? request.run : undefined;
        return;
      case 'configure':
        return this.#followThePage();
      case 'prefer': {
        const { upcoming } = this.#source.configuration;
        if (run && 'player' in request.preferences && !request.by)
          run.owner = ownerInPlay(undefined, upcoming);
        return this.#applySettings();
      }
      case 'recordSoFar':
        return this.#recordSoFar();
      case 'typeName':
        this.#resultNames.type(request.entry, request.name);
        return this.#applySettings();
      case 'saveName':
        return this.#resultNames.save();
      case 'nameResult':
        return void (result && this.#resultNames.give(result.entry, cleanName(request.name)));
    }
  }

  /** Shows the run as it is now, with any other changes. */
  #show(changes?: Partial<View>): void {
    const run = this.#run;
    const { goal, upcoming, running } = changes ? { ...this.#view, ...changes } : this.#view;
    const offered = lacksItsPlayer(this.#offered?.owner, upcoming) ? undefined : this.#offered;
    const owner = (running ? run : run ? undefined : offered)?.owner;
    this.#source.show({
      state: run?.state ?? null,
      clockMs: run?.clockMs ?? goal.clockMs(0),
      countdown: countdownWord(run?.countdownMs ?? 0),
      canUndo: !!run?.history?.canUndo,
      canRedo: !!run?.history?.canRedo,
      unfinished: offered?.state ?? null,
      ownerName: (owner && ownerInPlay(owner, upcoming)?.name) ?? '',
      ...changes,
    });
  }

  /** The view's settings as they are now. A running game keeps its name, and a page's player their result too. */
  #settings(run: Run | undefined, isRunning: boolean): ReturnType<Source['currentSettings']> {
    const usual = this.#source.currentSettings(run?.contest);
    const now =
      run?.recorded === false ? { ...usual, settings: { ...usual.settings, recorded: false } } : usual;
    const isPages = !!playerOf(run?.owner);
    if (!run?.owner || !(isRunning || isPages)) return now;
    const locked = isPages ? [...now.settings.locked, 'player' as const] : now.settings.locked;
    return { ...now, settings: { ...now.settings, player: run.owner.name, locked } };
  }

  #applySettings(): void {
    const run = this.#running;
    this.#show(this.#settings(this.#run, !!run));
    if (run) this.#applySwitches(run);
  }

  #applySwitches(run: Run): void {
    const { spawn, gravity } = this.#view.settings;
    this.#apply(run, gravity === 'on' ? 'gravityOn' : 'gravityOff');
    this.#apply(run, spawn === 'auto' ? 'spawnAuto' : 'spawnManual');
  }

  /** The page's `player` takes a game that has none, and ends another player's. */
  #followThePage(): void {
    const { upcoming } = this.#source.configuration;
    const run = this.#run;
    if (!run || !pagePlayer(upcoming)) return this.#applySettings();
    const isAnothers = lacksItsPlayer(run.owner, upcoming);
    if (this.#running && !isAnothers) run.owner = ownerInPlay(run.owner, upcoming);
    // First, so that the stores know who is here now, and hold the last player's result back.
    this.#applySettings();
    if (isAnothers) this.#handle({ type: 'reset' });
  }

  #play(request: PlayRequest): void {
    const away = this.#away;
    if (away) {
      // A script may start the game and put it back in one go. Anything later would play unseen.
      away.wanted = request;
      return queueMicrotask(() => (away.wanted = undefined));
    }
    if (request.type !== 'resume') return this.#start(request);
    if (this.#run) this.#setGoing(this.#run, request);
    this.#source.announce({ type: 'tetris-resume', detail: null });
  }

  #start(request: PlayRequest): void {
    const { configuration } = this.#source;
    const continued = request.type === 'continue' && this.#view.unfinished ? this.#offered : undefined;
    if ((request.type === 'continue' && !continued) || !this.#mayStart(!!continued)) return;
    // A listener may have signed another player in.
    if (lacksItsPlayer(continued?.owner, configuration.upcoming)) return;
    // Who starts again in the middle of play is still the same player.
    const isSameVisit = this.#view.phase === 'playing';
    this.#end('stopped', this.#view.phase, isSameVisit);
    const visit = isSameVisit ? this.#view.visit : this.#clearResult();
    if (continued) configuration.prefer({ spawn: continued.state.spawn });
    const run = (this.#run =
      continued ??
      new Run(configuration.options, {
        played: configuration.imposed?.played,
        recorded: configuration.upcoming.recorded,
      }));
    this.#offered = undefined;
    this.#setGoing(run, request, { running: run, result: null, travel: null, visit, movedAway: false });
    const { category, player } = this.#view.settings;
    this.#source.announce({ type: 'tetris-start', detail: { id: run.id, category, player } });
    // This also ends a game whose preset stack leaves no room for the first piece.
    this.#applySwitches(run);
  }

  #mayStart(continued: boolean): boolean {
    let allowed = true;
    this.#askingToStart = true;
    this.#source.announce({
      type: 'tetris-beforestart',
      detail: { continued },
      cancel: () => (allowed = false),
    });
    this.#askingToStart = false;
    return allowed;
  }

  #setGoing(run: Run, request: PlayRequest, changes?: Partial<View>): void {
    run.owner = ownerInPlay(run.owner, this.#source.configuration.upcoming);
    const now = changes ? this.#settings(run, true) : undefined;
    run.countdownMs = countdownMsFor(request, (now ?? this.#view).settings);
    this.#show({ ...now, ...changes, phase: 'playing', wantsFocus: request.by !== 'autostart' });
  }

  #pause(run: Run): void {
    run.countdownMs = 0;
    this.#show({ phase: 'paused' });
    this.#source.announce({ type: 'tetris-pause', detail: null });
  }

  /** Play goes on from there, also after a pause or an ending. */
  #travel(run: Run, way: 'undo' | 'redo'): void {
    const { phase, canUndo, canRedo } = this.#view;
    if (this.#away || !(way === 'undo' ? canUndo : canRedo)) return;
    const { score } = run.state;
    run.history?.[way]();
    run.countdownMs = 0;
    this.#source.tally.forgetPiece();
    this.#show({ phase: 'playing', running: run, result: null, travel: { way }, wantsFocus: true });
    if (phase !== 'playing') this.#source.announce({ type: 'tetris-resume', detail: null });
    if (run.state.score !== score)
      this.#source.announce({ type: 'tetris-score', detail: statsOf(run.state) });
    this.#applySwitches(run);
  }

  #move(run: Run, { action, by, kind }: Extract<GameRequest, { type: 'act' }>): void {
    const { settings } = this.#view;
    if (settings.disable.includes(action) || (by === 'player' && run.guards(action, settings))) return;
    run.countdownMs = 0;
    run.owner ??= ownerInPlay(undefined, this.#view.upcoming);
    if (action === 'spawnAuto' || action === 'spawnManual')
      return this.#source.send({
        type: 'prefer',
        preferences: { spawn: action === 'spawnAuto' ? 'auto' : 'manual' },
      });
    this.#source.tally.press(run.state, action, kind);
    this.#apply(run, action);
  }

  #apply(run: Run, input: Input): void {
    const before = run.state;
    run.simulation.apply(input);
    this.#changed(run, before);
  }

  #changed({ state, simulation, history }: Run, before: GameState): void {
    history?.stepped();
    const events = eventsBetween(before, state, this.#source.tally);
    if (events.length) this.#show();
    for (const event of events) this.#source.announce(event);
    if (state.ending || simulation.isFull) this.#end(state.ending ?? 'stopped', 'over');
  }

  /** Ends the game if one is running. Without a phase, the caller moves on to its own. */
  #end(reason: OverReason, phase = this.#view.phase, isSameVisit = false): void {
    const run = this.#running;
    if (!run) return;
    const entry = run.entry(this.#view.settings.player);
    run.countdownMs = 0;
    this.#lastReplay = run.simulation.replay;
    if (hasResult(run.state, this.#view.settings)) this.#source.ledger.record(entry, playerOf(run.owner));
    if (!isSameVisit) forgetPlayer(this.#source.configuration, run.owner?.name ?? '');
    this.#show({ phase, running: null, result: { entry, reason } });
    this.#source.announce({ type: 'tetris-over', detail: { entry, reason } });
    this.#applySettings();
  }

  #close(): void {
    let phase: Phase = 'closed';
    this.#end('closed');
    forgetPlayer(this.#source.configuration, this.#view.upcoming.player);
    this.#source.announce({ type: 'tetris-close', detail: null, cancel: () => (phase = 'menu') });
    this.#leave(phase);
  }

  #remove(): void {
    this.#away = {};
    if (!this.#view.settings.keepAlive) this.#end('removed', 'over');
    if (this.#run && this.#view.phase === 'playing') this.#pause(this.#run);
    this.#recordSoFar();
    this.#source.ledger.stopFollowing();
  }

  #leave(phase: Phase, movedAway = false): void {
    const visit = this.#clearResult();
    this.#run = undefined;
    this.#show({ ...this.#settings(undefined, false), phase, running: null, result: null, visit, movedAway });
  }

  /** The result on show is about to go, with any name typed for it. Gives the number of the visit that follows. */
  #clearResult(): number {
    this.#resultNames.save();
    const { result, settings, visit } = this.#view;
    return result && !settings.remember ? visit + 1 : visit;
  }

  /** Saves what the stores do not have yet: the running game's score, or a name typed for a result. */
  #recordSoFar(): void {
    const run = this.#running;
    this.#resultNames.save();
    if (run && hasResult(run.state, this.#view.settings))
      this.#source.ledger.recordSoFar(run.entry(this.#view.settings.player), playerOf(run.owner));
  }
}

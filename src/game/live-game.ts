import { Subject, type SchedulerLike } from 'rxjs';
import type { Action, GameState } from '../engine/index.js';
import type { Replay } from '../replay/format.js';
import { cleanName, type ScoreEntry } from '../scores/entry.js';
import type { Configuration } from '../settings/configuration.js';
import { BaseSource } from './base-source.js';
import { eventsBetween, type OverReason } from './events.js';
import { Run } from './run.js';
import { isRecorded } from './score-keeper.js';
import type { GameRequest, PlayRequest } from './source.js';
import { tickAtDeadline, wholeMs } from './ticker.js';
import type { Phase, View } from './view.js';

const RUNNING: Phase[] = ['playing', 'paused'];

/** The phases in which a request has an effect. One that is not listed has it in all. */
const PHASES: Partial<Record<GameRequest['type'], Phase[]>> = {
  start: ['menu', 'over', 'closed'],
  continue: ['menu'],
  pause: ['playing'],
  resume: ['paused'],
  act: ['playing'],
  stop: RUNNING,
  close: ['menu', ...RUNNING, 'over'],
  recordSoFar: RUNNING,
  handOver: RUNNING,
  nameResult: ['over'],
};

/** Games that are played here, one after another: the phases, and what each request does in them. */
export class LiveGame extends BaseSource {
  readonly #deadline$ = new Subject<number>();
  /** The game on show, from its start until the menu. */
  #run?: Run;
  #offered?: Run;
  #lastReplay: Replay | null = null;

  constructor(configuration: Configuration, scheduler: SchedulerLike) {
    super(configuration, scheduler);
    this.#deadline$.pipe(tickAtDeadline(scheduler)).subscribe(() => this.inTurn(() => this.perform()));
  }

  /** The running game so far, or else the last game. */
  get replay(): Replay | null {
    return this.#run?.replay ?? this.#lastReplay;
  }

  /** Every request and tick: bring the game up to the present, act if the phase allows, show it, and set the timer. */
  protected perform(request?: GameRequest): void {
    const now = wholeMs(this.scheduler);
    if (this.view.phase === 'paused') this.#run!.waitUntil(now);
    if (this.view.phase === 'playing') this.#run!.playUntil(now, (before) => this.#changed(before));
    if (request && (PHASES[request.type]?.includes(this.view.phase) ?? true)) this.#handle(request);
    this.#sync();
    this.#deadline$.next(this.view.running ? this.#run!.nextTickAt(this.view.phase === 'paused') : Infinity);
  }

  #handle(request: GameRequest): void {
    switch (request.type) {
      case 'start':
      case 'restart':
        this.#end('stopped');
        return this.#begin(new Run(this.configuration.options), request);
      case 'continue':
        if (!this.#offered) return;
        this.configuration.prefer({ spawn: this.#offered.state.spawn });
        return this.#begin(this.#offered, request);
      case 'pause':
        this.#sync({ phase: 'paused' });
        return this.announce({ type: 'tetris-pause', detail: null });
      case 'resume':
        this.#sync({ phase: 'playing', wantsFocus: true });
        return this.announce({ type: 'tetris-resume', detail: null });
      case 'act':
        if (request.action === 'spawnAuto')
          return this.send({ type: 'prefer', preferences: { spawn: 'auto' } });
        if (request.action === 'spawnManual')
          return this.send({ type: 'prefer', preferences: { spawn: 'manual' } });
        return this.#act(request.action);
      case 'stop':
        return this.#end('stopped', 'over');
      case 'reset':
        this.#end('stopped');
        return this.#leave('menu');
      case 'close':
        return this.#close();
      case 'remove':
        this.#end('removed', 'over');
        return this.scores.stopAwaitingRanks();
      case 'handOver':
        return this.#leave('menu');
      case 'offer':
        this.#offered = request.run && !request.run.state.over ? request.run : undefined;
        return;
      case 'configure':
      case 'prefer':
        return this.#applySettings();
      case 'recordSoFar':
        return this.#record(this.#run!.entry(this.view.settings.player));
      case 'nameResult':
        return this.#nameResult(request.name);
    }
  }

  /** Shows the run as it is now, with any other changes. */
  #sync(changes?: Partial<View>): void {
    const run = this.#run;
    const clockMs = run?.clockMs ?? (changes?.goal ?? this.view.goal).clockMs(0);
    this.show({ state: run?.state ?? null, clockMs, unfinished: this.#offered?.state ?? null, ...changes });
  }

  #begin(run: Run, { by }: PlayRequest): void {
    this.#run = run;
    this.#offered = undefined;
    run.beginAt(wholeMs(this.scheduler));
    const wantsFocus = by !== 'autostart';
    this.#sync({
      ...this.currentSettings(run.contest),
      phase: 'playing',
      running: run,
      result: null,
      wantsFocus,
    });
    const { category, player } = this.view.settings;
    this.announce({ type: 'tetris-start', detail: { id: run.id, category, player } });
    // A preset stack can leave no room for the first piece.
    this.#changed(run.state);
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
    for (const event of events) this.announce(event);
    if (state.ending) this.#end(state.ending, 'over');
  }

  #applySettings(): void {
    this.#sync(this.currentSettings(this.#run?.contest));
    if (this.view.running) this.#act(this.view.settings.spawn === 'auto' ? 'spawnAuto' : 'spawnManual');
  }

  /** Ends the game if one is running. Without a phase, the caller moves on to its own. */
  #end(reason: OverReason, phase = this.view.phase): void {
    if (!this.view.running) return;
    const entry = this.#run!.entry(this.view.settings.player);
    this.#lastReplay = entry.replay!;
    if (isRecorded(this.#run!.state)) {
      const rank$ = this.scores.saveAndRank(entry, this.view.settings.storage);
      rank$.subscribe((rank) => this.inTurn(() => this.#ranked(entry, rank)));
    }
    this.#sync({ phase, running: null, result: { entry, reason } });
    this.announce({ type: 'tetris-over', detail: { entry, reason } });
  }

  #close(): void {
    let phase: Phase = 'closed';
    this.#end('closed');
    this.announce({ type: 'tetris-close', detail: null, cancel: () => (phase = 'menu') });
    this.#leave(phase);
  }

  #leave(phase: Phase): void {
    this.#run = undefined;
    this.#sync({ ...this.currentSettings(), phase, running: null, result: null });
  }

  #ranked(entry: ScoreEntry, rank: number): void {
    const { result } = this.view;
    if (result?.entry.id === entry.id) this.show({ result: { ...result, rank } });
    this.announce({ type: 'tetris-record', detail: { entry, rank } });
  }

  #nameResult(name: string): void {
    const result = this.view.result!;
    const entry = { ...result.entry, name: cleanName(name) };
    this.show({ result: { ...result, entry } });
    this.#record(entry);
  }

  #record(entry: ScoreEntry): void {
    if (isRecorded(this.#run!.state)) this.scores.save(entry, this.view.settings.storage);
  }
}

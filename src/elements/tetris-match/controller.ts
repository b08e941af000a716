import type { ReactiveController } from 'lit';
import { BehaviorSubject, combineLatest, distinctUntilChanged, EMPTY, map, merge, of, switchMap } from 'rxjs';
import { Match } from '../../game/match/match.js';
import { Rerun } from '../../game/match/rerun.js';
import type { MatchTerms, MatchView, Pair } from '../../game/match/view.js';
import type { Translator } from '../../i18n/translator.js';
import { fullscreenOf, type Fullscreen } from '../../page/fullscreen/state.js';
import { focusBoard } from '../../page/input/focus.js';
import { matching, TOUCH_SCREEN } from '../../page/media.js';
import { sameFields } from '../../platform/same-fields.js';
import { dailySeed } from '../../scores/model/category.js';
import { Latest } from '../base/latest.js';
import { addStyles } from '../base/style-root.js';
import { Announcer } from '../ui/announcer.js';
import { closeSettings } from '../ui/dialogs.js';
import { NO_TALLY, tallyOf, type Tally } from '../ui/side/tally.js';
import { attributeReader, type MatchAttributes } from './attributes.js';
import { focusRerun } from './focus.js';
import { renderFrame } from './frame.js';
import { matchJobs } from './jobs.js';
import type { TetrisMatch } from './match.js';
import { Players } from './players.js';
import { speechOf } from './speech.js';
import { styles } from './styles.js';

export type MatchCommand = 'start' | 'pause' | 'resume' | 'reset';

const USUAL_LEVEL = 2;

/** The body of `<tetris-match>`. It keeps a match in step with the properties, and the templates draw from it. */
export class MatchController implements ReactiveController {
  /** The round that was last watched from the card on show, counted from 1, or 0. */
  watchedRound = 0;
  readonly #words: () => Translator;
  readonly #readAttributes: () => MatchAttributes;
  #attributes: MatchAttributes;
  readonly #match: Match;
  readonly #players: Players;
  readonly #announcer: Announcer;
  readonly #rerun$ = new BehaviorSubject<Rerun | null>(null);
  readonly #touchScreen: Latest<boolean>;
  readonly #fullscreen: Latest<Fullscreen | undefined>;
  readonly #tallies: Latest<Pair<Tally>>;
  #chosenLevel = USUAL_LEVEL;

  constructor(
    readonly host: TetrisMatch,
    words: () => Translator,
  ) {
    const { services } = host;
    const match = new Match(services[0].scheduler, () => this.nextTerms);
    this.#words = words;
    this.#readAttributes = attributeReader(host);
    this.#attributes = this.#readAttributes();
    this.#match = match;
    this.#players = new Players(host, match, this.local);
    this.#announcer = new Announcer(host);

    const { hosts } = this.#players;
    const touchScreen$ = hosts[0].members.window$.pipe(
      switchMap((window) => (window ? matching(TOUCH_SCREEN) : EMPTY)),
    );
    const tallies$ = this.#rerun$.pipe(
      map((rerun) => rerun?.services ?? services),
      switchMap(([one, other]) => combineLatest([tallyOf(one), tallyOf(other)])),
    );
    this.#touchScreen = new Latest(host, touchScreen$, false);
    this.#fullscreen = new Latest(host, fullscreenOf(services[0]), undefined);
    this.#tallies = new Latest<Pair<Tally>>(host, tallies$, [NO_TALLY, NO_TALLY]);

    // The boards draw the moves, so a move renders nothing here.
    merge(
      match.view$.pipe(
        map((view) => ({ ...view, states: null })),
        distinctUntilChanged(sameFields),
      ),
      this.#rerun$.pipe(switchMap((rerun) => rerun?.changes$ ?? of(null))),
      ...services.map(({ settings$ }) => settings$),
    ).subscribe(() => host.requestUpdate());
    match.view$
      .pipe(distinctUntilChanged((a, b) => a.phase === b.phase && a.terms === b.terms))
      .subscribe((view) => this.#beginScreen(view));
    matchJobs(host, match, hosts).subscribe();
    speechOf(match.view$, this).subscribe((text) => this.#announcer.say(text));

    addStyles(host.renderRoot as ShadowRoot, ...styles);
    host.addController(this);
  }

  get view(): MatchView {
    return this.#match.view;
  }

  get fullscreen(): Fullscreen | undefined {
    return this.#fullscreen.value;
  }

  get words(): Translator {
    return this.#words();
  }

  /** Two people play, and not a person and the bot. */
  get local(): boolean {
    return this.#attributes.local;
  }

  get touch(): boolean {
    return this.#touchScreen.value;
  }

  /** The finished round that is on show in place of the match. */
  get rerun(): Rerun | null {
    return this.#rerun$.value;
  }

  /** Those of a match that began now. */
  get nextTerms(): MatchTerms {
    const { local, firstTo, botLevel = this.#chosenLevel } = this.#attributes;
    const { seed } = this.host.services[0].upcomingSettings;
    return {
      firstTo,
      seed: seed === 'daily' ? dailySeed(new Date()) : seed,
      botLevel: local ? undefined : botLevel,
    };
  }

  /** The page has left the bot's level to the player. */
  get offersLevels(): boolean {
    return !this.local && !this.#attributes.botLevel;
  }

  chooseLevel(level: number): void {
    this.#chosenLevel = level;
    this.host.requestUpdate();
  }

  send(type: MatchCommand): void {
    // A property that was set just before must count.
    this.hostUpdate();
    this.#match.send({ type });
  }

  /** Leaves for the menu by a button, which goes with its card. */
  exit(): void {
    this.send('reset');
    void focusBoard(this.#players.hosts[0]);
  }

  /** Shows a finished round, counted from 1. Null goes back to the card. */
  watch(roundNumber: number | null): void {
    this.#endRerun();
    const round = roundNumber && this.view.rounds[roundNumber - 1];
    if (round) {
      this.watchedRound = roundNumber;
      this.#rerun$.next(new Rerun(roundNumber, round, this.host.services));
    }
    void focusRerun(this.host, this.watchedRound);
  }

  hostDisconnected(): void {
    this.#endRerun();
  }

  hostUpdate(): void {
    const wasLocal = this.local;
    this.#attributes = this.#readAttributes();
    if (this.local === wasLocal) return;
    for (const { members } of this.#players.hosts) members.boards.forEach(closeSettings);
    this.#match.send({ type: 'reset' });
    this.#players.changeOpponent(this.local);
  }

  render(): unknown {
    return [renderFrame(this, this.#tallies.value), this.#announcer.render()];
  }

  #beginScreen({ phase }: MatchView): void {
    this.#endRerun();
    this.watchedRound = 0;
    // The Pause button goes with the play that it has stopped.
    const losesFocus = phase === 'paused' && !!this.host.renderRoot.querySelector('.corner :focus');
    if (phase === 'playing' || losesFocus) void focusBoard(this.#players.hosts[0]);
  }

  #endRerun(): void {
    if (!this.rerun) return;
    this.rerun.pause();
    this.#rerun$.next(null);
  }
}

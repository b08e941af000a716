import type { ReactiveController } from 'lit';
import { defaultIfEmpty, map, of, startWith, Subject, switchMap } from 'rxjs';
import { sourceOf } from '../../game/game-service.js';
import type { Translator } from '../../i18n/translator.js';
import { requestedFeature } from '../../page/load-feature.js';
import type { Cursor } from '../../replay/cursor.js';
import { loadPractice } from './load-practice.js';
import type { Practice, Start } from './practice.js';
import type { TetrisReplay } from './replay.js';

/** Begins and ends "Play from here", whose code loads at the press. */
export class PracticeController implements ReactiveController {
  readonly isOffered = !!loadPractice;
  readonly #host: TetrisReplay;
  /** What to go on from, or undefined for the end of the practice. */
  readonly #wanted$ = new Subject<Start | undefined>();
  #practice?: Practice;
  #hasFailed = false;

  constructor(host: TetrisReplay) {
    this.#host = host;
    const { service } = host;
    this.#wanted$
      .pipe(
        switchMap((start) =>
          start && loadPractice
            ? requestedFeature(sourceOf(service), loadPractice).pipe(
                map(({ Practice }) => new Practice(start, service.settings)),
                defaultIfEmpty('failed' as const),
                startWith(undefined),
              )
            : of(undefined),
        ),
      )
      .subscribe((outcome) => {
        const practice = outcome === 'failed' ? undefined : outcome;
        this.#practice = practice;
        this.#hasFailed = outcome === 'failed';
        host.requestUpdate();
        if (practice) void host.updateComplete.then(() => practice.start());
      });
    host.addController(this);
  }

  get isOn(): boolean {
    return !!this.#practice;
  }

  /** The code did not load at the last press. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  begin(cursor: Cursor): void {
    this.#host.pause();
    this.#wanted$.next({ played: cursor.played, isOver: !!cursor.state.over });
  }

  end(): void {
    this.#wanted$.next(undefined);
  }

  hostConnected(): void {
    // A removed viewer has not rendered the end of its practice.
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.end();
  }

  hostUpdate(): void {
    const { theme, patterns, strings } = this.#host;
    this.#practice?.dress({ theme, patterns, strings });
  }

  render(words: Translator): unknown {
    return this.#practice?.render(() => void this.#goBack(), words);
  }

  async #goBack(): Promise<void> {
    this.end();
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>('[part~=play-from-here-button]')?.focus();
  }
}

import type { ReactiveController } from 'lit';
import {
  catchError,
  defer,
  distinctUntilChanged,
  map,
  of,
  startWith,
  Subject,
  switchMap,
  tap,
  type Observable,
} from 'rxjs';
import { Transport } from '../../game/playback/transport.js';
import type { Translator } from '../../i18n/translator.js';
import { messageOf } from '../../platform/errors.js';
import { atChanges, sameFields } from '../../platform/same-fields.js';
import { Cursor } from '../../replay/cursor.js';
import { range } from '../../settings/readers.js';
import type { SettingsInput } from '../../settings/settings.js';
import { attribute } from '../base/attribute.js';
import { addStyles } from '../base/style-root.js';
import { buttonStyles } from '../styles/buttons.js';
import { playbackStyles } from '../ui/playback-controls.js';
import { loadReplay } from './load-replay.js';
import type { TetrisReplay } from './replay.js';
import { styles } from './styles.js';
import { renderFrame, renderNotice, renderViewer, type Notice } from './templates.js';

const SPEED = range(0.1, 16, 1, false);

type Given = Pick<TetrisReplay, 'replay' | 'src'>;

interface Loaded {
  readonly cursor: Cursor;
  readonly transport: Transport;
}

function noticeOf(error: unknown): Notice {
  const isWithheld = (error as { code?: unknown } | null)?.code === 'replay-withheld';
  return isWithheld ? { notice: 'replayWithheld' } : { notice: 'badReplay', cause: messageOf(error) };
}

/** The body of `<tetris-replay>`. It loads the replay, and keeps its transport in step with the properties. */
export class ReplayController implements ReactiveController {
  readonly #host: TetrisReplay;
  readonly #given$ = new Subject<Given>();
  readonly #configure = atChanges((look: SettingsInput) => this.#host.service.configure(look));
  #shown: Loaded | Notice = { notice: 'loading' };
  readonly #speed: () => number | undefined;
  /** A seek that came before the replay did. */
  #wantedMs = 0;

  constructor(host: TetrisReplay) {
    this.#host = host;
    this.#speed = attribute(host, 'speed', SPEED);
    this.#given$
      .pipe(
        distinctUntilChanged(sameFields),
        switchMap((given) => this.#load(given)),
        switchMap((shown) => this.#show(shown)),
      )
      .subscribe(() => host.requestUpdate());
    addStyles(host.renderRoot as ShadowRoot, buttonStyles, playbackStyles, styles);
    host.addController(this);
  }

  get duration(): number {
    return this.#transport?.duration ?? 0;
  }

  get #transport(): Transport | undefined {
    return 'transport' in this.#shown ? this.#shown.transport : undefined;
  }

  seek(ms: number): void {
    if (this.#transport) this.#transport.seek(ms);
    else this.#wantedMs = ms;
  }

  /** Plays or holds, as the host's properties say. */
  steer(): void {
    const speed = this.#speed() ?? 1;
    this.#transport?.playAt(this.#host.paused || !this.#host.isConnected ? 0 : speed);
  }

  hostConnected(): void {
    this.steer();
  }

  hostDisconnected(): void {
    this.steer();
  }

  hostUpdate(): void {
    const { replay, src, theme, patterns, strings } = this.#host;
    this.#configure({ theme, patterns, strings });
    this.#given$.next({ replay, src });
    this.steer();
  }

  render(words: Translator): unknown {
    const shown = this.#shown;
    if ('notice' in shown) return renderFrame(renderNotice(shown, words), undefined, words);
    return renderFrame(
      renderViewer(this.#host, this.#speed() ?? 1, words),
      shown.cursor.timeline.options,
      words,
    );
  }

  #load({ replay, src }: Given): Observable<Loaded | Notice> {
    const { service } = this.#host;
    // A replay that stopped only because it ended does not hold the next one back.
    if (this.#transport?.atEnd) this.#host.paused = false;
    this.#transport?.playAt(0);
    return defer(() => loadReplay(replay, src?.trim())).pipe(
      map((timeline): Loaded | Notice => {
        if (!timeline) return { notice: 'noReplay' };
        const cursor = new Cursor(timeline);
        const transport = new Transport([cursor], service.scheduler);
        // Garbage comes with the replay's inputs, and there is nothing to take back here.
        const { versus: _, practice: _practice, gravity: _gravity, ...settings } = timeline.options;
        service.configure(settings);
        transport.seek(this.#wantedMs);
        return { cursor, transport };
      }),
      catchError((error) => {
        service.reportError('replay', messageOf(error));
        return of(noticeOf(error));
      }),
      tap(() => (this.#wantedMs = 0)),
      startWith<Loaded | Notice>({ notice: 'loading' }),
    );
  }

  /** Hands each state to the panels, and emits whenever the viewer's own bar has to change. */
  #show(shown: Loaded | Notice): Observable<unknown> {
    const host = this.#host;
    this.#shown = shown;
    if ('notice' in shown) {
      host.service.spectate(null);
      return of(null);
    }
    const { cursor, transport } = shown;
    return transport.moves$.pipe(
      tap(() => {
        host.service.spectate(cursor.state);
        if (transport.hasRunOut) host.paused = true;
      }),
      map(() => !transport.atEnd && Math.floor(transport.position / 1000)),
      distinctUntilChanged(),
    );
  }
}

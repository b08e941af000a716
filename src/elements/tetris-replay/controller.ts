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
import { fileText, loadReplay } from '../../page/load-replay.js';
import type { Translator } from '../../i18n/translator.js';
import { messageOf } from '../../platform/errors.js';
import { atChanges, sameFields } from '../../platform/same-fields.js';
import { Cursor, type Way } from '../../replay/cursor.js';
import { range } from '../../settings/readers.js';
import type { SettingsInput } from '../../settings/settings.js';
import { attribute } from '../base/attribute.js';
import { addStyles } from '../base/style-root.js';
import { buttonStyles } from '../styles/buttons.js';
import { playbackStyles } from '../ui/playback-controls.js';
import { download } from './download.js';
import { PracticeController } from './practice-controller.js';
import type { TetrisReplay } from './replay.js';
import { styles } from './styles.js';
import { renderFrame, renderNotice, renderViewer, type Notice, type Tools } from './templates.js';

const SPEED = range(0.1, 16, 1, false);

type Given = Pick<TetrisReplay, 'replay' | 'src'> & { readonly file: File | undefined };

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
  /** What the visitor has opened. */
  #file?: File;
  readonly #practice: PracticeController;

  constructor(host: TetrisReplay) {
    this.#host = host;
    this.#speed = attribute(host, 'speed', SPEED);
    this.#practice = new PracticeController(host);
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

  get #takesFiles(): boolean {
    return (this.#host.replay ?? undefined) === undefined && !this.#host.src?.trim();
  }

  seek(ms: number): void {
    if (this.#transport) this.#transport.seek(ms);
    else this.#wantedMs = ms;
  }

  /** Plays or holds, as the host's properties say. */
  steer(): void {
    const speed = this.#speed() ?? 1;
    const isHeld = this.#host.paused || !this.#host.isConnected || this.#practice.isOn;
    this.#transport?.playAt(isHeld ? 0 : speed);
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
    if (!this.#takesFiles) this.#file = undefined;
    this.#given$.next({ replay, src, file: this.#file });
    this.steer();
  }

  render(words: Translator): unknown {
    const shown = this.#shown;
    if (this.#practice.isOn) return this.#practice.render(words);
    const tools = this.#tools();
    if ('notice' in shown) return renderFrame(renderNotice(shown, tools, words), undefined, tools, words);
    return renderFrame(
      renderViewer(this.#host, this.#speed() ?? 1, tools, words),
      shown.cursor.timeline.options,
      tools,
      words,
    );
  }

  #tools(): Tools {
    const shown = this.#shown;
    const open = this.#takesFiles ? (file: File) => this.#open(file) : undefined;
    if ('notice' in shown) return { open };
    const { cursor, transport } = shown;
    // A game that hides Download hides it in its dialog too.
    const mayDownload = !this.#host.service.settings.hide.includes('download');
    return {
      open,
      step: (way: Way) => {
        this.#host.pause();
        transport.step(way);
      },
      practise: this.#practice.isOffered ? () => this.#practice.begin(cursor) : undefined,
      loadFailed: this.#practice.hasFailed,
      download: mayDownload ? () => download(cursor) : undefined,
    };
  }

  #open(file: File): void {
    this.#file = file;
    // The button that has the focus is about to go.
    this.#host.renderRoot.querySelector<HTMLElement>('.frame')?.focus({ preventScroll: true });
    this.#host.requestUpdate();
  }

  #load({ replay, src, file }: Given): Observable<Loaded | Notice> {
    const { service } = this.#host;
    this.#practice.end();
    // A replay that stopped only because it ended does not hold the next one back.
    if (this.#transport?.atEnd) this.#host.paused = false;
    this.#transport?.playAt(0);
    return defer(() => loadReplay(file ? fileText(file) : replay, src?.trim())).pipe(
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

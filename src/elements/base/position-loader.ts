import type { ReactiveController, ReactiveElement } from 'lit';
import type { ErrorCode } from '../../game/events.js';
import { reportProblem } from '../../page/dom-events.js';
import { resultOf } from '../../platform/errors.js';
import { loadFeature } from '../../platform/lazy.js';
import { sameFields } from '../../platform/same-fields.js';
import { readStack, type Position } from '../../position/position.js';
import { isRewritten, positionBetween, unclosed, whenParsed } from './markup.js';
import { problemReporter } from './problem-reporter.js';
import { strayAttributes } from './stray-attributes.js';

type Host = ReactiveElement & { stack?: string | readonly string[]; fumen?: string };

function textOf(host: Host): { stack: string; fumen: string } {
  // As text, so that a framework's new array of the same rows is no change.
  const given = { stack: [host.stack ?? ''].flat().join('/').trim(), fumen: String(host.fumen ?? '').trim() };
  if (given.stack || given.fumen) return given;
  const between = positionBetween(host);
  return /@|%40/.test(between) ? { ...given, fumen: between } : { ...given, stack: between };
}

/** Reads the position in a tag's `stack`, `fumen` or text, and reports a bad one. Only a fumen loads the fumen reader. */
export class PositionLoader implements ReactiveController {
  /** The position, or why there is none. The last one stays while the next is loading. */
  value?: Position | Error;
  isLoading = false;
  /** A slip in the HTML that has left the reader without the position, or without the article. */
  remark?: string;
  readonly #report: ReturnType<typeof problemReporter>;
  readonly #host: Host;
  readonly #changed: () => void;
  #text?: { stack: string; fumen: string };
  /** Set while the fumen reader is awaited, also after a try that failed. */
  #stopWaiting?: () => void;

  /** `changed` is called with each new `value`. */
  constructor(host: Host, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#report = problemReporter(host);
    host.addController(this);
    whenParsed(host, () => host.requestUpdate());
  }

  /** The tag gives no position, or none yet. */
  get isBlank(): boolean {
    return !this.#text?.stack && !this.#text?.fumen;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    if (this.#stopWaiting) this.#text = undefined;
    this.#stopWaiting?.();
  }

  hostUpdate(): void {
    this.check();
    const host = this.#host;
    const hasBoth = this.#text?.stack && this.#text.fumen;
    this.#report(hasBoth && 'The tag has both a stack and a fumen, and the fumen shows. Remove one.');
    const open = unclosed(host);
    this.remark = open?.isCertain ? open.message : this.isBlank ? strayAttributes(host)[0] : undefined;
  }

  /** Reads the position again if its properties have changed. */
  check(): void {
    const text = textOf(this.#host);
    if (this.#text && sameFields(text, this.#text)) return;
    this.#text = text;
    this.#stopWaiting?.();
    if (!text.fumen && !this.#host.stack && isRewritten(this.#host))
      return this.#settle(
        new Error('Markdown or an editor has changed the rows between the tags. Write stack="…".'),
        'diagram',
      );
    if (!text.fumen) return this.#read(() => readStack(text.stack));
    this.isLoading = true;
    this.#stopWaiting = loadFeature(() => import('../../position/fumen.js'), {
      loaded: ({ readFumen }) => this.#read(() => readFumen(text.fumen)),
      failed: (message) => this.#settle(new Error(message), 'load'),
    });
  }

  #read(read: () => Position): void {
    this.#stopWaiting = undefined;
    this.#settle(resultOf(read), 'diagram');
  }

  #settle(value: Position | Error, code: ErrorCode): void {
    this.value = value;
    this.isLoading = false;
    // The update comes first, so that a listener finds the message in place.
    this.#host.requestUpdate();
    if (value instanceof Error) reportProblem(this.#host, code, value.message);
    this.#changed();
  }
}

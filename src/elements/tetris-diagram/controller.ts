import type { ReactiveController } from 'lit';
import { COLUMNS } from '../../engine/shapes.js';
import { Translator } from '../../i18n/translator.js';
import { describe } from '../../position/describe.js';
import { heightOfPage, lettersOf } from '../../position/letters.js';
import { mirrored, type DiagramPage, type Position } from '../../position/position.js';
import { quizIn, waitingOn, withoutQuiz } from '../../position/quiz.js';
import { range, THEME, toggle } from '../../settings/readers.js';
import { STRINGS } from '../../settings/strings.js';
import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { attribute } from '../base/attribute.js';
import { PositionLoader } from '../base/position-loader.js';
import { problemReporter } from '../base/problem-reporter.js';
import { addStyles } from '../base/style-root.js';
import { stepStyles } from '../styles/steps.js';
import { Announcer } from '../ui/announcer.js';
import type { TetrisDiagram } from './diagram.js';
import { LanguageController } from '../base/language-controller.js';
import { ROWS, usualRows } from './outline.js';
import { quizStyles } from './quiz.js';
import { renderDiagram, type PageView } from './templates.js';

const styles = [tileStyles, wellStyles, stepStyles, quizStyles];

const heightOf = ({ pages }: Position) => Math.max(...pages.map(heightOfPage));

const attributesOf = (host: TetrisDiagram) => ({
  page: attribute(host, 'page', { ...range(1, Infinity), allowed: 'a whole number from 1' }),
  rows: attribute(host, 'rows', ROWS),
  mirror: attribute(host, 'mirror', toggle('mirror')),
  theme: attribute(host, 'theme', THEME),
  patterns: attribute(host, 'patterns', toggle('patterns')),
  strings: attribute(host, 'strings', STRINGS),
});

/** The body of `<tetris-diagram>`. */
export class DiagramController implements ReactiveController {
  readonly #host: TetrisDiagram;
  readonly #attributes: ReturnType<typeof attributesOf>;
  readonly #language: LanguageController;
  readonly #position: PositionLoader;
  readonly #announcer: Announcer;
  readonly #report: ReturnType<typeof problemReporter>;
  /** The page that the reader last turned to. A screen reader hears of that one, and not of a script's. */
  #turnedTo?: number;
  /** Kept, since a script may read `pages` in a loop over thousands of them. */
  #mirroredPages?: readonly DiagramPage[];

  constructor(host: TetrisDiagram) {
    this.#host = host;
    this.#attributes = attributesOf(host);
    this.#language = new LanguageController(host);
    this.#position = new PositionLoader(host, () => this.#positionChanged());
    this.#announcer = new Announcer(host);
    this.#report = problemReporter(host);
    host.addController(this);
  }

  get pages(): readonly DiagramPage[] {
    const position = this.#position.value;
    if (!position || position instanceof Error) return [];
    if (!this.#attributes.mirror()) return position.pages;
    return (this.#mirroredPages ??= position.pages.map((page) => mirrored(page, position.columns)));
  }

  get #words(): Translator {
    const { locale, dictionary } = this.#language;
    return new Translator(locale, dictionary, [this.#attributes.strings()]);
  }

  hostConnected(): void {
    if (this.#host.shadowRoot) addStyles(this.#host.shadowRoot, ...styles);
  }

  hostUpdate(): void {
    if (this.#host.page !== this.#turnedTo) this.#announcer.clear();
    const { value: position, isLoading } = this.#position;
    if (!position || position instanceof Error || isLoading || this.#position.isBlank) return;
    const [count, height] = [position.pages.length, heightOf(position)];
    const [page = 1, rows = height] = [this.#attributes.page(), this.#attributes.rows()];
    this.#report(
      page > count && `page="${page}" is past the last page, so page ${count} shows.`,
      rows < height && `rows="${rows}" cuts the top off the position, which is ${height} rows high.`,
    );
  }

  /** Undefined until there is a position. */
  render(): unknown {
    const position = this.#position.value;
    if (!position) return undefined;
    const isFault = position instanceof Error;
    return renderDiagram({
      words: this.#words,
      theme: this.#attributes.theme() ?? 'auto',
      patterns: this.#attributes.patterns() ?? false,
      columns: isFault ? COLUMNS : position.columns,
      content: isFault ? position : this.#pageView(position),
      remark: this.#position.remark,
      liveRegion: this.#announcer.render(),
    });
  }

  #pageView(position: Position): PageView {
    const { columns, pages } = position;
    const count = pages.length;
    const page = Math.min(count, this.#attributes.page() ?? 1);
    const written = pages[page - 1] ?? pages[0];
    const shown = this.#attributes.mirror() ? mirrored(written, columns) : written;
    const rows = this.#attributes.rows() ?? usualRows(heightOf(position));
    const { caption } = this.#host;
    const hasQuiz = caption !== '' && pages.some(({ comment }) => quizIn(comment));
    return {
      letters: lettersOf(shown, columns).slice(-rows),
      rows,
      caption: caption ?? withoutQuiz(shown.comment),
      quiz: hasQuiz ? waitingOn(shown) : undefined,
      steps: count > 1 ? { page, count, go: (to) => this.#turnTo(to, position) } : undefined,
    };
  }

  #turnTo(page: number, position: Position): void {
    this.#host.page = this.#turnedTo = page;
    const words = this.#words;
    const { caption, letters } = this.#pageView(position);
    const lines = [
      words.text('pageOf', { page, count: position.pages.length }),
      caption,
      describe(letters, words),
    ];
    for (const line of lines) if (line) this.#announcer.say(line);
  }

  #positionChanged(): void {
    const host = this.#host;
    // Where a reader had got to means nothing in another position.
    if (host.page === this.#turnedTo) host.page = Number(host.getAttribute('page') ?? 1);
    this.#turnedTo = this.#mirroredPages = undefined;
  }
}

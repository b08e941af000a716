import { html, nothing } from 'lit';
import { of, switchMap, tap, timer, type Observable } from 'rxjs';
import type { EntriesPage } from '../scores/model/moderation.js';
import type { Search } from './api.js';
import { periodOptions, sortTables, tableOptions } from './choices.js';
import { PAGE_SIZE, renderEntries, summaryText, type ListActions } from './entry-list.js';
import { banRowQuestion, deleteQuestion } from './questions.js';
import { ReplayDialog } from './replay-dialog.js';
import { Section } from './section.js';
import { Task } from './task.js';

const TYPING_MS = 250;

const valueOf = ({ target }: Event) => (target as HTMLInputElement | HTMLSelectElement).value;

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the file only after the moderator has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** One table's entries, and the fields that choose them. */
export class ScoresSection extends Section {
  #search: Search = { category: '', period: 'all', name: '', offset: 0 };
  /** They outlast a page, so that their list stays whole while the next one loads. */
  #periods: readonly string[] = [];
  #categories: readonly string[] = [];
  readonly #page = new Task<EntriesPage | undefined>(this);
  readonly #csv = new Task<File>(this);

  readonly #actions: ListActions = {
    watch: (entry) => new ReplayDialog(entry, this.api.entry(entry.id)).open(this.renderRoot),
    ban: (entry, player) => this.ask(banRowQuestion(this.api, entry, player)),
    remove: (entry) => this.ask(deleteQuestion(this.api, entry)),
    turnTo: (offset) => {
      this.#choose({ offset });
      this.summary?.focus();
    },
  };

  protected refresh(): void {
    const pageAfter = (categories: string[]) => {
      this.#categories = categories;
      const category = this.#search.category || (sortTables(categories)[0] ?? '');
      this.#search = { ...this.#search, category };
      return category ? this.#read() : of(undefined);
    };
    this.#page.refresh(this.api.tables().pipe(switchMap(pageAfter)));
  }

  #choose(change: Partial<Search>, afterMs = 0): void {
    this.#search = { ...this.#search, offset: 0, ...change };
    if (change.category) this.#periods = [];
    if (this.#csv.state.error) this.#csv.reset();
    this.#page.run(timer(afterMs).pipe(switchMap(() => this.#read())));
  }

  #read(): Observable<EntriesPage> {
    return this.api.entries(this.#search).pipe(
      switchMap((page) => {
        this.#periods = page.periods;
        const { offset } = this.#search;
        if (page.entries.length || !offset) return of(page);
        // The last entries of the last page have gone.
        this.#search = { ...this.#search, offset: Math.max(0, offset - PAGE_SIZE) };
        return this.#read();
      }),
    );
  }

  #download(): void {
    if (!this.#csv.state.pending) this.#csv.run(this.api.csv(this.#search).pipe(tap(save)));
  }

  #renderFields(): unknown {
    const { category, period } = this.#search;
    return html`<div class="fields" role="search">
      <label class="table">
        Table
        <select @change=${(event: Event) => this.#choose({ category: valueOf(event), period: 'all' })}>
          ${tableOptions(this.#categories, category)}
        </select>
      </label>
      <label>
        Period
        <select @change=${(event: Event) => this.#choose({ period: valueOf(event) })}>
          ${periodOptions(this.#periods, period)}
        </select>
      </label>
      <label>
        Search by name
        <input
          type="search"
          dir="auto"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @input=${(event: Event) => this.#choose({ name: valueOf(event).trim() }, TYPING_MS)}
        />
      </label>
    </div>`;
  }

  protected override render(): unknown {
    const { value: page, pending, error } = this.#page.state;
    const search = this.#search;
    const without = pending ? 'Loading…' : error ? '' : 'No scores yet.';
    const download = html`<button aria-disabled=${!!this.#csv.state.pending} @click=${this.#download}>
      Download CSV
    </button>`;
    return html`${search.category ? this.#renderFields() : nothing}
      <div class="bar">
        <p class="summary" role="status" tabindex="-1">${page ? summaryText(page, search) : without}</p>
        <button @click=${this.refresh}>Refresh</button>
        ${search.category ? download : nothing}
      </div>
      ${this.#csv.renderError(() => this.#download())} ${this.#page.renderError(() => this.refresh())}
      ${page && renderEntries(page, search.offset, this.#actions)}`;
  }
}

import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { GameSource } from '../../game/source.js';
import type { View } from '../../game/view.js';
import type { StringKey } from '../../i18n/english.js';
import type { Translator } from '../../i18n/translator.js';
import type { Preferences } from '../../settings/settings.js';
import { nameField, nameNextGame, takesNames } from '../ui/name-field.js';
import { undoOnScroll } from '../ui/slider.js';

const SOFT_DROP_CHOICES = [100, 50, 25, 10, 0];

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

export type SettingsModel = Pick<View, 'settings' | 'upcoming' | 'preferences'>;

/** Every setting but the keys. */
export function renderFields(model: SettingsModel, source: GameSource, words: Translator): unknown {
  const settings = model.upcoming;
  const prefer = (preferences: Preferences) => source.send({ type: 'prefer', preferences });
  const ms = (count: number) => words.text('milliseconds', { count });

  const toggle = (name: 'ghost' | 'patterns' | 'narration' | 'sound') =>
    html`<label class="setting">
      <span>${words.text(name)}</span>
      <input
        type="checkbox"
        .checked=${live(settings[name])}
        @change=${() => prefer({ [name]: !settings[name] })}
      />
    </label>`;

  const slider = (name: 'das' | 'arr' | 'volume', most: number, step: number, amount: string) =>
    html`<label class="setting">
      <span>${words.text(name)}</span>
      <input
        type="range"
        @pointerdown=${undoOnScroll}
        @pointercancel=${undoOnScroll}
        max=${Math.max(most, settings[name])}
        step=${step}
        aria-valuetext=${amount}
        .value=${String(settings[name])}
        @input=${(event: Event) => prefer({ [name]: Number(valueOf(event)) })}
      />
      <span class="amount" aria-hidden="true">${amount}</span>
    </label>`;

  const choice = (name: 'startLevel' | 'softDrop', label: StringKey, options: [number | null, string][]) => {
    const locked = settings.locked.includes(name);
    const choose = (event: Event) => prefer({ [name]: valueOf(event) ? Number(valueOf(event)) : undefined });
    return html`<label class="setting">
      <span
        >${words.text(label)}${locked ? html`<span class="hint">${words.text('setByPage')}</span>` : nothing}</span
      >
      <select part="field" ?disabled=${locked} @change=${choose}>
        ${options.map(([value, shown]) => html`<option value=${value ?? ''} .selected=${live(value === settings[name])}>${shown}</option>`)}
      </select>
    </label>`;
  };

  const name = html`<label class="setting">
    <span>${words.text('name')}</span>
    ${nameField({ name: settings.player, type: nameNextGame(source) })}
  </label>`;

  const levels = [...Array(settings.topLevel).keys()].map((index): [number, string] => [
    index + 1,
    words.number(index + 1),
  ]);
  const softDrops = [...new Set([...SOFT_DROP_CHOICES, settings.softDrop ?? 0])].sort((a, b) => b - a);
  // Standard stands for no choice of the player's, and then a value of the page's is in force.
  const isPages = settings.softDrop !== null && model.preferences.softDrop === undefined;
  const standard: [null, string][] = isPages ? [] : [[null, words.text('standard')]];
  const softDrop = choice('softDrop', 'softDropSpeed', [
    ...standard,
    ...softDrops.map((count): [number, string] => [count, ms(count)]),
  ]);

  return html`
    <section>
      ${takesNames(settings) ? name : nothing}
      ${model.settings.topLevel > 1 ? choice('startLevel', 'startLevel', levels) : nothing} ${toggle('ghost')}
      ${toggle('patterns')} ${toggle('narration')} ${toggle('sound')}
      ${slider('volume', 1, 0.05, `${words.number(Math.round(settings.volume * 100))}%`)}
    </section>
    <section>
      ${slider('das', 400, 1, ms(settings.das))} ${slider('arr', 150, 1, ms(settings.arr))}
      ${settings.actions.includes('softDrop') ? softDrop : nothing}
    </section>
  `;
}

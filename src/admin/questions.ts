/** The changes that a moderator can make, each with what it asks first and says afterwards. */
import { html, nothing } from 'lit';
import { map } from 'rxjs';
import { LONGEST_REASON, type Ban, type BanRequest, type RankedEntry } from '../scores/model/moderation.js';
import { playerKey } from '../scores/model/players.js';
import type { AdminApi } from './api.js';
import type { Question } from './confirm-dialog.js';
import { dateText, numberText, renderName, resultText, tableText, verbatim } from './texts.js';

/** Whom a ban of this row is for. A row without a name or an identity belongs to nobody. */
export function playerOf({ name, identity }: RankedEntry): BanRequest | undefined {
  if (identity !== null) return { identity, label: name };
  return playerKey(name) ? { name } : undefined;
}

export function renderBanned({ name = '', identity, label }: Ban): unknown {
  if (identity === undefined) return verbatim(name);
  return label
    ? html`${verbatim(label)}, account ${verbatim(identity)}`
    : html`Account ${verbatim(identity)}`;
}

export const deleteQuestion = (api: AdminApi, entry: RankedEntry): Question => ({
  heading: 'Delete this score?',
  body: html`<div class="subject">
      <p><b>${renderName(entry.name)}</b> · ${resultText(entry)}</p>
      <p class="hint">Rank ${numberText(entry.rank)} in ${tableText(entry.category)}</p>
      <p class="hint">${dateText(entry.date)}</p>
    </div>
    <p>This cannot be undone. The player's other scores stay, and one of them may take its place.</p>`,
  verb: 'Delete',
  act: () =>
    api.remove(entry.id).pipe(map(() => html`Deleted: ${renderName(entry.name)} · ${resultText(entry)}`)),
});

const typed = (fields: FormData, field: string) => String(fields.get(field)).trim();

function banQuestion(
  api: AdminApi,
  heading: string,
  subject: unknown,
  playerIn: (fields: FormData) => BanRequest,
): Question {
  return {
    heading,
    body: html`${subject}
      <p>Their scores are hidden in every table, and new ones are refused, until you lift the ban.</p>
      <label>
        Reason, which the player sees (optional)
        <input name="reason" maxlength=${LONGEST_REASON} dir="auto" autocomplete="off" />
      </label>`,
    verb: 'Ban',
    act: (fields) =>
      api
        .ban({ ...playerIn(fields), reason: typed(fields, 'reason') || undefined })
        .pipe(map((ban) => html`Banned: ${renderBanned(ban)}`)),
  };
}

export function banRowQuestion(api: AdminApi, entry: RankedEntry, player: BanRequest): Question {
  const scope =
    entry.identity === null
      ? 'Anyone who plays under this name'
      : html`Account ${verbatim(entry.identity)}, under any name`;
  const subject = html`<div class="subject">
    <p><b>${renderName(entry.name)}</b></p>
    <p class="hint">${scope}</p>
  </div>`;
  return banQuestion(api, 'Ban this player?', subject, () => player);
}

export function banNameQuestion(api: AdminApi): Question {
  const field = html`<label>
    Player's name
    <input name="name" required pattern=".*\\S.*" dir="auto" autocomplete="off" spellcheck="false" />
  </label>`;
  return banQuestion(api, 'Ban a name', field, (fields) => ({ name: typed(fields, 'name') }));
}

export const liftQuestion = (api: AdminApi, ban: Ban): Question => ({
  heading: 'Lift this ban?',
  body: html`<div class="subject">
      <p><b>${renderBanned(ban)}</b></p>
      ${ban.reason ? html`<p class="hint">${verbatim(ban.reason)}</p>` : nothing}
    </div>
    <p>Their scores come back, and they can send new ones.</p>`,
  verb: 'Lift ban',
  isHarmless: true,
  act: () => api.unban(ban.id).pipe(map(() => html`Ban lifted: ${renderBanned(ban)}`)),
});

import { css, html, type CSSResultGroup } from 'lit';
import type { Observable } from 'rxjs';
import type { GameSource } from '../../game/source.js';
import { select } from '../../game/view.js';
import type { Replay } from '../../replay/format.js';
import type { Settings } from '../../settings/settings.js';
import { define } from '../base/define.js';
import { buttonStyles } from '../styles/buttons.js';
import { dialogStyles } from '../styles/dialog.js';
import { themeStyles } from '../styles/theme.js';
import { Dialog } from '../ui/dialog.js';
import type { Opener } from '../ui/dialogs.js';
import { PANEL_PARTS } from '../ui/parts.js';
import '../tetris-replay/register.js';

const styles = css`
  tetris-replay {
    flex: 0 1 600px;
  }
`;

class ReplayDialog extends Dialog<Settings> {
  static override styles: CSSResultGroup = [themeStyles, buttonStyles, dialogStyles, styles];

  replay?: Promise<Replay | undefined>;
  player = '';

  protected heading(): string {
    return this.words.text(this.player ? 'replayOf' : 'replay', { name: this.player });
  }

  protected model({ view$ }: GameSource): Observable<Settings> {
    return view$.pipe(select(({ settings }) => settings));
  }

  protected renderBody({ patterns, strings }: Settings): unknown {
    // A viewer's errors are shown here, and are not the game's.
    const keepError = (event: Event) => event.stopPropagation();
    return html`<tetris-replay
      exportparts=${PANEL_PARTS}
      .replay=${this.replay}
      theme="page"
      .patterns=${patterns}
      .strings=${strings}
      @tetris-error=${keepError}
    ></tetris-replay>`;
  }
}

export function openReplay(opener: Opener, replay: Promise<Replay | undefined>, player: string): void {
  define('tetris-replay-dialog', ReplayDialog);
  Object.assign(document.createElement('tetris-replay-dialog') as ReplayDialog, { replay, player }).open(
    opener,
  );
}

import { css, html, type CSSResultGroup } from 'lit';
import { ref } from 'lit/directives/ref.js';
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
import type { TetrisReplay } from '../tetris-replay/replay.js';

const styles = css`
  tetris-replay {
    flex: 0 1 600px;
  }
  /* On a phone on its side, "Play from here" needs room for touch buttons beside the well. */
  @media (max-height: 399px) {
    dialog {
      width: min(720px, 100vw - 16px);
    }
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

  protected renderBody({ patterns, strings, hide, keys, remember }: Settings): unknown {
    // A viewer's errors are shown here, and are not the game's.
    const keepError = (event: Event) => event.stopPropagation();
    // What the page has set for its game holds for Download and "Play from here" too.
    const passOn = (viewer?: Element) =>
      (viewer as TetrisReplay | undefined)?.service.configure({ hide, keys, remember });
    return html`<tetris-replay
      ${ref(passOn)}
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

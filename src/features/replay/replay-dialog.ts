import { css, html, type CSSResultGroup } from 'lit';
import { define } from '../../elements/shared/define.js';
import { PANEL_PARTS } from '../../elements/shared/parts.js';
import { buttonStyles, themeStyles } from '../../elements/shared/theme-styles.js';
import '../../elements/tetris-replay/register.js';
import type { Replay } from '../../engine/index.js';
import type { GameService } from '../../game/game-service.js';
import { withExtras } from '../../i18n/with-extras.js';
import { Dialog } from '../dialog/dialog.js';
import { dialogStyles } from '../dialog/styles.js';

const styles = css`
  tetris-replay {
    flex: 0 1 600px;
  }
`;

class ReplayDialog extends Dialog {
  static override styles: CSSResultGroup = [themeStyles, buttonStyles, dialogStyles, styles];

  replay?: Promise<Replay | undefined>;

  protected heading(): string {
    return withExtras(this.words)('replay');
  }

  protected renderBody(): unknown {
    const { theme, patterns, strings } = this.settings;
    // A viewer's errors are shown here, and are not the game's.
    const keepError = (event: Event) => event.stopPropagation();
    return html`<tetris-replay
      exportparts=${PANEL_PARTS}
      .replay=${this.replay}
      .theme=${theme}
      .patterns=${patterns}
      .strings=${strings}
      @tetris-error=${keepError}
    ></tetris-replay>`;
  }
}

export function openReplay(
  opener: HTMLElement,
  service: GameService,
  replay: Promise<Replay | undefined>,
): void {
  define('tetris-replay-dialog', ReplayDialog);
  const dialog = document.createElement('tetris-replay-dialog') as ReplayDialog;
  dialog.replay = replay;
  dialog.open(opener, service);
}

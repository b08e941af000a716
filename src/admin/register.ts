/** The script of the server's admin page. */
import { TetrisAdmin } from './admin.js';
import { BansSection } from './bans.js';
import { ConfirmDialog } from './confirm-dialog.js';
import { documentStyles } from './page-styles.js';
import { ReplayDialog } from './replay-dialog.js';
import { ScoresSection } from './scores.js';

// The page's content security policy allows no other kind of style sheet.
if (documentStyles.styleSheet) document.adoptedStyleSheets = [documentStyles.styleSheet];

customElements.define('tetris-admin-confirm', ConfirmDialog);
customElements.define('tetris-admin-replay', ReplayDialog);
customElements.define('tetris-admin-scores', ScoresSection);
customElements.define('tetris-admin-bans', BansSection);
customElements.define('tetris-admin', TetrisAdmin);

import { wellStyles } from '../../well/styles.js';
import { tileStyles } from '../../well/tiles.js';
import { buttonStyles } from '../styles/buttons.js';
import { cardStyles } from '../styles/card.js';
import { sideStyles } from '../ui/side/styles.js';
import { roomCardStyles } from './cards/styles.js';
import { frameStyles } from './play/frame-styles.js';
import { layoutStyles } from './play/layout-styles.js';
import { smallWellStyles } from './play/small-well-styles.js';

const playStyles = [tileStyles, wellStyles, sideStyles, layoutStyles, frameStyles, smallWellStyles];

export const styles = [buttonStyles, cardStyles, ...playStyles, ...roomCardStyles];

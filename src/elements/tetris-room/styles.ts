import { buttonStyles } from '../styles/buttons.js';
import { cardStyles } from '../styles/card.js';
import { roomCardStyles } from './cards/styles.js';

export const styles = [buttonStyles, cardStyles, ...roomCardStyles];

import { buttonStyles } from '../styles/buttons.js';
import { cardStyles } from '../styles/card.js';

export const styles = [buttonStyles, cardStyles];

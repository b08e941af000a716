import { renderToString } from 'react-dom/server';
import { Game } from './game.jsx';

export const render = () => renderToString(<Game />);

import { hydrateRoot } from 'react-dom/client';
import { Game } from './game.jsx';

hydrateRoot(document.getElementById('app'), <Game />);

// react-tetris as its README uses it: the board, the held piece, the queue and the figures.
import { createElement as element } from 'react';
import { createRoot } from 'react-dom/client';
import Tetris from 'react-tetris';

const layout = ({ HeldPiece, Gameboard, PieceQueue, points, linesCleared, state, controller }) => {
  window.peer = { state, controller };
  return element(
    'div',
    { className: 'game' },
    element('div', null, element(HeldPiece), element('p', null, `Points ${points}, lines ${linesCleared}`)),
    element(Gameboard),
    element(PieceQueue),
  );
};

createRoot(document.querySelector('#root')).render(element(Tetris.default ?? Tetris, null, layout));

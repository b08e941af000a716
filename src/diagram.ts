export { TetrisDiagram } from './elements/tetris-diagram/register.js';

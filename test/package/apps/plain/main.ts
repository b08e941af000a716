import 'tetris-elements';

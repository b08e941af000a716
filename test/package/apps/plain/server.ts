import { createGame, step } from 'tetris-elements/engine';
import { createScoreboard } from 'tetris-elements/server';

const { pieces } = step(createGame({ rules: 'modern' }), 'hardDrop');
const scoreboard = await createScoreboard({ data: 'scores', log() {} });
const response = await scoreboard.fetch(new Request('http://localhost/scores?category=arcade'));
console.log(`${pieces} piece, ${response.status} ${await response.text()}`);
await scoreboard.close();

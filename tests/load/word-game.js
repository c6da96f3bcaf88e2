// 20 rooms of five play the word game, without a pause.

import { WordGame } from '../harness/index.js';
import { measure } from './measure.js';

const WORDS = ['유재석', 'Einstein', '김치찌개', 'Pikachu', '세종대왕'];

/** @type {import('./measure.js').Play} */
async function play(players, progress) {
  for (;;) {
    const game = await WordGame.start(players);
    for (const word of WORDS) {
      await game.agree(await game.discussion(), word);
      progress();
    }
    for (let left = players.length; left > 0; left--) {
      const turn = await game.turn();
      await game.shout(turn);
      await game.majority(turn.others, 'yes');
      progress();
    }
    await Promise.all(players.map((player) => player.chat.next(/Thanks for playing|한 판 더/)));
  }
}

await measure('load', { rooms: 20, seats: WORDS.length, play });
// The rooms are still waiting for moves that will never come.
process.exit();

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { players, settle } from './stage.js';

test('a wrong guess ends the turn, a right one ends the search, and the ranking counts both', async () => {
  const game = await WordGame.start(players.slice(0, 2));
  const words = await game.chooseWords(['고구마', '다람쥐']);

  const first = await game.turn();
  const [hasty, careful] = [first.target, first.others[0]];
  hasty.say('/정답');
  await game.ballot([careful]);
  await settle();
  assert.deepEqual(
    [hasty, careful].map(({ title, subtitle }) => [title.text, title.spans[0].color, subtitle.text]),
    ['???', words[hasty.name]].map((title) => [
      title,
      'yellow',
      `${hasty.name} is shouting the answer! Everyone, listen!`,
    ]),
  );
  await careful.vote('no');
  await hasty.chat.next(`Not right, ${hasty.name}`);

  for (const guesser of [careful, hasty]) {
    const turn = await game.turn();
    assert.equal(turn.target.name, guesser.name);
    await game.shout(turn);
    await game.majority(turn.others, 'yes');
    await guesser.chat.next(`${guesser.name} got it: “${words[guesser.name]}”`);
  }

  for (const player of game.players) {
    await player.chat.next(`1. ${careful.name}: ${words[careful.name]} (1 turn, 0 wrong)`);
    await player.chat.next(`2. ${hasty.name}: ${words[hasty.name]} (2 turns, 1 wrong)`);
  }
  await settle();
  assert.deepEqual([hasty.bar, careful.bar], [undefined, undefined]);
});

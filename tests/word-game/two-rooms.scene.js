import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { accounts, discord, players, settle } from './stage.js';

test('two rooms play at once, and neither hears the other', async () => {
  const east = await WordGame.start(players.slice(0, 2));
  const west = await WordGame.start(players.slice(2));
  const talks = await Promise.all([east.discussion(), west.discussion()]);
  const deaf = players.filter(({ name }) => discord.isDeaf(accounts[name])).map(({ name }) => name);
  assert.deepEqual(deaf, [talks[0].target.name, talks[1].target.name]);

  await Promise.all([east.agree(talks[0], '동해바다'), west.agree(talks[1], '서해갯벌')]);
  await Promise.all([east.chooseWords(['설악산']), west.chooseWords(['강화도'])]);
  const [, westTurn] = await Promise.all([east.turn(), west.turn()]);

  await east.players[0].ask('/ysc stop', 'Stop the game?');
  await east.players[1].ask('/yes', 'The game was stopped');
  await west.pass(westTurn.target);

  await settle();
  const told = (game, words) => game.players.flatMap((player) => words.flatMap((word) => player.packetsWith(word)));
  assert.deepEqual(told(west, ['동해바다', '설악산']), []);
  assert.deepEqual(told(east, ['서해갯벌', '강화도']), []);
  assert.equal(west.players[0].chat.peek('The game was stopped'), undefined);
});

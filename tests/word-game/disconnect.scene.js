import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { accounts, discord, players, server } from './stage.js';

test('a target who disconnects is undeafened, keeps their place, and goes last', async () => {
  const game = await WordGame.start(players.slice(0, 3));
  const { target: dropped, others } = await game.discussion();
  await game.propose(others, '무지개');

  await dropped.quit();
  await others[0].chat.next(`${dropped.name} disconnected. Their place is kept`);
  await discord.untilDeaf(accounts[dropped.name], false);
  const meanwhile = await game.discussion();

  const back = await server.join(dropped.name);
  game.players[game.players.indexOf(dropped)] = players[players.indexOf(dropped)] = back;
  await back.chat.next('You still have your place');
  await meanwhile.others[0].chat.next(`${back.name} is back`);
  await back.bars.next(`Choosing a word for ${meanwhile.target.name}`);

  await game.agree({ target: meanwhile.target, others: [back, ...meanwhile.others] }, '소나기');
  const words = await game.chooseWords(['눈사람', '보름달']);
  assert.equal(words[back.name], '보름달');
});

test('a player who stays away has left, and a room of one ends', async () => {
  await server.configure({ 'room.away-seconds': 1 });
  const game = await WordGame.start(players.slice(0, 2));
  const { target, others } = await game.discussion();

  await others[0].quit();

  await target.chat.next('Too few players are left');
  await discord.untilDeaf(accounts[target.name], false);
});

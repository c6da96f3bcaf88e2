import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { players, settle } from './stage.js';

test('a spectator sees no word, and on joining has one chosen after the turn', async () => {
  const late = players[2];
  const game = await WordGame.start(players.slice(0, 2));
  await late.ask('/ysc watch', 'You are watching');
  const words = await game.chooseWords(['등대지기', '도롱뇽']);
  const { target } = await game.turn();
  await late.bars.next(`${target.name} is asking`);

  await late.ask('/ysc join', 'You have joined');
  await settle();
  for (const word of Object.values(words)) assert.deepEqual(late.packetsWith(word), []);

  game.players.push(late);
  await target.ask('/pass', 'You passed.');
  const discussion = await game.discussion();
  assert.equal(discussion.target.name, late.name);
  discussion.others[0].say('/제안 청개구리');
  await game.ballot(discussion.others);
  await game.majority(discussion.others, 'yes');

  const next = await game.turn();
  await late.titles.next(words[next.target.name]);
  assert.deepEqual(late.packetsWith('청개구리'), []);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { accounts, discord, players, settle } from './stage.js';

test('the quick mode deals everyone a word at once, and deafens nobody', async () => {
  const game = await WordGame.start(players.slice(0, 3), '스피드 역사');
  const { target, others } = await game.turn();

  const { text } = await others[0].ask('/ysc words', new RegExp(`The words: .*${others[0].name}: \\?\\?\\?`));
  const word = text.split(`${target.name}: `)[1].split(' · ')[0];
  await others[1].titles.next(word);

  await settle();
  assert.equal(target.title.text, '???');
  assert.deepEqual(target.packetsWith(word), []);
  assert.ok(players.every(({ name }) => !discord.isDeaf(accounts[name])));
});

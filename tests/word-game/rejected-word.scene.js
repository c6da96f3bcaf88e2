import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { accounts, discord, players } from './stage.js';

test('a rejected word sends the room back to talking, with the target deaf until one passes', async () => {
  const game = await WordGame.start(players);
  const discussion = await game.discussion();
  const { target, others } = discussion;
  const deaf = () => players.filter(({ name }) => discord.isDeaf(accounts[name])).map(({ name }) => name);
  assert.deepEqual(deaf(), [target.name]);

  await game.propose(others, '민트초코');
  await game.majority(others, 'no');
  for (const voter of others) await voter.chat.next('“민트초코” was turned down');
  assert.deepEqual(deaf(), [target.name]);

  await game.agree(discussion, '붕어빵');
  await others[2].chat.next(`The word for ${target.name} is “붕어빵”`);
  await discord.untilDeaf(accounts[target.name], false);
});

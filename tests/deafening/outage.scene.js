import assert from 'node:assert/strict';
import { test } from 'node:test';

import { discord, discussion } from './stage.js';

test('while Discord hangs, ticks go on and the game is played with headsets', async () => {
  discord.inject({ on: 'any', kind: 'hang' });
  const before = discord.requests().length;

  const { game, target, other } = await discussion();
  await target.chat.next('Discord has not confirmed the deafen.');
  // A nod is read from two dozen ticks in a row.
  await game.agree({ target, others: [other] }, '가로등');

  const since = discord.requests().slice(before);
  assert.ok(since.length > 0 && since.every(({ status }) => status === undefined), 'Discord answered nothing');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { players, server } from './stage.js';

test('a shake stops the countdown, which starts afresh when the shaker nods', async () => {
  await server.configure({ 'ballot.countdown-seconds': 600 });
  const game = await WordGame.start(players);
  const { others } = await game.discussion();
  const doubter = others[2];
  await game.propose(others, '떡볶이');

  await game.majority(others, 'yes');
  await doubter.bars.next(/✔ 2 {2}✘ 0 .*passing · 600 s/);
  await doubter.bars.next(/passing · 599 s/);

  await doubter.vote('no');
  const stopped = await doubter.bars.next(/✔ 2 {2}✘ 1 .*You said no/);
  assert.doesNotMatch(stopped.text, /passing/);
  await doubter.sounds.next('note_block.bass');

  await doubter.vote('yes');
  const again = await doubter.bars.next(/✔ 3 {2}✘ 0 /);
  assert.match(again.text, /passing · 600 s/);
});

test('a majority cannot pass a word while one player shakes', async () => {
  await server.configure({ 'ballot.countdown-seconds': 1 });
  const game = await WordGame.start(players);
  const { target, others } = await game.discussion();
  const doubter = others[2];
  await game.propose(others, '순대');

  await doubter.vote('no');
  await game.majority(others, 'yes');
  await doubter.ticks(30);
  assert.equal(target.chat.peek('Your word is chosen'), undefined);

  await doubter.vote('yes');
  await target.chat.next('Your word is chosen');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { players, server } from './stage.js';

test('a ballot that nobody answers ends undecided, and its buttons go stale', async () => {
  await server.configure({ 'ballot.limit-seconds': 1 });
  const game = await WordGame.start(players);
  const discussion = await game.discussion();
  const { target, others } = discussion;

  await game.propose(others, '해바라기');
  const question = others[1].chat.all.findLast(({ text }) => text.includes('Go with “해바라기”?'));
  for (const voter of others) await voter.chat.next('No decision on “해바라기”');
  assert.equal(target.chat.peek('Your word is chosen'), undefined);

  await server.configure({});
  // Having sat out a ballot they count as away, until they do anything.
  for (const voter of others) await voter.ask('/ysc words', 'The words:');
  await game.propose(others, '민들레');
  await others[1].click('Yes', question);
  await others[1].chat.next("That button's moment has passed");

  await others[1].click('Yes');
  others[2].say('/찬성');
  await others[0].chat.next(`The word for ${target.name} is “민들레”`);
});

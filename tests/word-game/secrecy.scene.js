import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { bystander, players, server, settle } from './stage.js';

test('no packet gives a word to its owner or a bystander, and none reaches the console', async () => {
  const words = ['세종대왕', 'Cleopatra', '아이언맨'];
  const game = await WordGame.start(players.slice(0, 3));
  const owners = [];

  // The friends are careless: they say each word in chat, in every phase and in every spelling.
  for (const word of words) {
    const discussion = await game.discussion();
    const [talker, listener] = discussion.others;
    talker.say(`how about ${word}?`);
    await listener.chat.next(`how about ${word}?`);
    await game.agree(discussion, word);
    owners.push({ owner: discussion.target, friends: discussion.others, word });
  }
  const turn = await game.turn();
  for (const { owner, friends, word } of owners) {
    friends[0].say(`${owner.name} is ${word}, ${word.normalize('NFD')}!`);
    await owner.chat.next(`${owner.name} is ■■■, ■■■!`);
    await friends[1].chat.next(`${owner.name} is ${word}`);
    await friends[0].ask(`[제안] ${word}`, 'Nobody was shown that line');
    await friends[0].ask(`/ysc ${word}`, 'is not one of');
  }
  await game.shout(turn);
  await game.majority(turn.others, 'no');
  const next = await game.turn();
  await game.shout(next);

  await settle();
  for (const { owner, friends, word } of owners) {
    assert.deepEqual(owner.packetsWith(word), [], `${owner.name} was sent their own word`);
    assert.deepEqual(bystander.packetsWith(word), [], 'a bystander was sent a word');
    // The same search does find a word where it was sent.
    assert.ok(friends[1].packetsWith(word).includes('system_chat'));
  }

  await game.majority(next.others, 'yes');
  const { word: found } = owners.find(({ owner }) => owner === next.target);
  await next.target.chat.next(found);

  // Ordinary chat does reach both, and comes after all of the above.
  next.others[0].say('nothing secret here');
  await bystander.chat.next('nothing secret here');
  await server.log.next('nothing secret here');
  const logged = server.log.texts().join('\n').normalize('NFC');
  assert.deepEqual(
    words.filter((word) => logged.includes(word)),
    [],
  );
});

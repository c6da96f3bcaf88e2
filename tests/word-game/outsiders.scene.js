import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { bystander, players, server, settle } from './stage.js';

test("an outsider's line skips the player whom it would help, and nobody else", async () => {
  const words = ['오리너구리', 'Pythagoras', '신사임당'];
  const game = await WordGame.start(players.slice(0, 3));
  const owners = [];

  for (const word of words) {
    const discussion = await game.discussion();
    bystander.say(`give them ${word}`);
    for (const feed of [bystander.chat, players[3].chat, discussion.others[0].chat, server.log]) {
      await feed.next(`<Sunny> give them ${word}`);
    }
    await game.agree(discussion, word);
    owners.push({ owner: discussion.target, friend: discussion.others[0], word });
  }
  await game.turn();
  for (const { owner, friend, word } of owners) {
    bystander.say(`psst, ${word}`);
    for (const { chat } of [bystander, friend]) await chat.next(`<Sunny> psst, ${word}`);
    bystander.say(`good luck, ${owner.name}`);
    await owner.chat.next(`<Sunny> good luck, ${owner.name}`);
  }

  await settle();
  for (const { owner, word } of owners) assert.deepEqual(owner.packetsWith(word), []);
});

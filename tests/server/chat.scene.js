import assert from 'node:assert/strict';
import { test } from 'node:test';

import { alex, mina, server } from './stage.js';

test('ordinary chat reaches everyone and the console, Korean included', async () => {
  mina.say('안녕하세요 100%s');

  for (const feed of [alex.chat, mina.chat, server.log]) await feed.next('<Mina> 안녕하세요 100%s');
});

test('colour codes and control characters are dropped from it', async () => {
  mina.say('§4red\u001b[2J\rforged');

  assert.equal((await alex.chat.next('forged')).text, '<Mina> 4red[2Jforged');
  await server.log.next('<Mina> 4red[2Jforged');
});

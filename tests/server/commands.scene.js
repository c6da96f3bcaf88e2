import assert from 'node:assert/strict';
import { test } from 'node:test';

import { alex, mina, scores, server } from './stage.js';

test('Korean commands take Korean arguments, and each player reads their own language', async () => {
  await mina.ask('/양세찬게임', '방을 열고');
  await alex.chat.next('Mina is gathering players');

  await alex.ask('/양세찬게임 참여', 'You joined');
  await mina.ask('/양세찬게임 중단', '중단되었어요');
});

test('a completion replaces the last word, or follows a space', async () => {
  assert.deepEqual(await mina.complete('/양세찬게임 참'), ['/양세찬게임 참여']);
  assert.deepEqual(await alex.complete('/scoreboard players re'), [
    '/scoreboard players remove',
    '/scoreboard players reset',
  ]);
  assert.ok((await alex.complete('/ysc ')).includes('/ysc join'));
});

test("an operator's commands are unknown to others", async () => {
  await mina.ask('/stop', 'Unknown or incomplete command');
  await mina.ask('/scoreboard objectives add mine dummy', 'Unknown or incomplete command');
  await mina.ask('/madang reload', 'madang.admin');

  assert.deepEqual(await mina.complete('/scoreboard o'), []);
  assert.deepEqual(mina.packetsWith('scoreboard').includes('declare_commands'), false);
  assert.deepEqual(alex.packetsWith('scoreboard').includes('declare_commands'), true);
  await alex.ask('/madang reload', 'are reloaded');
});

test('the console takes commands, with or without a slash', async () => {
  await server.ask('madang help', "Madang's commands");
  await server.ask('/양세찬게임', 'Only a player can do that');
  await server.ask('scoreboard objectives list', 'No objectives');
  await server.ask('fly', 'No such command');
});

test('the server names its channels, and a payload on one reaches Madang', async () => {
  assert.deepEqual(mina.packetsWith('mq_video_mod:hello'), ['custom_payload']);
  await scores.create('mq_video_mod');

  mina.payload('mq_video_mod:hello', [1]);

  await scores.until('Mina', 'mq_video_mod', 1);
  await scores.remove('mq_video_mod');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { deafened, discord, server } from './stage.js';

test('an admin undeafens a player, and the room is told', async () => {
  const { target, other, account } = await deafened();

  await server.ask(`madang undeafen ${target.name}`, `${target.name} can hear again.`);

  assert.equal(discord.isDeaf(account), false);
  await other.chat.next('The deafen was lifted');
  await server.ask('madang undeafen all', 'Madang has nobody deafened.');
});

test('someone who left voice while deaf is told how to hear again, and does', async () => {
  const { target, account } = await deafened();
  assert.match((await discord.slash(account, 'undeafen')).content, /still talking about you/);
  assert.equal(discord.isDeaf(account), true);

  discord.leaveVoice(account);
  await target.ask('/ysc leave', /left/);
  const operator = await server.join('Operator');
  await operator.ask('/madang undeafen all', `${target.name} will hear again on joining a voice channel`);
  await operator.quit();
  assert.match((await discord.slash(account, 'undeafen')).content, /^Join a voice channel/);

  // Not even the gateway mentions their return, so only the command can release them.
  discord.setGateway({ drops: ['VOICE_STATE_UPDATE'] });
  discord.joinVoice(account);
  const { content } = await discord.slash(account, 'undeafen');
  discord.setGateway({ drops: [] });
  assert.deepEqual([content, discord.isDeaf(account)], ['You can hear again.', false]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { link } from '../harness/index.js';
import { accounts, deafened, discord, discussion } from './stage.js';

test('the room is told that the target is not in voice, and again as they join and move', async () => {
  discord.deny('Lounge', ['deafen']);
  for (const each of Object.values(accounts)) discord.leaveVoice(each);
  const { target, other, account } = await discussion();
  await target.chat.next(`You are not in a voice channel. ${target.name}, please take your headset off!`);

  discord.joinVoice(account, 'Lounge');
  await other.chat.next('The bot may not deafen anyone in that voice channel.');
  assert.equal(discord.isDeaf(account), false);

  discord.joinVoice(account, 'General');
  await other.chat.next(`${target.name} is deafened on Discord now.`);
  assert.equal(discord.isDeaf(account), true);

  discord.joinVoice(account, 'Lounge');
  await other.chat.next(`${target.name} changed voice channel, and still cannot hear.`);
  discord.joinVoice(account, 'General');

  discord.leaveVoice(account);
  await other.chat.next(`${target.name} is not in a voice channel.`);
});

test('the room is told when the target is undeafened by hand', async () => {
  const { target, other, account } = await deafened();

  discord.moderate(account, false);

  await other.chat.next(`The deafen was lifted, so ${target.name} can hear you.`);
  assert.equal(discord.isDeaf(account), false);
});

test('a target who unlinks in mid-discussion hears again', async () => {
  const { target, other, account } = await deafened();

  assert.match((await discord.slash(account, 'unlink')).content, /is unlinked/);

  await other.chat.next(`${target.name} has not linked a Discord account.`);
  await discord.untilDeaf(account, false);
  accounts[target.name] = await link(target, discord);
});

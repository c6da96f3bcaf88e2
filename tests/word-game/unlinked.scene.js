import assert from 'node:assert/strict';
import { test } from 'node:test';

import { codeIn, Refused, until } from '../harness/index.js';
import { bystander, discord, players, server } from './stage.js';

test('an unlinked player cannot join a room, and is shown how to link', async () => {
  await players[0].ask('/ysc', 'You opened a room');

  await bystander.click('Join', await bystander.chat.next('is gathering players'));
  await bystander.click('Link now', await bystander.chat.next('link your account first'));

  await bystander.chat.next(/On Discord, type \/madang link \w/);
  assert.equal(players[0].chat.peek('Sunny joined.'), undefined);
});

test('where the server needs a link, the refusal holds a code that lets the player in', async () => {
  await server.configure({ 'discord.require-link': 'server' });

  const refusal = await server.join('Newcomer').catch((error) => error);
  assert.ok(refusal instanceof Refused);
  await (await server.join('Operator')).quit();

  await discord.slash(discord.addMember('newcomer'), 'link', codeIn(refusal.reason));
  const newcomer = await until('the link to count', () => server.join('Newcomer').catch(() => null));
  await newcomer.quit();
});

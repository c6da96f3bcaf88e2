import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from '../harness/index.js';
import { deafened, discord, server, startAgain } from './stage.js';

test('a server that is killed in mid-discussion releases the target when it is back, with nobody online', async () => {
  const { account } = await deafened();

  await server.kill('SIGKILL');
  assert.equal(discord.isDeaf(account), true);

  await startAgain();
  await discord.untilDeaf(account, false);
  assert.equal(discord.history.at(-1).by, 'bot');
});

test('a server that is stopped in mid-discussion releases the target first', async () => {
  // A stop does not wait for Discord's limit on edits, which the scenes before may have used up.
  const isRecentEdit = ({ route, at }) => route.endsWith('deafen') && Date.now() - at < 10_000;
  await until('the limit to reset', () => !discord.requests().some(isRecentEdit));
  const { target, other, account } = await deafened();

  await server.close();
  await until('the players to be disconnected', () => !target.online && !other.online);

  await discord.untilDeaf(account, false);
});

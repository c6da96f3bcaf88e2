// What the word game's scenes share: one server, one Discord, four linked players and a bystander.

import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';

import { LoopbackDiscord } from '../discord/index.js';
import { link, Server } from '../harness/index.js';

/** No timer runs out, so no scene races one. A scene about a timer sets it with `server.configure`. */
const config = {
  'room.recruiting-seconds': 0,
  'room.away-seconds': 0,
  'ballot.countdown-seconds': 0,
  'ballot.limit-seconds': 0,
  'ysc.deafen-wait-seconds': 0,
  'ysc.talk-seconds': 0,
  'ysc.turn-seconds': 0,
};

export const discord = await LoopbackDiscord.start({ bucket: { limit: 100, seconds: 1 } });
export const server = await Server.start({ discord, config });
/** @type {import('../harness/index.js').Player[]} */
export const players = [];
/** @type {Record<string, string>} Their Discord accounts, by name. */
export const accounts = {};
for (const name of ['Alex', 'Bomi', 'Chan', 'Dana']) {
  players.push(await server.join(name));
  accounts[name] = await link(players[players.length - 1], discord);
}
export const bystander = await server.join('Sunny');

/** Waits until all that the server has sent so far has reached everyone. */
export async function settle() {
  await Promise.all([...players, bystander].filter((player) => player.online).map((player) => player.ticks(2)));
}

afterEach(async () => {
  for (const [seat, player] of players.entries()) {
    if (!player.online) players[seat] = await server.join(player.name);
    players[seat].say('/ysc leave');
  }
  await server.configure({});
  await settle();
  for (const player of [...players, bystander]) player.skip();
  // However a scene ends, everyone hears again.
  for (const account of Object.values(accounts)) await discord.untilDeaf(account, false);
});

after(async () => {
  await server.close();
  await discord.close();
  assert.deepEqual(server.log.texts(/ERROR|Exception/), []);
});

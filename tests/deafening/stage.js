// What the scenes about deafening share: one Discord, a server with two linked players, and a discussion under way.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach } from 'node:test';

import { LoopbackDiscord } from '../discord/index.js';
import { link, Server, WordGame } from '../harness/index.js';

/** No timer runs out, so a discussion lasts until the scene ends it. */
const config = {
  'room.recruiting-seconds': 0,
  'ballot.countdown-seconds': 0,
  'ysc.deafen-wait-seconds': 0,
  'ysc.talk-seconds': 0,
};
const NAMES = ['Alex', 'Bomi'];
const dir = await mkdtemp(join(tmpdir(), 'madang-deafening-'));

export const discord = await LoopbackDiscord.start();
export let server = await Server.start({ discord, config, dir });
/** @type {import('../harness/index.js').Player[]} */
export let players = [];
/** @type {Record<string, string>} Their Discord accounts, by name. */
export const accounts = {};

/** Starts the server again on the same data folder. Nobody joins. */
export async function startAgain() {
  players = [];
  server = await Server.start({ discord, config, dir });
}

/** Starts a game, and waits until the others may talk about the first target. */
export async function discussion() {
  if (players.length === 0) for (const name of NAMES) players.push(await server.join(name));
  const game = await WordGame.start(players);
  const { target, others } = await game.discussion();
  return { game, target, other: others[0], account: accounts[target.name] };
}

/** Starts a game, and waits until its first target is deaf and the room knows it. */
export async function deafened() {
  const scene = await discussion();
  await discord.untilDeaf(scene.account);
  // A slow machine can make the bot report a delay first.
  if (
    scene.other.chat
      .texts(/like this: \[suggest]/)
      .at(-1)
      ?.includes('headset')
  ) {
    await scene.other.chat.next('is deafened on Discord now');
  }
  return scene;
}

for (const name of NAMES) {
  const player = await server.join(name);
  players.push(player);
  accounts[name] = await link(player, discord);
}

afterEach(async () => {
  discord.heal();
  discord.deny('Lounge', []);
  players = players.filter((player) => player.online);
  for (const player of players) player.say('/ysc leave');
  for (const player of players) await player.ticks(2);
  for (const account of Object.values(accounts)) {
    discord.joinVoice(account);
    await discord.untilDeaf(account, false);
  }
  for (const player of players) player.skip();
});

after(async () => {
  await server.close();
  await discord.close();
  await rm(dir, { recursive: true, force: true });
});

// The load run of `cargo xtask bench`: 100 protocol clients play the word game in 20 rooms, without a pause.
// It prints Madang's share of the tick as `name=value` lines.

import { mkdtemp, rm } from 'node:fs/promises';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server, WordGame } from '../harness/index.js';
import { recorderFlag, shares } from './shares.js';

/** @import { Player } from '../harness/index.js' */

const ROOMS = 20;
const WORDS = ['유재석', 'Einstein', '김치찌개', 'Pikachu', '세종대왕'];
const WARM_UP_MS = 60_000;
const MEASURED_MS = 60_000;

let ballots = 0;

/**
 * Each room stands in a chunk of its own: one Node process could not follow 100 players who all see each other.
 * @param {Server} server
 * @param {number} room
 */
async function gather(server, room) {
  const [x, z] = [(room % 5) - 2, Math.floor(room / 5) - 2].map((chunk) => 16 * chunk + 8);
  const seats = WORDS.map((_, seat) => server.join(`Room${room}_${seat}`, { locale: seat % 2 ? 'en_us' : 'ko_kr' }));
  const players = await Promise.all(seats);
  for (const { bot } of players) {
    bot._client.write('position', { x, y: bot.entity.position.y, z, flags: { onGround: true } });
  }
  return players;
}

/**
 * @param {Player[]} players
 * @returns {Promise<never>}
 */
async function playForever(players) {
  for (;;) {
    const game = await WordGame.start(players);
    for (const word of WORDS) {
      await game.agree(await game.discussion(), word);
      ballots++;
    }
    for (let left = players.length; left > 0; left--) {
      const turn = await game.turn();
      await game.shout(turn);
      await game.majority(turn.others, 'yes');
      ballots++;
    }
    await Promise.all(players.map((player) => player.chat.next(/Thanks for playing|한 판 더/)));
  }
}

/** @param {Server} server */
async function load(server) {
  const rooms = [];
  for (let room = 0; room < ROOMS; room++) rooms.push(await gather(server, room));
  // Real clients have machines of their own, and never take a core from the server in the middle of a tick.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  console.error(`${rooms.flat().length} clients are playing for ${(WARM_UP_MS + MEASURED_MS) / 1000} s.`);
  // Rooms that all began on one tick would stay in step, as no real ones do.
  const stumble = Promise.all(rooms.map((players, room) => sleep(room * 730).then(() => playForever(players))));
  await Promise.race([stumble, sleep(WARM_UP_MS)]);
  ballots = 0;
  const from = Date.now();
  await Promise.race([stumble, sleep(MEASURED_MS)]);
  if (ballots < ROOMS) throw new Error(`only ${ballots} ballots passed, so the server was not under load`);
  return { from, to: Date.now() };
}

const folder = await mkdtemp(join(tmpdir(), 'madang-load-'));
const recording = join(folder, 'ticks.jfr');
// These outrank the harness's flags, and give back the compiler and the collector that a real server has.
const realServer = '-XX:TieredStopAtLevel=4 -XX:-UseSerialGC -XX:+UseG1GC -Xms1g -Xmx1g';
// While it takes in a world for each client, this process may be slow to answer keep-alives.
const minestom = '-Dminestom.entity-view-distance=0 -Dminestom.keep-alive-kick=300000';
process.env._JAVA_OPTIONS = `${realServer} ${minestom} '${recorderFlag(recording)}'`;
const server = await Server.start();
delete process.env._JAVA_OPTIONS;
try {
  const { from, to } = await load(server).finally(() => server.close());
  const ticks = shares(recording, from, to);
  console.error(`${ticks.length} ticks were measured, in which ${ballots} ballots passed.`);
  for (const [name, rank] of Object.entries({ p50: 0.5, p99: 0.99, max: 1 })) {
    console.log(`load.${name}=${ticks[Math.ceil(rank * ticks.length) - 1]}`);
  }
} finally {
  await rm(folder, { recursive: true, force: true });
}
// The rooms are still waiting for moves that will never come.
process.exit();

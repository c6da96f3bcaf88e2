// A load run of `cargo xtask bench`: 100 protocol clients keep a server busy, and Madang's share of the tick is printed
// as `name=value` lines.

import { mkdtemp, rm } from 'node:fs/promises';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { Server } from '../harness/index.js';
import { recorderFlag, shares } from './shares.js';

/**
 * @import { Player } from '../harness/index.js'
 * @typedef {(players: Player[], progress: () => void) => Promise<never>} Play One room's game, over and over.
 * @typedef {{ rooms: number, seats: number, play: Play }} Load
 */

const WARM_UP_MS = 60_000;
const MEASURED_MS = 60_000;
/** Rooms that all began on one tick would stay in step, as no real ones do. */
const STAGGER_MS = 14_600;

/**
 * @param {string} name Of the figures.
 * @param {Load} load
 */
export async function measure(name, load) {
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
    const { from, to, steps } = await run(server, load).finally(() => server.close());
    const ticks = shares(recording, from, to);
    console.error(`${ticks.length} ticks were measured, in which the games took ${steps} steps.`);
    for (const [figure, rank] of Object.entries({ p50: 0.5, p99: 0.99, max: 1 })) {
      console.log(`${name}.${figure}=${ticks[Math.ceil(rank * ticks.length) - 1]}`);
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/**
 * @param {Server} server
 * @param {Load} load
 */
async function run(server, { rooms: count, seats, play }) {
  const rooms = [];
  for (let room = 0; room < count; room++) rooms.push(await gather(server, room, seats));
  // Real clients have machines of their own, and never take a core from the server in the middle of a tick.
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  console.error(`${rooms.flat().length} clients are playing for ${(WARM_UP_MS + MEASURED_MS) / 1000} s.`);
  let steps = 0;
  const begin = (/** @type {Player[]} */ players, /** @type {number} */ room) =>
    sleep((room * STAGGER_MS) / count).then(() => play(players, () => void steps++));
  const stumble = Promise.all(rooms.map(begin));
  await Promise.race([stumble, sleep(WARM_UP_MS)]);
  steps = 0;
  const from = Date.now();
  await Promise.race([stumble, sleep(MEASURED_MS)]);
  if (steps < count) throw new Error(`the games took only ${steps} steps, so the server was not under load`);
  return { from, to: Date.now(), steps };
}

/**
 * Rooms are spread over 20 chunks: one Node process could not follow 100 players who all see each other.
 * @param {Server} server
 * @param {number} room
 * @param {number} seats
 */
async function gather(server, room, seats) {
  const [x, z] = [(room % 5) - 2, (Math.floor(room / 5) % 4) - 2].map((chunk) => 16 * chunk + 8);
  const arrive = (/** @type {number} */ seat) =>
    server.join(`Room${room}_${seat}`, { locale: seat % 2 ? 'en_us' : 'ko_kr' });
  const players = await Promise.all(Array.from({ length: seats }, (_, seat) => arrive(seat)));
  for (const { bot } of players) {
    bot.entity.position.set(x, bot.entity.position.y, z);
    bot._client.write('position', { x, y: bot.entity.position.y, z, flags: { onGround: true } });
  }
  return players;
}

// What the tables' scenes share: one server, three players and a spectator, and the renderer to hold their screens against.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, afterEach } from 'node:test';
import { promisify } from 'node:util';

import { Server, until } from '../harness/index.js';

/** @import { Player } from '../harness/index.js' */

/** It has no types. */
const { PNG } = createRequire(import.meta.url)('pngjs');
const MADANG = resolve(import.meta.dirname, '../..', process.env.CARGO_TARGET_DIR ?? 'target', 'debug/madang');
const HEIGHT = 384;
const ROW_BYTES = 512 * 4;
const NAMES = ['Alex', 'Bomi', 'Chan', 'Sunny'];
const dir = await mkdtemp(join(tmpdir(), 'madang-tables-'));

export const database = join(dir, 'madang.db');
/** @type {Server} */
export let server;
/** @type {Player[]} In the order of their seats. The last one watches. */
export const players = [];
await start();

/** Starts the server on the same data folder as before, and brings everyone in. */
export async function start() {
  server = await Server.start({ dir, config: { 'room.recruiting-seconds': 0, 'room.away-seconds': 0 } });
  for (const [seat, name] of NAMES.entries()) players[seat] = await server.join(name);
}

/**
 * Seats the first few players at a table with no clocks, and waits for their screens.
 * @param {string} game
 * @param {number} seats
 * @param {string} [choices]
 */
export async function sit(game, seats, choices = '') {
  const [host, ...guests] = players.slice(0, seats);
  await host.ask(`/${game} turn=0 ${choices}`.trim(), 'You opened a room');
  for (const guest of guests) {
    guest.say(`/${game} join`);
    await guest.ticks(2);
  }
  // A table that is full starts by itself.
  if (host.bar?.text.endsWith(' so far')) host.say(`/${game} start`);
  for (const player of [host, ...guests]) await player.screen.shown();
}

/**
 * Waits until a player who points at nothing sees, pixel for pixel, what `madang table` draws for the seat to move.
 * With `MADANG_PICTURES` naming a folder, their screen is saved there.
 * @param {Player} player
 * @param {string[]} table The arguments after `madang table`.
 * @param {number} [rows] How many rows of pixels to compare, from the top.
 */
export async function seesAsRendered(player, table, rows = HEIGHT) {
  const file = join(dir, 'rendered.png');
  await promisify(execFile)(MADANG, ['table', ...table, '--png', file]);
  const rendered = PNG.sync.read(await readFile(file)).data.subarray(0, rows * ROW_BYTES);
  await lookAway(player);
  let compared = -1;
  try {
    await until(`${player.name}'s screen to match madang table ${table.join(' ')}`, () => {
      const isNew = compared !== player.screen.patches;
      compared = player.screen.patches;
      return isNew && player.screen.rgba.subarray(0, rendered.length).equals(rendered);
    });
  } finally {
    await photograph(player, `${table[0]}-${player.name}-${compared}`);
  }
}

/**
 * @param {Player} player
 * @param {string} name
 */
export async function photograph(player, name) {
  if (process.env.MADANG_PICTURES) await player.screen.savePng(join(process.env.MADANG_PICTURES, `${name}.png`));
}

/** @param {Player} player */
export function lookAway(player) {
  return player.mouse.lookAt(256, -200);
}

/**
 * Has everyone leave whatever table they are at, and waits until no client has an entity of it left.
 * @param {string} game
 */
export async function clear(game) {
  players[0].say(`/${game} stop`);
  for (const player of players) player.say(`/${game} leave`);
  await until('every screen to go', () => players.every(({ screen }) => screen.frames.length === 0));
  for (const player of players) {
    await player.ticks(2);
    assert.deepEqual(player.screen.catchers, []);
    player.skip();
  }
}

afterEach(() => assert.deepEqual(server.log.texts(/WARN|ERROR|Exception/), []));

after(async () => {
  await server.close();
  await rm(dir, { recursive: true });
});

// 50 tables play omok by looking and clicking, a move about every two seconds at each. It also prints what a move's map
// packets weigh against the first screen's.

import { setTimeout as sleep } from 'node:timers/promises';

import { measure } from './measure.js';

/** @import { Player } from '../harness/index.js' */

const LINES = 15;
/** The middle of the board and the distance between its lines, in pixels. */
const [MIDDLE, PITCH] = [192, 23];
/** How many points the crosshair rests on before the one that is clicked. */
const GLANCES = 4;

/** @type {{ whole: number[], moves: number[] }} */
const bytes = { whole: [], moves: [] };

/**
 * Every point once, in jumps that scatter the stones. A run ends long before a row of five can form.
 * @param {number} move
 * @returns {[number, number]}
 */
function pixel(move) {
  const point = (move * 97) % LINES ** 2;
  return [MIDDLE + ((point % LINES) - 7) * PITCH, MIDDLE + (Math.floor(point / LINES) - 7) * PITCH];
}

/**
 * Gives a function that takes the bytes of map packets since it was last called, before compression.
 * @param {Player} player
 */
function weigh({ bot }) {
  let total = 0;
  bot._client.on('raw.map', (/** @type {Buffer} */ packet) => void (total += packet.length));
  return () => [total, (total = 0)][0];
}

/** @type {import('./measure.js').Play} */
async function play(players, progress) {
  const [host, guest] = players;
  const scales = players.map(weigh);
  await host.ask('/omok', /You opened a room|방을 열고/);
  guest.say(`/omok join ${host.name}`);
  await Promise.all(players.map(({ screen }) => screen.shown()));
  bytes.whole.push(scales[1]());
  for (let move = 0; ; move++) {
    const [mover, waiter] = move % 2 ? [guest, host] : [host, guest];
    for (let glance = GLANCES; glance > 0; glance--) {
      await mover.mouse.lookAt(...pixel(move + glance));
      await sleep(250);
    }
    const scale = scales[players.indexOf(waiter)];
    scale();
    waiter.bars.skip();
    await mover.mouse.pick(...pixel(move));
    await waiter.bars.next(/Your move|내 차례/);
    await waiter.ticks(4);
    bytes.moves.push(scale());
    progress();
  }
}

await measure('tables', { rooms: 50, seats: 2, play });
const mean = (/** @type {number[]} */ all) => all.reduce((sum, each) => sum + each) / all.length;
console.log(`tables.bytes=${(100 * mean(bytes.moves)) / mean(bytes.whole)}`);
process.exit();

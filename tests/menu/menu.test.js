import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, until } from '../harness/index.js';

/** Pixels of the menu. Chess is the fifth game, and its modes are the first option. */
const CHESS = [70, 190];
const SECOND_VALUE = [430, 148];
const RULES = [65, 363];
const NEXT = [440, 363];
const OPEN = [432, 363];
const CLOSE = [472, 18];
/** Where the crosshair lights nothing up. */
const NOWHERE = [3, 200];

/** The pixels between the header and the footer, once they are no longer `before`. */
async function page(player, before = Buffer.alloc(0)) {
  const middle = () => player.screen.pixels.subarray(45 * 512, 345 * 512);
  await player.mouse.lookAt(...NOWHERE);
  await player.ticks(10);
  await until('the page to change', () => !before.equals(middle()));
  return middle();
}

test('a game and its mode are picked by looking and clicking, and its rules are read', async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const ann = await server.join('Ann');
  ann.say('/games');
  await ann.screen.shown();
  assert.deepEqual([ann.screen.width, ann.screen.height], [512, 384]);
  const list = await page(ann);

  await ann.mouse.pick(...CHESS);
  const chess = await page(ann, list);
  await ann.mouse.pick(...SECOND_VALUE);
  const chess960 = await page(ann, chess);
  await ann.mouse.pick(...OPEN);
  await ann.chat.next(/You opened a room for .*960/);

  await ann.mouse.pick(...RULES);
  const first = await page(ann, chess960);
  await ann.mouse.pick(...NEXT);
  const second = await page(ann, first);
  ann.say('/chess rules 1');
  assert.ok(first.equals(await page(ann, second)), 'typing shows the page that clicking did');

  await ann.mouse.pick(...CLOSE);
  await until('the menu to close', () => ann.screen.frames.length === 0 && ann.screen.catchers.length === 0);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from '../harness/index.js';
import { omok, point } from './omok.js';
import { clear, lookAway, photograph, players, seesAsRendered, sit } from './stage.js';

test('omok is played to five in a row with either button, and each screen is what the renderer draws', async (t) => {
  t.after(() => clear('omok'));
  const [alex, bomi, passerBy] = players;
  await sit('omok', 2);
  const linesBefore = bomi.chat.texts(/./).length;
  // The corners are beyond arm's reach.
  const moves = ['h8', 'a15', 'i9', 'o1', 'j10', 'a1', 'g7', 'o15', 'f6'];

  for (const [number, move] of moves.entries()) {
    await players[number % 2].mouse.pick(...point(move), number % 4 < 2 ? 'left' : 'right');
    if (number === 4) await seesAsRendered(bomi, omok(moves.slice(0, 5)));
  }

  await bomi.chat.next('Alex won!');
  await seesAsRendered(alex, omok(moves));
  assert.equal(bomi.chat.texts(/./).length - linesBefore, 2, 'chat has more than the result and the record');
  assert.deepEqual(alex.actionBars.texts(/not your turn|is over/), [], 'a click counted twice');
  assert.deepEqual([passerBy.screen.frames, passerBy.screen.patches], [[], 0]);
});

test('a point lights up for whoever looks at it, by a patch of one map', async (t) => {
  t.after(() => clear('omok'));
  const [alex, bomi] = players;
  await sit('omok', 2);
  await lookAway(bomi);
  await seesAsRendered(alex, omok([]));
  const [before, patches, others] = [alex.screen.pixels, alex.screen.patches, bomi.screen.patches];

  await alex.mouse.lookAt(...point('h8'));
  await until('the point to light up', () => alex.screen.patches > patches);
  await photograph(alex, 'omok-pointing');

  const changed = [...alex.screen.pixels.entries()].filter(([at, color]) => color !== before[at]);
  const distance = ([at]) => Math.max(Math.abs((at % 512) - 192), Math.abs(Math.floor(at / 512) - 192));
  assert.ok(changed.length > 0 && changed.every((pixel) => distance(pixel) <= 12));
  assert.equal(alex.screen.patches, patches + 1);
  await bomi.ticks(2);
  assert.equal(bomi.screen.patches, others);
});

import { test } from 'node:test';

import { omok, point } from './omok.js';
import { clear, players, seesAsRendered, sit } from './stage.js';

test('a bad click or move says why, and changes nothing', async (t) => {
  t.after(() => clear('omok'));
  const [alex, bomi, , sunny] = players;
  await sit('omok', 2);
  sunny.say('/omok watch');
  await alex.mouse.pick(...point('h8'));

  for (const [player, pixel, why] of [
    [alex, point('c3'), 'It is not your turn.'],
    [bomi, point('h8'), 'There is already a stone on h8.'],
    [bomi, [4, 4], 'There is nothing to pick there.'],
    [bomi, [-20, 200], 'There is nothing to pick there.'],
  ]) {
    await player.mouse.pick(...pixel);
    await player.actionBars.next(why);
  }
  await sunny.mouse.lookAt(...point('c3'));
  await sunny.mouse.click('left');
  await bomi.ask('/move z99', 'off the board');
  await bomi.ask('/move 8h', '“8h” is not a point');

  await seesAsRendered(bomi, omok(['h8']));
});

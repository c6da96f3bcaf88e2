import assert from 'node:assert/strict';
import { test } from 'node:test';

import { server } from './stage.js';

/** A player who has the library's test build send single effects and report events: see `ffi/src/drill.rs`. */
async function drill(name) {
  const player = await server.join(name);
  const reports = [];
  player.bot._client.on('custom_payload', ({ channel, data }) => {
    if (channel === 'mq_video_mod:hello') reports.push(data.toString());
  });
  const order = (line) => (player.say(`/drill wire ${line}`), player.ticks(2));
  await order('listen');
  return { player, order, heard: () => player.ticks(2).then(() => reports.splice(0)) };
}

test('a pack is offered, and the library hears what became of it', async () => {
  const { player, order, heard } = await drill('Packer');
  assert.deepEqual(await heard(), ['host 127.0.0.1']);
  await order('offer');
  const pack = await player.packs.next('');
  assert.equal(pack.url, 'http://127.0.0.1/drill.zip');

  for (const outcome of ['loaded', 'declined', 'failed']) player.answerPack(pack, outcome);

  assert.deepEqual(
    await heard(),
    ['Loaded', 'Declined', 'Failed'].map((status) => `pack ${pack.id} ${status}`),
  );
});

test('a screen and a patch arrive pixel for pixel, and beyond reach only a left click is heard', async () => {
  const { player, order, heard } = await drill('Viewer');
  await order('south');
  await order('patch');

  const { width, height, pixels } = player.screen;
  const expected = pixels.map((_, at) => {
    const [x, y] = [at % 384, Math.floor(at / 384)];
    if (x >= 228 && x < 256 && y >= 133 && y < 136) return 200;
    return 20 + 3 * (y >> 7) + (x >> 7) + (x % 128) + ((y % 128) >> 1);
  });
  assert.deepEqual([width, height], [384, 256]);
  assert.ok(pixels.equals(expected));

  await player.mouse.lookAt(383, 0);
  await heard();
  await player.mouse.click('right');
  assert.deepEqual(await heard(), []);
  await player.mouse.click('left');
  assert.match((await heard()).join(), /^press [-.\d]+ [-.\d]+$/);

  await order('catch');
  assert.equal(player.screen.catchers[0].width, 2);
  await order('hide');
  assert.deepEqual([player.screen.frames, player.screen.catchers], [[], []]);
});

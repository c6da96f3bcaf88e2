// Where a screen stands in the yard, judged by the blocks and packets that a client was sent.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { Server, until } from '../harness/index.js';

const FLOOR = 68;
const NO_ROOM = /There is no room for the screen here/;
/** By a frame's direction. */
const YAWS = { 2: 180, 3: 0, 4: 90, 5: 270 };

const server = await Server.start();
const ann = await server.join('Ann');
const bo = await server.join('Bo');

after(async () => {
  await server.close();
  assert.deepEqual(server.log.texts(/WARN|ERROR|Exception/), []);
});

await ann.ask('/omok turn=0', /./);
await bo.click('Join');
await ann.screen.shown();

const degreesApart = (one, other) => Math.abs(((((one - other) % 360) + 540) % 360) - 180);

async function stand(player, x, y, z, yaw = 0) {
  player.bot.entity.position.set(x, y, z);
  player.bot._client.write('position_look', { x, y, z, yaw, pitch: 30, flags: { onGround: true } });
  await player.ticks(2);
}

/** Gives the yaw that Ann was turned to, or nothing if she was told that there is no room. */
async function askForTheScreen() {
  let turned;
  const note = ({ yaw }) => void (turned = yaw);
  ann.bot._client.once('player_rotation', note);
  ann.chat.skip();
  ann.say('/madang screen');
  await until(
    'a screen or a reason',
    () => (turned !== undefined && ann.screen.frames.length === 12) || ann.chat.peek(NO_ROOM),
  );
  ann.bot._client.off('player_rotation', note);
  return turned;
}

function* linesOfSight() {
  const eyes = ann.bot.entity.position.offset(0, 1.62, 0);
  for (let x = 0; x < 512; x += 73) {
    for (const y of [0, 128, 256, 383]) {
      const target = ann.screen.place(x, y);
      for (let step = 1; step <= 20; step++) yield eyes.plus(eyes.minus(target).scaled(-step / 20));
    }
  }
}

for (const [place, x, y, z] of [
  ['with a friend opposite', 0.5, FLOOR, 0.5],
  ['beside a stone lantern', 6.2, FLOOR, 6.4],
  ['by the gate', 0.5, FLOOR, 17.5],
]) {
  test(`${place}, a screen is straight ahead and seen whole at 16 yaws`, async () => {
    await stand(bo, 0.5, FLOOR, 3);
    for (let step = 0; step < 16; step++) {
      await stand(ann, x, y, z, step * 22.5 - 180);
      const turned = await askForTheScreen();

      assert.notEqual(turned, undefined);
      const middle = ann.screen.place(256, 192);
      assert.ok(degreesApart(turned, (Math.atan2(x - middle.x, middle.z - z) * 180) / Math.PI) < 1);
      for (const frame of ann.screen.frames) assert.equal(degreesApart(frame.yaw, YAWS[frame.direction]), 0);
      for (const point of linesOfSight()) {
        assert.equal(ann.bot.blockAt(point).name, 'air', `at ${point}`);
        assert.ok(Math.max(Math.abs(point.x - 0.5), Math.abs(point.z - 3)) >= 0.3 || point.y > FLOOR + 1.8);
      }
    }
  });
}

test('under the ground there is no room, and the button brings the screen once there is', async () => {
  await stand(ann, 0.5, FLOOR - 3, 0.5);
  assert.equal(await askForTheScreen(), undefined);
  assert.deepEqual([ann.screen.frames, ann.screen.catchers], [[], []]);

  await stand(ann, 0.5, FLOOR, 0.5);
  await ann.click('Show the screen');
  await ann.screen.shown();
});

test('a click through the gate is no move', async () => {
  await stand(ann, 0.5, FLOOR, 16.5, 180);
  await askForTheScreen();
  await stand(ann, 0.5, FLOOR, 21.5, 180);
  await ann.mouse.lookAt(192, 192);
  await ann.ticks(10);
  assert.deepEqual(ann.screen.catchers, []);
  await ann.mouse.click();
  await bo.ask('/move h8', /not your turn/);

  await stand(ann, 0.5, FLOOR, 16.5, 180);
  await ann.mouse.pick(192, 192);
  await ann.ask('/move a1', /not your turn/);
});

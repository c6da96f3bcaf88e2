import assert from 'node:assert/strict';
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';

import { Refused, until } from '../harness/index.js';
import { alex, mina, server } from './stage.js';

test('the first start needs no config, writes one, and listens on loopback', async () => {
  assert.deepEqual(server.log.texts(/^Listening/), [`Listening on 127.0.0.1:${server.port}`]);
  await access(join(server.dir, 'config.toml'));
});

test('players stand apart on solid ground, see each other, and cannot dig', async () => {
  const { bot } = alex;
  const ground = await until('the ground', () => bot.blockAt(bot.entity.position.offset(0, -1, 0)));
  const other = await until('Mina to be seen', () => bot.players.Mina?.entity);
  assert.equal(ground.boundingBox, 'block');
  assert.ok(other.position.distanceTo(bot.entity.position) > 1);
  assert.equal(bot.game.gameMode, 'adventure');

  for (const status of [0, 2])
    bot._client.write('block_dig', { status, location: ground.position, face: 1, sequence: 0 });
  await alex.ticks(2);
  assert.equal(bot.blockAt(ground.position).name, ground.name);
});

test("a name always gets vanilla's offline id, whatever id its client claims", async () => {
  const claimAnotherId = (client) => {
    const write = client.write.bind(client);
    client.write = (name, data) =>
      write(name, name === 'login_start' ? { ...data, playerUUID: mina.bot._client.uuid } : data);
  };
  const notch = await server.join('Notch', { beforeLogin: claimAnotherId });

  assert.equal(notch.bot._client.uuid, 'b50ad385-829d-3141-a216-7e7d7539ba7f');
  await alex.chat.next('Notch joined the game');
  await notch.quit();
  await alex.chat.next('Notch left the game');
  await server.log.next('Notch left');
});

test('a second login of the same name replaces the first, and can play', async () => {
  const first = await server.join('Twin');
  const second = await server.join('Twin');

  assert.equal(await until('the first to be sent away', () => first.kicked), 'You logged in from another location');
  await second.ask('/madang help', "Madang's commands");
  await alex.ticks(2);
  assert.ok(alex.bot.players.Twin);
  await second.quit();
});

test("a name that would share a datapack's scores is refused", async () => {
  await assert.rejects(server.join('#server'), Refused);
  await alex.ticks(2);
  assert.deepEqual(alex.chat.texts('#server'), []);
});

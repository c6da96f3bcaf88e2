import assert from 'node:assert/strict';
import { test } from 'node:test';

import { LoopbackDiscord } from '../discord/index.js';
import { link, Server, until, WordGame } from '../harness/index.js';

const noSignals = process.platform === 'win32' && 'Windows has no SIGTERM';

test('SIGTERM ends the game, lifts the deafen and tells the players', { skip: noSignals }, async (t) => {
  const discord = await LoopbackDiscord.start();
  t.after(() => discord.close());
  const server = await Server.start({ discord, config: { 'ysc.deafen-wait-seconds': 0 } });
  t.after(() => server.close());
  const players = [await server.join('Alex'), await server.join('Sam')];
  const accounts = [await link(players[0], discord), await link(players[1], discord)];
  const { target } = await (await WordGame.start(players)).discussion();
  const account = accounts[players.indexOf(target)];
  assert.ok(discord.isDeaf(account));

  await server.kill('SIGTERM');

  assert.ok(!discord.isDeaf(account));
  await target.chat.next('Madang is stopping');
  assert.equal(await until('the goodbye', () => target.kicked), 'Server closed');
  assert.deepEqual(server.log.texts(/ERROR|Exception/), []);
});

test('with a wrong config value the server says so and runs on; a second cannot take its port', async (t) => {
  const server = await Server.start({ config: { 'discord.require-link': 'always' } });
  t.after(() => server.close());
  const errors = server.log.texts('ERROR');
  assert.equal(errors.length, 1);
  assert.match(errors[0], /config\.toml.*discord\.require-link/);
  const operator = await server.join('Operator');
  await operator.ask('/madang help', 'Madang is off');

  const second = await Server.launch({ flags: ['--port', String(server.port)] });
  t.after(() => second.close());
  assert.equal(await second.exited, 1);
  assert.deepEqual(second.log.texts(/error|Exception|\tat /i).length, 1);
  await second.log.next(new RegExp(`Cannot listen on port ${server.port} .* --port`));

  operator.say('/stop');
  assert.equal(await server.exited, 0);
});

test('a wrong flag is one line and exit code 1', async (t) => {
  const server = await Server.launch({ flags: ['--prot', '25565'] });
  t.after(() => server.close());

  assert.equal(await server.exited, 1);
  assert.deepEqual(server.log.texts(), ['error: "--prot" is not a flag. --help lists them.']);
});

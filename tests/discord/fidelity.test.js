// The rules of Discord that the bot never breaks, so that only these tests show that breaking them would be noticed.

import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { request } from 'node:https';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { WebSocket } from 'ws';

import { LoopbackDiscord } from './index.js';

async function scene(t, options) {
  const discord = await LoopbackDiscord.start(options);
  t.after(() => discord.close());
  const mina = discord.addMember('mina');
  const edit = (body) => call(discord, 'PATCH', `/guilds/${discord.guildId}/members/${mina}`, body);
  return { discord, mina, edit };
}

async function call(discord, method, path, body, token = discord.token) {
  const options = { method, ca: await readFile(discord.caFile), headers: { authorization: `Bot ${token}` } };
  const sent = request(`https://${discord.endpoint}/api/v10${path}`, options).end(JSON.stringify(body));
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, headers: response.headers, body: JSON.parse(await text(response)) };
}

async function connect(discord, op, d) {
  const socket = new WebSocket((await call(discord, 'GET', '/gateway')).body.url);
  const messages = on(socket, 'message');
  const next = async () => JSON.parse((await messages.next()).value[0]);
  assert.equal((await next()).op, 10);
  socket.send(JSON.stringify({ op, d: { token: discord.token, ...d } }));
  return { socket, next };
}

test('someone out of voice can be neither deafened nor undeafened', async (t) => {
  const { edit } = await scene(t);
  for (const deaf of [true, false]) assert.equal((await edit({ deaf })).body.code, 40032);
});

test('an edit changes only what it names, and a null channel disconnects', async (t) => {
  const { discord, mina, edit } = await scene(t);
  discord.joinVoice(mina);
  assert.partialDeepStrictEqual((await edit({ deaf: true })).body, { deaf: true, mute: false });
  assert.equal(discord.channelOf(mina), 'General');
  await edit({ channel_id: null });
  assert.deepEqual([discord.channelOf(mina), discord.isDeaf(mina)], [null, true]);
});

test('an empty bucket answers 429 with the documented headers', async (t) => {
  const { edit } = await scene(t, { bucket: { limit: 1, seconds: 600 } });
  assert.equal((await edit({})).headers['x-ratelimit-remaining'], '0');
  const { status, headers, body } = await edit({});
  assert.deepEqual([status, headers['x-ratelimit-scope'], body.global], [429, 'user', false]);
  assert.equal(Number(headers['retry-after']), Math.ceil(body.retry_after));
});

test('reads and edits of members have a bucket each, by default', async (t) => {
  const { discord, mina, edit } = await scene(t);
  const { headers: reads } = await call(discord, 'GET', `/guilds/${discord.guildId}/members/${mina}`);
  const { headers: edits } = await edit({});
  const quota = (headers) => ['limit', 'remaining', 'reset-after'].map((name) => +headers[`x-ratelimit-${name}`]);
  assert.deepEqual(quota(reads), [5, 4, 1]);
  assert.deepEqual(quota(edits), [10, 9, 10]);
  assert.notEqual(reads['x-ratelimit-bucket'], edits['x-ratelimit-bucket']);
});

test("a bulk overwrite removes other plugins' commands", async (t) => {
  const { discord } = await scene(t);
  discord.addCommand('link');
  const { id } = (await call(discord, 'GET', '/users/@me')).body;
  await call(discord, 'PUT', `/applications/${id}/guilds/${discord.guildId}/commands`, []);
  assert.deepEqual(discord.commands(), []);
});

test('a wrong token and a privileged intent are refused', async (t) => {
  const { discord } = await scene(t);
  assert.equal((await call(discord, 'GET', '/users/@me', undefined, 'wrong')).status, 401);
  const closeCode = async (identify) => (await once((await connect(discord, 2, identify)).socket, 'close'))[0];
  assert.equal(await closeCode({ token: 'wrong', intents: 129 }), 4004);
  assert.equal(await closeCode({ intents: 131 }), 4014);
});

test('events follow intents, and a resume replays those missed', async (t) => {
  const { discord, mina } = await scene(t);
  const first = await connect(discord, 2, { intents: 128 });
  const ready = await first.next();
  discord.disrupt('drop');
  discord.joinVoice(mina);
  const second = await connect(discord, 6, { session_id: ready.d.session_id, seq: ready.s });
  assert.partialDeepStrictEqual(await second.next(), { s: 2, t: 'VOICE_STATE_UPDATE' });
  assert.partialDeepStrictEqual(await second.next(), { s: 3, t: 'RESUMED' });
});

test('an unknown route fails the run', async () => {
  const discord = await LoopbackDiscord.start();
  assert.equal((await call(discord, 'GET', '/gateway/bot')).status, 404);
  await assert.rejects(discord.close(), /GET \/api\/v10\/gateway\/bot/);
});

// A protocol client plays the proxy's part of Velocity's modern forwarding.

import assert from 'node:assert/strict';
import { createHmac, randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Server } from '../harness/index.js';

const secret = randomUUID();
const dir = await mkdtemp(join(tmpdir(), 'madang-velocity-'));
await writeFile(join(dir, 'forwarding.secret'), `${secret}\r\n`);
const server = await Server.start({ dir, flags: ['--velocity', join(dir, 'forwarding.secret')] });
after(async () => {
  await server.close();
  await rm(dir, { recursive: true });
});

/** Answers the server's question with version 1 of the player's details, signed with `key`. */
function forwarding(key, id, name) {
  const string = (text) => Buffer.concat([Buffer.of(Buffer.byteLength(text)), Buffer.from(text)]);
  const uuid = Buffer.from(id.replaceAll('-', ''), 'hex');
  const details = Buffer.concat([Buffer.of(1), string('127.0.0.1'), uuid, string(name), Buffer.of(0)]);
  const data = Buffer.concat([createHmac('sha256', key).update(details).digest(), details]);
  const beforeLogin = (client) => {
    client.once('connect', () => {
      client.removeAllListeners('login_plugin_request');
      client.on('login_plugin_request', ({ messageId }) => client.write('login_plugin_response', { messageId, data }));
    });
  };
  return { beforeLogin };
}

test('a forwarded player has the id and the name that the proxy gives', async () => {
  const id = randomUUID();

  const player = await server.join('Claimed', forwarding(secret, id, 'Forwarded'));

  assert.equal(player.bot._client.uuid, id);
  await player.ask('/madang stats', 'You have not finished a game yet');
});

test('a wrong secret and a direct connection are refused, and the log says why but not the secret', async () => {
  const refused = { reason: 'Invalid proxy response!' };

  for (const wrong of ['another secret', 'a third']) {
    await assert.rejects(server.join('Operator', forwarding(wrong, randomUUID(), 'Operator')), refused);
  }
  await assert.rejects(server.join('Operator'), refused);

  await server.log.next(/WARN.*no proxy forwarded it/);
  assert.equal(server.log.texts(/WARN.*forwarding secret is not this server's/).length, 1);
  assert.deepEqual(server.log.texts('Operator'), []);
  assert.deepEqual(server.log.texts(secret), []);
});

test('a forwarded name cannot forge a line of the log or steer the terminal', async () => {
  const player = await server.join('Claimed', forwarding(secret, randomUUID(), 'a\nb\u001b[2J\u2028c'));

  player.say('hello');

  await server.log.next('<a b [2J c> hello');
  assert.equal(server.log.texts('a b [2J c joined').length, 1);
  assert.deepEqual(server.log.texts('\u001b'), []);
});

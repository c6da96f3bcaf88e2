// The handshake, with no pack: an operator makes the objectives and reads them back.

import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, describe, test } from 'node:test';
import { Server, until } from '../harness/index.js';
import { HELLO, hello } from './hello.js';

const OBJECTIVES = ['mq_video_mod', 'mq_chat_mod', 'madang.quiz'];
let server, scores, modded, plain;

before(async () => {
  server = await Server.start();
  scores = await server.scores();
  [modded, plain] = [await server.join('Modded'), await server.join('Plain')];
});
after(() => server.close());

/** Madang needs one tick to see that an objective has come or gone, and one to read its holders. */
const settle = () => scores.operator.ticks(4);
const video = (holder) => scores.get(holder, 'mq_video_mod');
const chat = (holder) => scores.get(holder, 'mq_chat_mod');

test('Madang names the channel to a client, and creates no objective for a hello', async () => {
  assert.deepEqual(modded.packetsWith(HELLO), ['custom_payload']);
  await hello(modded);
  const [reply] = await scores.run('objectives list');
  assert.equal(reply.key, 'commands.scoreboard.objectives.list.empty');
});

test('an older pack, which has no madang.quiz, gets the video handshake and is not told of chat answers', async (t) => {
  await scores.create('mq_video_mod', 'mq_chat_mod');
  t.after(() => scores.remove('mq_video_mod', 'mq_chat_mod'));
  await settle();
  await hello(modded);
  assert.deepEqual([await video('#server'), await video('Modded'), await chat('#server')], [1, 1, null]);

  // Whatever the pack or another mod writes there stands.
  for (const value of [0, 7]) {
    await scores.set('#server', 'mq_chat_mod', value);
    await settle();
    assert.equal(await chat('#server'), value);
  }
});

describe('with every objective', () => {
  before(async () => {
    await scores.create(...OBJECTIVES);
    await settle();
  });
  after(() => scores.remove(...OBJECTIVES));
  beforeEach(() => scores.run('players reset @a mq_video_mod'));

  for (const objective of ['mq_video_mod', 'mq_chat_mod']) {
    test(`#server in ${objective} is back at 1 as soon as it is changed or reset`, async () => {
      for (const words of [`set #server ${objective} 0`, `set #server ${objective} 5`, `reset #server ${objective}`]) {
        await scores.run(`players ${words}`);
        await scores.operator.ticks(1);
        assert.equal(await scores.get('#server', objective), 1, words);
      }
    });
  }

  test('video.enabled and quiz.enabled each hold their own #server at 0', async (t) => {
    t.after(() => server.configure({}));
    for (const [key, expected] of Object.entries({ 'video.enabled': [0, 1], 'quiz.enabled': [1, 0] })) {
      await server.configure({ [key]: false });
      await scores.set('#server', 'mq_video_mod', 9);
      await scores.set('#server', 'mq_chat_mod', 9);
      await settle();
      assert.deepEqual([await video('#server'), await chat('#server')], expected, key);
    }
  });

  test("each hello sets its sender's video score, and no other", async () => {
    for (let login = 0; login < 2; login++) {
      await scores.set('Modded', 'mq_video_mod', 0);
      await settle();
      assert.equal(await video('Modded'), 0);
      await hello(modded);
      assert.deepEqual([await video('Modded'), await video('Plain'), await chat('Modded')], [1, null, null]);
    }
  });

  test('a hello sent on the very tick of joining counts', async (t) => {
    const greet = (client) => {
      client.once('position', () => client.write('custom_payload', { channel: HELLO, data: Buffer.of(1) }));
    };
    const early = await server.join('Early', { beforeLogin: greet });
    t.after(() => early.quit());
    await scores.until('Early', 'mq_video_mod', 1);
  });

  for (const [what, body, score] of [
    ['an empty body', [], 1],
    ['a higher version', [2], 1],
    ['a version of five bytes', [0xff, 0xff, 0xff, 0xff, 0x07], 1],
    ['a body with trailing bytes', [1, 0xff, 0x00, 0x80], 1],
    ['the largest body that the protocol allows', Buffer.alloc(32_767, 1), 1],
    ['a VarInt cut short', [0x81], null],
    ['a VarInt of six bytes', [0x80, 0x80, 0x80, 0x80, 0x80, 0x01], null],
    ['a VarInt that never ends', Buffer.alloc(32_767, 0xff), null],
  ]) {
    test(`${what} ${score ? 'counts' : 'does not count'}`, async () => {
      await hello(modded, body);
      assert.equal(await video('Modded'), score);
    });
  }

  describe('a client that misbehaves', () => {
    let rogue;
    beforeEach(async () => (rogue = await server.join('Rogue')));
    afterEach(async () => {
      server.log.skip();
      if (!rogue.online) return;
      await rogue.quit();
      await server.log.next('Rogue left');
    });

    async function assertUnharmed() {
      await hello(modded);
      assert.deepEqual([await video('#server'), await video('Modded'), await video('Plain')], [1, 1, null]);
      await plain.ask('/madang help', /ysc/);
      assert.deepEqual(server.log.texts(/panic/i), []);
    }

    test('cannot name another holder, or use another channel', async () => {
      await scores.set('Plain', 'mq_video_mod', 0);
      for (const channel of ['mq_video_mod:other', 'mq_chat_mod:hello', 'madang:hello']) rogue.payload(channel, [1]);
      await rogue.ticks(2);
      assert.equal(await video('Rogue'), null);

      const holders = async () => (await scores.run('players list'))[0].text.split(': ')[1].split(', ').sort();
      const earlier = await holders();
      for (const text of ['Plain', '@a', '#start', plain.bot.player.uuid, '","player":"Plain']) {
        await hello(rogue, [1, text.length, ...Buffer.from(text)]);
      }
      assert.deepEqual(await holders(), [...earlier, 'Rogue'].sort());
      assert.deepEqual([await video('Rogue'), await video('Plain')], [1, 0]);
    });

    test('harms nobody with an oversized payload, which does not count', async () => {
      await scores.run('players reset Rogue mq_video_mod');
      // The server may drop the sender, as the game does.
      await hello(rogue, Buffer.alloc(100_000, 1)).catch(() => assert.ok(!rogue.online));
      await assertUnharmed();
      assert.equal(await video('Rogue'), null);
    });

    test('harms nobody with a burst of good and broken payloads, and stays connected', async () => {
      for (let sent = 0; sent < 500; sent++) rogue.payload(HELLO, Buffer.alloc(sent % 50, sent % 2 ? 0x01 : 0x80));
      await assertUnharmed();
      await rogue.ticks(2);
      assert.equal(await video('Rogue'), 1);
    });

    test('harms nobody with a flood, for which the server drops it', async () => {
      await until('the flooding client to be dropped', () => {
        for (let sent = 0; sent < 2000 && rogue.online; sent++) rogue.payload(HELLO, [1]);
        return !rogue.online;
      });
      await assertUnharmed();
    });
  });
});

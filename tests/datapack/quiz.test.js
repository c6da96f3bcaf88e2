// The shipped music quiz pack, run against the live server's scoreboard.

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { after, before, describe, test } from 'node:test';
import { Server, until } from '../harness/index.js';
import { check, needsMecha } from './checker/index.js';
import { hello } from './hello.js';
import { liveBoard } from './interpreter/boards.js';
import { Pack } from './interpreter/pack.js';
import { World } from './interpreter/world.js';
import { english, korean } from './quiz-lines.js';

const pack = Pack.shipped('music_quiz');
let server, scores, world, minji, junho, alex;

/** A player as both sides know them: a client of the server, and an entity of the pack's world. */
async function join(name) {
  return { client: await server.join(name), entity: world.join(name) };
}

async function leave({ client, entity }) {
  await client.quit();
  await server.log.next(`${client.name} left`);
  await world.leave(entity);
}

async function passDialog(language, ...players) {
  await world.tick();
  for (const { entity } of players) await world.press(entity, language.button);
  await world.tick();
}

/** Runs start and then stop, and returns whether a quiz began and the pack's lines to each player who got any. */
async function start() {
  minji.client.chat.skip();
  await world.run('function mq:commands/start', minji.entity);
  await until('Madang to take the start', async () => !(await scores.get('#start', 'madang.quiz')));
  await minji.client.ticks(3);
  const starts = minji.client.chat.peek("Type each song's title") !== undefined;
  await world.run('function mq:commands/stop', minji.entity);
  if (starts) await minji.client.chat.next('The game was stopped');
  const told = world.entities.filter(({ chat }) => chat.length > 0).map(({ name, chat }) => [name, chat.splice(0)]);
  return { starts, lines: Object.fromEntries(told) };
}

async function configure(t, changes) {
  await server.configure(changes);
  await scores.operator.ticks(2);
  t.after(async () => {
    await server.configure({});
    await scores.operator.ticks(2);
  });
}

const video = (holder) => scores.get(holder, 'mq_video_mod');

before(async () => {
  server = await Server.start({ config: { 'media.port': 0 } });
  await writeFile(`${server.dir}/quiz/quiz.csv`, 'file,title,length\nmadang:arirang,Arirang,1\n');
  scores = await server.scores();
  world = new World(pack, liveBoard(scores));
  await world.load();
  [minji, junho] = [await join('Minji'), await join('Junho')];
  await passDialog(korean, minji, junho);
  alex = await join('Alex');
  await passDialog(english, alex);
  await hello(minji.client);
});
after(() => server.close());

describe('the start table, while only Minji has the mod', () => {
  test('with no chat answers, everyone is told that alone and the quiz does not start', async (t) => {
    await configure(t, { 'quiz.enabled': false, 'video.enabled': false });
    const lines = { Minji: [korean.noChat], Junho: [korean.noChat], Alex: [english.noChat] };
    assert.deepEqual(await start(), { starts: false, lines });
  });

  test('with no video on the server, everyone is told that alone and it starts', async (t) => {
    await configure(t, { 'video.enabled': false });
    const lines = { Minji: [korean.noServerVideo], Junho: [korean.noServerVideo], Alex: [english.noServerVideo] };
    assert.deepEqual(await start(), { starts: true, lines });
  });

  const ownLines = { Junho: [korean.noOwnVideo], Alex: [english.noOwnVideo] };

  test('with video on the server, only those without the mod are told and it starts', async () => {
    assert.deepEqual(await start(), { starts: true, lines: ownLines });
  });

  test('a score that is missing or negative counts as no mod', async () => {
    await scores.run('players reset Junho mq_video_mod');
    await scores.set('Alex', 'mq_video_mod', -3);
    assert.deepEqual(await start(), { starts: true, lines: ownLines });
    assert.deepEqual([await video('Minji'), await video('Junho'), await video('Alex')], [1, 0, -3]);
  });
});

describe('once everyone has the mod', () => {
  before(() => Promise.all([hello(junho.client), hello(alex.client)]));

  test('start says nothing, even just after a /reload', async () => {
    await world.load();
    assert.deepEqual(await start(), { starts: true, lines: {} });
  });

  test("/scoreboard players list shows #server's scores and a player's", async () => {
    const list = async (holder) => (await scores.run(`players list ${holder}`)).map(({ text }) => text);
    const [everyone] = await list('');
    for (const holder of ['#server', 'Minji']) {
      assert.ok(everyone.includes(holder), everyone);
      assert.ok((await list(holder)).includes('[mq_video_mod]: 1'), holder);
    }
    assert.ok((await list('#server')).includes('[mq_chat_mod]: 1'));
  });

  test('login resets a score, the next hello restores it, and one who comes back without the mod stays 0', async () => {
    for (const player of [minji, junho]) await leave(player);
    [minji, junho] = [await join('Minji'), await join('Junho')];
    await hello(minji.client);
    assert.deepEqual([await video('Minji'), await video('Junho')], [1, 1]);

    await passDialog(korean, minji, junho);
    assert.deepEqual([await video('Minji'), await video('Junho'), await video('Alex')], [0, 0, 1]);

    // That the mod sends this within 5 s is counted in ticks, in rust-core/games/tests/scenes/presence.rs.
    await hello(minji.client);
    assert.deepEqual([await video('Minji'), await video('Junho')], [1, 0]);
    assert.deepEqual(await start(), { starts: true, lines: { Junho: [korean.noOwnVideo] } });
  });
});

describe('the macro lines of the scenes above', needsMecha, () => {
  test('mecha accepts each as it was expanded', async () => assert.deepEqual(await check([pack]), [[]]));
});

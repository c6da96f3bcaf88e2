// The music quiz pack on a server without Madang. Where a scene needs a server's score, an operator sets it.

import assert from 'node:assert/strict';
import { beforeEach, describe, test } from 'node:test';
import { check, needsMecha } from './checker/index.js';
import { memoryBoard } from './interpreter/boards.js';
import { Pack } from './interpreter/pack.js';
import { World } from './interpreter/world.js';
import { english, korean } from './quiz-lines.js';

const pack = Pack.shipped('music_quiz');
let world;

beforeEach(async () => {
  world = new World(pack, memoryBoard());
  await world.load();
});

const set = (holder, objective, value) => world.scores.set(holder, objective, value);
const get = (holder, objective) => world.scores.get(holder, objective);

async function enter(name, language = korean) {
  const player = world.join(name);
  await world.tick();
  await world.press(player, language.button);
  await world.tick();
  return player;
}

describe('loading', () => {
  test('it forgets that a mod was there when the world was saved', async () => {
    await set('#server', 'mq_video_mod', 1);
    await set('#server', 'mq_chat_mod', 1);
    await world.load();
    assert.deepEqual([await get('#server', 'mq_video_mod'), await get('#server', 'mq_chat_mod')], [0, 0]);
  });

  test('the quiz does not start, and everyone is told once in their language', async () => {
    const [minji, alex] = [await enter('Minji'), await enter('Alex', english)];
    await world.run('function mq:commands/start', minji);
    assert.deepEqual([minji.chat, alex.chat], [[korean.noChat], [english.noChat]]);
    assert.equal(await get('#start', 'madang.quiz'), undefined);
    assert.equal(world.scores.sidebar, undefined);
  });

  test('mq:tellraw tells its runner alone, and colours the text but not the message', async () => {
    const [minji, alex] = [await enter('Minji'), await enter('Alex')];
    await world.run('function mq:tellraw {text: "정답: ", color: "green", msg: "아리랑"}', minji);
    const line = [
      { text: '정답: ', color: 'green' },
      { text: '아리랑', color: undefined },
    ];
    assert.deepEqual([minji.chat, alex.chat], [[line], []]);
  });
});

describe('the spawn dialog', () => {
  test('passing it logs in that player alone', async () => {
    const [minji, alex] = [world.join('Minji'), world.join('Alex')];
    await world.tick();
    await world.run('scoreboard players set @a mq_video_mod 1');
    await world.press(minji, korean.button);
    await world.tick();
    assert.deepEqual([await get('Minji', 'mq_video_mod'), await get('Alex', 'mq_video_mod')], [0, 1]);
    assert.deepEqual([minji.dialog, alex.dialog], [undefined, pack.dialog('mq:spawn')]);
  });

  test('it comes on every join, where the language can be changed', async () => {
    await world.leave(await enter('Alex', english));
    const alex = await enter('Alex', korean);
    await world.run('function mq:commands/start');
    assert.deepEqual(alex.chat, [korean.noChat]);
  });

  test('it comes after a crash, which counts nobody as having left', async () => {
    world.despawn(await enter('Minji'));
    await world.load();
    const minji = world.join('Minji');
    await world.tick();
    assert.ok(minji.dialog);
  });

  test('a /reload shows it to those who have never seen it, and to nobody else', async () => {
    const [minji, alex] = [await enter('Minji'), world.join('Alex')];
    await world.load();
    await world.tick();
    assert.deepEqual([minji.dialog, alex.dialog], [undefined, pack.dialog('mq:spawn')]);
  });

  test('it comes back until it is answered, and cannot be answered twice', async () => {
    const minji = world.join('Minji');
    await world.tick();
    minji.dialog = undefined;
    await world.tick({ after: 200 });
    await world.press(minji, korean.button);
    await world.tick({ after: 200 });
    assert.equal(minji.dialog, undefined);
    assert.equal(world.scheduled.size, 0);
    assert.equal(await world.type(minji, 'trigger mq.login set 1'), false);
  });
});

describe('the sidebar', () => {
  test('start asks for a quiz, whose first round shows it; stop hides it and asks for the end', async () => {
    await set('#server', 'mq_chat_mod', 1);
    await world.run('function mq:commands/start');
    await world.tick();
    assert.equal(world.scores.sidebar, undefined);
    assert.equal(await get('#start', 'madang.quiz'), 1);
    await set('#round', 'madang.quiz', 1);
    await world.tick();
    assert.equal(world.scores.sidebar, world.scores.objective('madang.quiz'));

    await world.run('function mq:commands/stop');
    await world.tick();
    assert.equal(world.scores.sidebar, undefined);
    assert.deepEqual([await get('#start', 'madang.quiz'), await get('#stop', 'madang.quiz')], [0, 1]);
  });

  test('it follows the published rounds, and goes when they end', async () => {
    await set('#rounds', 'madang.quiz', 12);
    const titles = [];
    for (const round of [1, 2, 0]) {
      await set('#round', 'madang.quiz', round);
      await world.tick();
      titles.push(world.scores.sidebar?.title);
    }
    assert.deepEqual(titles, ['음악퀴즈 · Music quiz 1/12', '음악퀴즈 · Music quiz 2/12', undefined]);
  });

  test("another pack's is left alone while no quiz runs", async () => {
    await world.run('scoreboard objectives add deaths dummy');
    await world.run('scoreboard objectives setdisplay sidebar deaths');
    await world.tick();
    assert.equal(world.scores.sidebar.title, 'deaths');
  });
});

describe('the /trigger route', () => {
  const announce = (player) => world.type(player, 'trigger mq_video_mod set 1');

  test('it is off until an operator turns it on, and can be turned off again', async () => {
    const minji = await enter('Minji');
    const accepted = [await announce(minji)];
    for (const command of ['trigger_on', 'trigger_off']) {
      await world.run(`function mq:commands/${command}`);
      await world.load();
      await world.tick();
      accepted.push(await announce(minji));
    }
    assert.deepEqual(accepted, [false, true, false]);
  });

  test('an announcement is never refused, after a login or after another, and the pack says nothing', async () => {
    await world.run('function mq:commands/trigger_on');
    const minji = await enter('Minji');
    for (let round = 0; round < 3; round += 1) {
      assert.ok(await announce(minji));
      await world.tick();
    }
    assert.equal(await get('Minji', 'mq_video_mod'), 1);
    assert.deepEqual(minji.chat, []);
  });

  test('it changes no row of the start table while #server is 0', async () => {
    await world.run('function mq:commands/trigger_on');
    const [minji, alex] = [await enter('Minji'), await enter('Alex', english)];
    await announce(minji);
    await set('#server', 'mq_chat_mod', 1);
    await world.run('function mq:commands/start');
    assert.deepEqual([minji.chat, alex.chat], [[korean.noServerVideo], [english.noServerVideo]]);
  });
});

describe('the macro lines of the scenes above', needsMecha, () => {
  test('all of them ran, and mecha accepts each as it was expanded', async () => {
    assert.deepEqual([...pack.unexpanded], []);
    assert.deepEqual(await check([pack]), [[]]);
  });
});

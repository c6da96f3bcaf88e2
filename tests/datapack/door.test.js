// The shipped example, run against the live server's scoreboard, with clients that move their heads.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Server, until } from '../harness/index.js';
import { check, needsMecha } from './checker/index.js';
import { liveBoard, memoryBoard } from './interpreter/boards.js';
import { Pack } from './interpreter/pack.js';
import { World } from './interpreter/world.js';

const pack = Pack.shipped('example');
const east = (blocks) => ({ x: 100 + blocks, y: 64, z: 0 });
const halves = (world) => [world.block(east(0)), world.block({ ...east(0), y: 65 })];
const door = (open) => ['lower', 'upper'].map((half) => `iron_door[half=${half},open=${open}]`);
const heard = (entity) => entity.chat.splice(0).map(([{ text }]) => text.split(' · ')[1]);

test('without Madang the pack loads, and says why it places no door', async () => {
  const world = new World(pack, memoryBoard());
  await world.load();
  const builder = world.join('Builder', east(0));
  await world.run('function door:place', builder);
  await world.tick();
  assert.deepEqual(heard(builder), ['This door needs Madang']);
  assert.deepEqual(halves(world), [undefined, undefined]);
});

test("until Madang takes its request, the pack ignores the last ballot's result", async () => {
  const world = new World(pack, memoryBoard());
  await world.load();
  const builder = world.join('Builder', east(0));
  await world.scores.set('#server', 'madang', 1);
  await world.run('function door:place', builder);
  await world.scores.set('#result', 'madang.vote', 1);
  await world.scores.set('Builder', 'madang.nods', 1);
  await world.tick();
  assert.equal(await world.scores.get('#open', 'madang.vote'), 1);
  assert.deepEqual(halves(world), door(false));
});

describe('with Mina at the door, Jun in the room and Sol far away', () => {
  const QUESTION = 'Open the door? Nod or shake your head';
  let server, scores, world, mina, jun, sol;

  async function join(name, position) {
    return { client: await server.join(name), entity: world.join(name, position) };
  }

  before(async () => {
    server = await Server.start({ config: { 'ballot.countdown-seconds': 1, 'ballot.limit-seconds': 0 } });
    scores = await server.scores();
    world = new World(pack, liveBoard(scores));
    await world.load();
    [mina, jun, sol] = [await join('Mina', east(0)), await join('Jun', east(6)), await join('Sol', east(30))];
    await world.run('function door:place', mina.entity);
  });
  after(() => server.close());

  async function nod({ client }) {
    await client.nod(() => scores.get(client.name, 'madang.nods'));
    await world.tick();
  }

  async function knock() {
    await nod(mina);
    await until('the ballot to open', () => mina.client.bar && jun.client.bar);
    await world.tick();
    assert.deepEqual(world.entities.map(heard), [[QUESTION], [QUESTION], [], []]);
    assert.equal(sol.client.bar, undefined);
  }

  async function outcome() {
    await until('the pack to announce the outcome', () => world.tick().then(() => mina.entity.chat.length > 0));
    const [told, ...others] = world.entities.map(heard);
    assert.deepEqual(others, [told, [], []]);
    return told;
  }

  test('a nod away from the door is no knock', async () => {
    await nod(jun);
    assert.deepEqual(world.entities.flatMap(heard), []);
    assert.deepEqual(halves(world), door(false));
  });

  test('it opens when the room nods, and shuts ten seconds later', async () => {
    await knock();
    await Promise.all([mina.client.vote('yes'), jun.client.vote('yes')]);
    assert.deepEqual(await outcome(), ['The door opens']);
    assert.deepEqual(halves(world), door(true));

    await world.tick({ after: 198 });
    assert.deepEqual(halves(world), door(true));
    await world.tick();
    assert.deepEqual(halves(world), door(false));
  });

  test('it stays shut when the room shakes, however someone outside nods', async () => {
    await knock();
    await nod(sol);
    await Promise.all([mina.client.vote('no'), jun.client.vote('no')]);
    assert.deepEqual(await outcome(), ['The door stays shut']);
    assert.deepEqual(halves(world), door(false));
  });
});

describe('the macro lines of the scenes above', needsMecha, () => {
  test('all of them ran, and mecha accepts each as it was expanded', async () => {
    assert.deepEqual([...pack.unexpanded], []);
    assert.deepEqual(await check([pack]), [[]]);
  });
});

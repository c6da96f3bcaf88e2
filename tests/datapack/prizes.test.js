// The pack of prizes and `rewards.commands`, on the live server's scoreboard, over real games of omok.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { Server, until } from '../harness/index.js';
import { liveBoard, memoryBoard } from './interpreter/boards.js';
import { Pack } from './interpreter/pack.js';
import { World } from './interpreter/world.js';

const pack = Pack.shipped('prizes');

test('a winner is paid once, and more for omok', async () => {
  const world = new World(pack, memoryBoard());
  await world.load();
  await world.scores.set('#omok', 'madang.game', 11);
  const players = [];
  for (const [name, prize, game] of [
    ['Omok', 1, 11],
    ['Chess', 1, 22],
    ['Second', 2, 11],
    ['Farmer', 0, 11],
  ]) {
    players.push(world.join(name));
    await world.scores.set(name, 'madang.finished', 1);
    await world.scores.set(name, 'madang.prize', prize);
    await world.scores.set(name, 'madang.game', game);
  }
  await world.tick();
  await world.tick();
  assert.deepEqual(
    players.map(({ items }) => items),
    [{ diamond: 1, emerald: 5 }, { diamond: 1 }, {}, {}],
  );
  assert.equal(world.scores.sidebar.title, '우승 · Wins');
});

describe('with Mina and Jun, who may win one prize a day', () => {
  const config = { 'rewards.daily-limit': 1, 'rewards.commands': ['1: scoreboard players add {player} coins 50'] };
  let server, scores, world, players;

  before(async () => {
    server = await Server.start({ config });
    scores = await server.scores();
    await scores.create('coins');
    world = new World(pack, liveBoard(scores));
    await world.load();
    // A pack's start seats everyone who is free, so the operator who works the scoreboard must not be.
    await scores.operator.ask('/ysc', 'You opened a room');
    players = [];
    for (const name of ['Mina', 'Jun']) players.push({ client: await server.join(name), entity: world.join(name) });
  });
  after(() => server.close());

  /** The pack starts a game, and Jun resigns it when it has gone on for long enough to count. */
  async function minaWins() {
    const [mina, jun] = players.map(({ client }) => client);
    await world.run('function prizes:omok');
    const onMove = () => [mina, jun].find((player) => player.bar?.text.includes('Your move'));
    let last;
    for (const point of ['h8', 'a1', 'h10', 'a3', 'j8', 'a5', 'j10', 'a7']) {
      await until('the next turn', () => onMove() && onMove() !== last);
      last = onMove();
      last.say(`/omok move ${point}`);
    }
    await until('the last move', () => onMove() && onMove() !== last);
    jun.say('/omok stop');
    await scores.until('Mina', 'madang.finished', 1);
    await world.tick();
    await world.tick();
  }

  const state = async () => ({
    items: players.map(({ entity }) => entity.items),
    coins: [await scores.get('Mina', 'coins'), await scores.get('Jun', 'coins')],
    wins: [await scores.get('Mina', 'madang.wins'), await scores.get('Jun', 'madang.wins')],
  });

  test('the first win is paid by the pack and by the console, and the second only counted', async () => {
    const paid = { items: [{ diamond: 1, emerald: 5 }, {}], coins: [50, null] };
    await minaWins();
    assert.deepEqual(await state(), { ...paid, wins: [1, 0] });
    await minaWins();
    assert.deepEqual(await state(), { ...paid, wins: [2, 0] });
    await players[0].client.ask('/madang stats', '2 played, 2 won');
  });
});

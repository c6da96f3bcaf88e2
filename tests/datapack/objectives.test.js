// The objectives for datapack authors, with an operator in the place of a pack.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { LoopbackDiscord } from '../discord/index.js';
import { Server, WordGame, link } from '../harness/index.js';

let discord, server, scores, mina, jun, sol;

before(async () => {
  discord = await LoopbackDiscord.start();
  const config = { 'ballot.countdown-seconds': 0, 'ballot.limit-seconds': 0, 'discord.require-link': 'off' };
  server = await Server.start({ discord, config });
  scores = await server.scores();
  await scores.create('madang', 'madang.nods', 'madang.shakes', 'madang.linked');
  await scores.create('madang.voter', 'madang.vote', 'madang.ysc', 'madang.rank');
  [mina, jun, sol] = [await server.join('Mina'), await server.join('Jun'), await server.join('Sol')];
});
after(async () => {
  await server.close();
  await discord.close();
});

/** Checks the scores of several holders in one objective, once Madang has dealt with what came before. */
async function assertScores(objective, expected) {
  await scores.operator.ticks(2);
  const found = {};
  for (const holder of Object.keys(expected)) found[holder] = await scores.get(holder, objective);
  assert.deepEqual(found, expected);
}

async function openBallot(...voters) {
  await scores.run('players reset * madang.voter');
  for (const { name } of voters) await scores.set(name, 'madang.voter', 1);
  await scores.set('#open', 'madang.vote', 1);
  await scores.until('#open', 'madang.vote', 0);
}

async function configure(t, changes) {
  await server.configure(changes);
  t.after(() => server.configure({}));
}

test('madang says that the server is there, and which contract it keeps', async () => {
  await scores.run('players reset * madang');
  await assertScores('madang', { '#server': 1, '#api': 1 });
});

test('madang.nods and madang.shakes count gestures, from wherever the pack leaves them', async () => {
  const count = async (player, gesture) => {
    const objective = `madang.${gesture}s`;
    const from = await scores.get(player.name, objective);
    await player[gesture](async () => (await scores.get(player.name, objective)) !== from);
  };
  await Promise.all([count(mina, 'nod'), count(jun, 'shake')]);
  await assertScores('madang.nods', { Mina: 1, Jun: null, Sol: null });
  await assertScores('madang.shakes', { Mina: null, Jun: 1, Sol: null });

  await scores.set('Mina', 'madang.nods', 40);
  await scores.run('players reset Jun madang.shakes');
  await Promise.all([count(mina, 'nod'), count(jun, 'shake')]);
  await assertScores('madang.nods', { Mina: 41 });
  await assertScores('madang.shakes', { Jun: 1 });
});

describe("a pack's ballot", () => {
  test('it publishes each stance, counts down in ticks, stops at a shake and is rejected by most', async (t) => {
    await configure(t, { 'ballot.countdown-seconds': 600 });
    await openBallot(mina, jun, sol);
    await assertScores('madang.vote', { '#result': 0, '#yes': 0, '#no': 0, '#countdown': 0, Mina: 0, Jun: 0, Sol: 0 });

    await Promise.all([mina.vote('yes'), jun.vote('yes')]);
    await assertScores('madang.vote', { '#result': 0, '#yes': 2, '#no': 0, Mina: 1, Jun: 1, Sol: 0 });
    const earlier = await scores.get('#countdown', 'madang.vote');
    await mina.ticks(5);
    const later = await scores.get('#countdown', 'madang.vote');
    assert.ok(600 < later && later <= earlier - 5 && earlier < 600 * 20, `${earlier}, then ${later}`);

    await sol.vote('no');
    await assertScores('madang.vote', { '#result': 0, '#yes': 2, '#no': 1, '#countdown': 0, Sol: -1 });
    await jun.vote('no');
    await assertScores('madang.vote', { '#result': -1, '#yes': 1, '#no': 2, Mina: 1, Jun: -1, Sol: -1 });
  });

  test('it passes among the voters named when it opened, and its result holds', async () => {
    await openBallot(mina);
    await assertScores('madang.vote', { '#result': 0, '#no': 0, Mina: 0, Jun: 0 });
    await scores.set('Jun', 'madang.voter', 1);
    await scores.set('Mina', 'madang.voter', 0);
    await jun.ask('/no', /Nobody is asking/);

    await mina.vote('yes');
    await mina.ask('/no', /Nobody is asking/);
    await assertScores('madang.vote', { '#result': 1, '#yes': 1, '#no': 0, Mina: 1, Jun: 0 });
  });

  test('it ends undecided when its time runs out', async (t) => {
    await configure(t, { 'ballot.limit-seconds': 1 });
    await openBallot(mina, jun);
    await scores.until('#result', 'madang.vote', 2);
  });

  test('it ends undecided when it has no voters, so that no pack waits for ever', async () => {
    await scores.set('#result', 'madang.vote', 0);
    await openBallot();
    await assertScores('madang.vote', { '#result': 2, '#yes': 0, '#no': 0 });
  });
});

test("madang.ysc follows a game, whose voter a pack's ballot leaves out, and madang.rank its end", async () => {
  const game = await WordGame.start([mina, jun]);
  const discussion = await game.discussion();
  const [voter] = discussion.others;
  await assertScores('madang.ysc', { [discussion.target.name]: 2, [voter.name]: 1, Sol: 0 });

  await game.propose([voter], 'Einstein');
  await openBallot(voter, sol);
  await sol.vote('no');
  await assertScores('madang.vote', { '#result': -1, '#no': 1, [voter.name]: 0 });
  voter.say('/yes');

  const second = await game.discussion();
  await game.propose(second.others, '세종대왕');
  second.others[0].say('/yes');

  const succeed = async () => {
    const turn = await game.turn();
    await game.shout(turn);
    turn.others[0].say('/yes');
    return turn.target.name;
  };
  const first = await succeed();
  await scores.until(first, 'madang.ysc', 3);
  await assertScores('madang.rank', { Mina: null, Jun: null });
  const last = await succeed();
  await scores.until(last, 'madang.rank', 2);
  await assertScores('madang.rank', { [first]: 1, Sol: null });
  await assertScores('madang.ysc', { Mina: 0, Jun: 0 });
});

test('madang.linked is 1 for a player who has linked their Discord account', async () => {
  await assertScores('madang.linked', { Mina: 0, Sol: 0 });
  await link(sol, discord);
  await assertScores('madang.linked', { Mina: 0, Sol: 1 });
});

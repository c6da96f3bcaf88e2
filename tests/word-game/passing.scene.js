import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { players, settle } from './stage.js';

test("the target passes by nodding, and nobody else's nod does", async () => {
  const game = await WordGame.start(players.slice(0, 2));
  const words = await game.chooseWords(['거북선', '첨성대']);
  const { target, others } = await game.turn();
  const [other] = others;
  await other.titles.next(words[target.name]);

  await other.ticks(40);
  await Promise.all([other.nod(), target.shake()]);
  await settle();
  assert.equal(target.chat.peek('passed.'), undefined);

  await game.pass(target);
  await other.chat.next(`${target.name} passed.`);
  assert.equal((await game.turn()).target.name, other.name);
  await target.titles.next(words[other.name]);
});

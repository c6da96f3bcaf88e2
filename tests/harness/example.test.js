import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Server, WordGame } from '../harness/index.js';

test('with no Discord, two players agree on words by nodding', async (t) => {
  const server = await Server.start({ config: { 'ballot.countdown-seconds': 1 } });
  t.after(() => server.close());
  const scores = await server.scores();
  await scores.create('madang.ysc');
  const game = await WordGame.start([await server.join('Alex'), await server.join('Mina', { locale: 'ko_kr' })]);

  const words = await game.chooseWords(['유재석', 'Einstein']);
  const { target, others } = await game.turn();

  await others[0].titles.next(words[target.name]);
  await scores.until(target.name, 'madang.ysc', 2);
  assert.deepEqual(target.packetsWith(words[target.name]), []);
});

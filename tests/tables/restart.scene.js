import assert from 'node:assert/strict';
import { DatabaseSync } from 'node:sqlite';
import { test } from 'node:test';

import { until } from '../harness/index.js';
import { omok, point } from './omok.js';
import { clear, database, players, seesAsRendered, server, sit, start } from './stage.js';

/** No move from before a restart can be taken back, so that button is dimmed, unlike the renderer's. */
const ABOVE_UNDO = 356;

test('after kill -9 the table is back at the same move, with no stray entity', async (t) => {
  t.after(() => clear('omok'));
  await sit('omok', 2);
  const moves = ['h8', 'h9', 'k11'];
  for (const [number, move] of moves.entries()) await players[number % 2].mouse.pick(...point(move));
  // A move is written off the tick, a moment after it is shown.
  const stored = new DatabaseSync(database, { readOnly: true });
  await until('the move to be stored', () =>
    stored.prepare("SELECT 1 FROM madang_rooms WHERE data LIKE '%k11%'").get(),
  );
  stored.close();

  await server.kill('SIGKILL');
  await start();

  const [alex, bomi, passerBy] = players;
  await seesAsRendered(bomi, omok(moves), ABOVE_UNDO);
  const entities = ({ bot }) => Object.values(bot.entities).filter(({ type }) => type !== 'player');
  assert.deepEqual(
    entities(bomi).map(({ name }) => name),
    Array(12).fill('glow_item_frame'),
  );
  assert.deepEqual(entities(passerBy), []);

  await bomi.mouse.pick(...point('c3'));
  await seesAsRendered(alex, omok([...moves, 'c3']), ABOVE_UNDO);
});

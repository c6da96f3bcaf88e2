// Recordings of real heads, played through a protocol client: the server reads what `madang gestures` reads.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { test } from 'node:test';

import { Server } from '../harness/index.js';

const ROOT = resolve(import.meta.dirname, '../..');
const RECORDINGS = join(ROOT, '../shared/gestures');
const MADANG = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/madang');
const HEADER = 'tick,yaw,pitch';
/** Long enough for a gesture to be over. */
const REST_TICKS = 30;
const TRIES = 4;

const EXCERPTS = [
  { file: 'st26_nod.csv', from: 0, gestures: ['nod'] },
  { file: 'st30_nod.csv', from: 4500, gestures: ['nod', 'nod', 'nod'] },
  { file: 'st30_shake.csv', from: 230, gestures: ['shake', 'shake'] },
  { file: 'pigeon_turning.csv', from: 0, gestures: ['shake'] },
  { file: 'quake_duel3_p0.csv', from: 1000, gestures: [] },
];

/** The `yaw,pitch` of each row. */
async function angles(path) {
  const rows = (await readFile(path, 'utf8')).trim().split('\n').slice(1);
  return rows.map((row) => row.split(',').slice(1, 3).map(Number));
}

function gesturesIn(path) {
  return execFileSync(MADANG, ['gestures', path], { encoding: 'utf8' }).match(/(nod|shake)$/gm) ?? [];
}

/** Plays a trace while practising and recording. Gives what the player was told, and the server's recording. */
async function replay(server, player, trace) {
  const look = async ([yaw, pitch]) => {
    player.bot._client.write('look', { yaw, pitch, flags: { onGround: true } });
    await player.ticks(1);
  };
  await look(trace[0]);
  await player.ask('/madang record', /Recording/);
  await player.ask('/madang practice', /Your sensitivity is normal/);
  const before = player.chat.all.length;
  for (const sample of trace) await look(sample);
  await player.ticks(REST_TICKS);
  await player.ask('/madang practice stop', /Practice is over/);
  const saved = await player.ask('/madang record stop', /Saved as/);
  const told = player.chat.texts().slice(before).join('\n');
  return {
    read: told.match(/(?<= A )(nod|shake)/g) ?? [],
    recording: join(server.dir, saved.text.match(/\S+\.csv/)[0]),
  };
}

const skip = !existsSync(RECORDINGS) && 'there are no recordings in ../shared/gestures';

test('real recordings give the same gestures in the game as in the tool', { skip }, async (t) => {
  const server = await Server.start();
  t.after(() => server.close());
  const player = await server.join('Operator');

  for (const { file, from, gestures } of EXCERPTS) {
    await t.test(file, async () => {
      const trace = (await angles(join(RECORDINGS, file))).slice(from, from + 100);
      const excerpt = join(server.dir, file);
      await writeFile(excerpt, [HEADER, ...trace.map((sample, tick) => [tick, ...sample])].join('\n'));
      assert.deepEqual(gesturesIn(excerpt), gestures);

      for (let tried = 1; ; tried++) {
        const { read, recording } = await replay(server, player, trace);
        assert.deepEqual(read, gesturesIn(recording), 'the server and the tool disagree on what the server saw');
        // A busy machine holds samples for several ticks, and that is another rhythm. It may be tried again.
        if (read.join() === gestures.join()) break;
        assert.ok(tried < TRIES, `read [${read}] and not [${gestures}], ${TRIES} times`);
      }
    });
  }
});

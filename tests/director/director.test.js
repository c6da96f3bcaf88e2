import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';

import { Server, until } from '../harness/index.js';

const [LEFT, RIGHT, UP] = [
  [-60, 180],
  [570, 180],
  [256, -60],
];

/** Where to look for each thing that chat can announce. Every one of these sides is always open. */
const LOOKS = [
  [/\((Crisis dilemma|Operation)\)/, LEFT],
  [/\((Daily dilemma|Crisis strike|News event)\)/, RIGHT],
  [/\(Top-secret project\)/, UP],
  [/\[Call the vote\]/, [450, 338]],
  [/\[Leave the chamber\]/, [256, 338]],
];
const STAMPING_TICKS = 9;
const SUMMARY = /Signatures (\d+)/;
const anyOf = (patterns) => new RegExp(patterns.map(({ source }) => source).join('|'));
const NEXT = anyOf([...LOOKS.map(([pattern]) => pattern), SUMMARY]);

/** Turns and clicks until chat answers: a click does not count while the last card is being stamped. */
async function choose(player, [x, y], answer) {
  for (let tries = 0; tries < 100 && !player.chat.peek(answer); tries++) {
    await player.mouse.lookAt(256, 180);
    await player.ticks(STAMPING_TICKS);
    await player.mouse.pick(x, y);
  }
  return (await player.chat.next(answer)).text;
}

test('a run is played by head and mouse to an ending, which is in the codex after a restart', async (t) => {
  const dir = await mkdtemp(join(tmpdir(), 'madang-director-'));
  let server = await Server.start({ dir });
  t.after(async () => {
    await server.close();
    await rm(dir, { recursive: true });
  });
  let ann = await server.join('Ann');
  ann.say('/director');
  await ann.screen.shown();
  await ann.ask('/director switch chat', /Welcome to the Bureau/);
  let line = await choose(ann, [256, 286], NEXT);

  const before = Buffer.from(ann.screen.pixels);
  await ann.ticks(STAMPING_TICKS);
  await ann.mouse.lookAt(...LEFT);
  await until('the card to lean', () => !before.equals(Buffer.from(ann.screen.pixels)));
  while (!SUMMARY.test(line)) line = await choose(ann, LOOKS.find(([pattern]) => pattern.test(line))[1], NEXT);
  assert.ok(Number(line.match(SUMMARY)[1]) >= 7);
  const heard = ann.chat.texts();
  const [, title] = heard[heard.indexOf(line) - 1].match(/^◆ ([^:]+): /);

  await server.close();
  server = await Server.start({ dir });
  ann = await server.join('Ann');
  await ann.ask('/director', /Welcome to the Bureau/);
  assert.match(await choose(ann, [90, 335], /Codex \d/), /Codex 1 \//);
  await ann.chat.next(`${title}: `);
});

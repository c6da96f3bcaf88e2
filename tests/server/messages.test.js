// An owner's message file at its worst, in a real JVM and before a real client.

import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { Server } from '../harness/index.js';

const dir = await mkdtemp(join(tmpdir(), 'madang-messages-'));
await mkdir(join(dir, 'lang'));
const server = await Server.start({ dir });
after(async () => {
  await server.close();
  await rm(dir, { recursive: true });
});

/** Reloads with this English file, and waits for the console's reply. */
async function reload(source, reply) {
  await writeFile(join(dir, 'lang', 'en.ftl'), source);
  await server.ask('madang reload', reply);
}

test('deep nesting and a huge message are refused by line, and the deepest allowed is shown', async () => {
  const nested = (depth) => `\nwelcome = ${'{'.repeat(depth)}"deep"${'}'.repeat(depth)}`;

  await reload(nested(30_000), /line 2: .*at most 100/);
  await reload(`welcome = ${'가'.repeat(30_000)}`, /line 1: .*at most 7000 characters/);
  await reload(nested(100), 'are reloaded');

  await (await server.join('Alex')).chat.next('deep');
});

test('a line that grows past what a packet holds is cut, and its reader stays', async () => {
  await reload(`ysc-name = ${'가'.repeat(7000)}\nroom-opened = Opened ${'{ $game }'.repeat(20)}`, 'are reloaded');
  const mina = await server.join('Mina');

  const { text } = await mina.ask('/ysc', 'Opened');

  assert.match(text, /가…$/);
  await mina.ask('still here', '<Mina> still here');
});

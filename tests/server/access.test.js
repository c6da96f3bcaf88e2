// Who may join: kicks, bans, operators and the whitelist, through restarts and edits by hand.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { LoopbackDiscord } from '../discord/index.js';
import { Server, until } from '../harness/index.js';

const dir = await mkdtemp(join(tmpdir(), 'madang-access-'));
let server = await Server.start({ dir });
after(async () => {
  await server.close();
  await rm(dir, { recursive: true });
});

test('a new operator has the commands at once, in their own language, until they are one no more', async () => {
  const mina = await server.join('Mina', { locale: 'ko_kr' });
  const troll = await server.join('Troll');
  await mina.ask('/kick Troll', 'Unknown or incomplete command');

  await server.ask('op Mina', 'Made Mina an operator.');
  await mina.chat.next('이제 OP예요.');
  assert.deepEqual(await mina.complete('/kick t'), ['/kick Troll']);
  await mina.ask('/kick Troll 너무 시끄러워요', 'Troll 님을 내보냈어요.');
  assert.match(await until('the kick', () => troll.kicked), /removed you from the server. Reason: 너무 시끄러워요/);

  await server.ask('deop Mina', 'Mina is no longer an operator.');
  await mina.ask('/madang reload', 'madang.admin');
  await server.ask('deop Operator', '--op names them');
});

test('bans, operators and the whitelist outlast a restart', async () => {
  const troll = await server.join('Troll');
  await server.ask('ban Troll griefing', 'Banned Troll.');
  assert.match(await until('the ban', () => troll.kicked), /banned from this server. Reason: griefing/);
  await server.ask('op Alex', 'Made Alex an operator.');
  await server.ask('whitelist add Sora', 'Added Sora');
  await server.ask('whitelist on', 'The whitelist is on.');

  await server.close();
  server = await Server.start({ dir });

  await assert.rejects(server.join('TROLL'), { reason: /차단되었어요[^]*griefing/ });
  await assert.rejects(server.join('Stranger'), { reason: /Only players on the whitelist/ });
  await server.join('Sora');
  const alex = await server.join('Alex');
  await alex.ask('/pardon Troll', 'Pardoned Troll.');
  await alex.ask('/whitelist off', 'The whitelist is off.');
  await server.join('Troll');
});

test('whoever is kept out gets no link code', async (t) => {
  const discord = await LoopbackDiscord.start();
  t.after(() => discord.close());
  const linking = await Server.start({ discord, config: { 'discord.require-link': 'server' } });
  t.after(() => linking.close());
  await linking.ask('ban Troll', 'Banned Troll.');
  await linking.ask('whitelist add Sora', 'Added Sora');
  await linking.ask('whitelist on', 'The whitelist is on.');

  await assert.rejects(linking.join('Sora'), { reason: /Discord/ });
  await assert.rejects(linking.join('Troll'), { reason: /^[^\n]*\n\nYou are banned from this server\.$/ });
  await assert.rejects(linking.join('Stranger'), { reason: /Ask an operator to add you\.$/ });
});

test('an edit by hand counts at the next login, and a damaged file lets in operators alone', async () => {
  const bans = join(dir, 'bans.txt');
  await writeFile(bans, 'Imp: spam\r\n');
  await assert.rejects(server.join('Imp'), { reason: /spam/ });

  await writeFile(bans, 'Imp, Goblin\n');
  await assert.rejects(server.join('Goblin'), { reason: /list of players is mended/ });
  await server.log.next(/WARN.*bans\.txt, line 1/);
  const operator = await server.join('Operator');
  await operator.ask('/ban Goblin', 'bans.txt, line 1');

  await server.close();
  server = await Server.launch({ dir });
  assert.equal(await server.exited, 1);
  await server.log.next(/^error: .*bans\.txt, line 1/);
  assert.equal(await readFile(bans, 'utf8'), 'Imp, Goblin\n');
});

// An owner's first evening: import the community's links, ask the doctor, change a setting, and look at the results.

import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { LoopbackDiscord } from '../discord/index.js';
import { Server, WordGame } from '../harness/index.js';

const plugins = await mkdtemp(join(tmpdir(), 'madang-plugins-'));
const [dir, discordSrv] = [join(plugins, 'Madang'), join(plugins, 'DiscordSRV')];
await Promise.all([mkdir(dir), mkdir(discordSrv)]);
const discord = await LoopbackDiscord.start();
const server = await Server.start({
  dir,
  discord,
  config: { 'room.recruiting-seconds': 0, 'ballot.limit-seconds': 0 },
});
const [alex, mina] = [await server.join('Alex'), await server.join('Mina', { locale: 'ko_kr' })];

after(async () => {
  await server.close();
  await discord.close();
  await rm(plugins, { recursive: true });
  assert.deepEqual(server.log.texts(discord.token), []);
});

test("an operator is offered DiscordSRV's links, and one click imports them", async () => {
  const lines = [alex, mina].map((player) => {
    const account = discord.addMember(player.name);
    discord.joinVoice(account);
    return `${account} ${player.bot._client.uuid}\n`;
  });
  await writeFile(join(discordSrv, 'accounts.aof'), lines.join(''));

  const operator = await server.join('Operator');
  await operator.click('Import', await operator.chat.next("Found DiscordSRV's account links"));
  await operator.chat.next('Links from DiscordSRV: 2 imported');
  await mina.chat.next('디스코드 계정을 연동했어요');
});

test('the doctor finds a channel where the bot may not deafen', async () => {
  await discord.ready();
  await alex.ask('/madang doctor', 'madang.admin');
  discord.deny('Lounge', ['deafen']);

  await server.ask('madang doctor', 'Voice channel Lounge: the bot lacks Deafen Members');
  await server.log.next('Invite link: https://discord.com/oauth2/authorize?');
  await server.log.next('Mina: linked, in General');
  await server.log.next('1 thing needs fixing');
});

test('a game outlives a bad reload and a good one, and then counts', async () => {
  const game = await WordGame.start([alex, mina]);
  await assert.rejects(server.configure({ 'ballot.countdown': 0 }), /line \d+: .*`ballot.countdown-seconds`\?/);
  await writeFile(join(dir, 'lang', 'en.ftl'), 'top-heading-all = Hall of fame\n');
  await server.configure({ 'ballot.countdown-seconds': 0 });

  await game.chooseWords(['유재석', 'Einstein']);
  const turn = await game.turn();
  await game.shout(turn);
  await game.majority(turn.others, 'yes');
  await alex.chat.next('got it');
  turn.others[0].say('/ysc giveup');
  await alex.chat.next('The ranking');

  await alex.ask('/madang top', 'Hall of fame');
  await alex.chat.next(`1. ${turn.target.name}: 1 won of 1`);
  await mina.ask(`/마당 전적 ${turn.target.name}`, '1판 1승, 최고 1위');
});

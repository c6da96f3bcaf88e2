// `cargo xtask demo`: four protocol clients link their Discord accounts and play Yang Se-chan to the ranking.
// The loopback Discord has its default rate limits, which the bot must never overrun.

import { LoopbackDiscord } from '../discord/index.js';
import { link, Server, WordGame } from '../harness/index.js';
import { Account } from './account.js';

const CAST = { Alex: 'en_us', Sam: 'en_us', Robin: 'en_us', Minji: 'ko_kr' };
const WORDS = ['유재석', 'Einstein', '김치', 'Pikachu'];

const discord = await LoopbackDiscord.start();
// A short countdown, and no limit that a slow machine could run into.
const config = {
  'ballot.countdown-seconds': 2,
  'ballot.limit-seconds': 0,
  'ysc.deafen-wait-seconds': 0,
  'room.recruiting-seconds': 0,
};
/** @type {Server | undefined} */
let server;
try {
  console.log('Starting the standalone server and a loopback Discord…');
  server = await Server.start({ discord, config });
  await play(server);
} catch (error) {
  console.error(`\nThe game did not finish: ${error instanceof Error ? error.message : error}`);
  if (server) console.error(`\nThe server's log:\n${server.log.texts().join('\n')}`);
  process.exitCode = 1;
} finally {
  await server?.close();
  await discord.close();
}

/** @param {Server} host */
async function play(host) {
  const players = [];
  for (const [name, locale] of Object.entries(CAST)) players.push(await host.join(name, { locale }));
  const account = new Account(players, discord);

  await account.chapter('Linking Discord accounts');
  for (const player of players) {
    await account.act(`${player.name} types /madang link, and gives the code to the bot on Discord`);
    await link(player, discord);
  }

  await account.chapter('Recruiting');
  await account.act('Alex types /양세찬게임, the others click to join, and Alex clicks to start');
  const game = await WordGame.start(players);

  await account.chapter('Choosing words');
  await chooseWords(game, account);
  await account.chapter('Taking turns');
  await takeTurns(game, account);

  await Promise.all(players.map((player) => player.chat.next(/The ranking|최종 순위/)));
  for (const { user } of discord.history) await discord.untilDeaf(user, false);
  await account.chapter('Who was deafened on Discord');
  account.deafness();
  const deafened = new Set(discord.history.map(({ name }) => name));
  if (deafened.size !== players.length) throw new Error('not every player was deafened for their word');
  const { invalid } = discord.counts();
  if (invalid > 0) throw new Error(`Discord refused ${invalid} requests, for its rate limits or for permissions`);
  console.log('\nThe game finished, and everyone can hear.');
}

/**
 * @param {WordGame} game
 * @param {Account} account
 */
async function chooseWords(game, account) {
  for (const word of WORDS) {
    const { target, others } = await game.discussion();
    /** @param {string} suggestion @param {'yes' | 'no'} stance */
    const vote = async (suggestion, stance) => {
      await account.act(`${others[0].name} types: [제안] ${suggestion}`);
      await game.propose(others, suggestion);
      await decide(game, account, others, stance);
    };
    if (word === WORDS[0]) await vote('quantum chromodynamics', 'no');
    await vote(word, 'yes');
    await target.chat.next(/Your word is chosen|내 제시어가 정해졌어요/);
  }
}

/**
 * The first player passes, the second guesses wrong, and from then on everyone is right.
 * @param {WordGame} game
 * @param {Account} account
 */
async function takeTurns(game, account) {
  const { target: first } = await game.turn();
  await account.act(`${first.name} asks a question aloud, then nods`);
  await first.ticks(40);
  await game.pass(first);

  for (const stance of /** @type {const} */ (['no', 'yes', 'yes', 'yes', 'yes'])) {
    const turn = await game.turn();
    await account.act(`${turn.target.name} clicks to shout an answer`);
    await game.shout(turn);
    await decide(game, account, turn.others, stance);
  }
}

/**
 * @param {WordGame} game
 * @param {Account} account
 * @param {import('../harness/index.js').Player[]} voters
 * @param {'yes' | 'no'} stance
 */
async function decide(game, account, voters, stance) {
  await account.act(`${voters[0].name} and ${voters[1].name} ${stance === 'yes' ? 'nod' : 'shake their heads'}`);
  await game.majority(voters, stance);
}

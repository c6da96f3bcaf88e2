// The end-to-end harness: the standalone server in a process of its own, and protocol clients that play on it.
//
//   const server = await Server.start({ config: { 'ballot.countdown-seconds': 1 } });
//   const mina = await server.join('Mina');
//   await mina.ask('/ysc', /You opened a room/);
//   await mina.click('Stop');
//   await mina.chat.next(/The game was stopped/);
//   await server.close();
//
// It runs the jar that `cargo xtask test e2e` builds. Nothing in it depends on speed: every step waits for a condition.

export { codeIn, link } from './link.js';
export { Player, Refused } from './player.js';
export { Scores } from './scores.js';
export { Server } from './server.js';
export { until } from './until.js';
export { WordGame } from './word-game.js';

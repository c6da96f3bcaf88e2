export const HELLO = 'mq_video_mod:hello';

/**
 * Sends a hello, and waits until Madang has dealt with it.
 * @param {import('../harness/index.js').Player} player
 * @param {Uint8Array | number[]} body
 */
export async function hello(player, body = [1]) {
  player.payload(HELLO, body);
  await player.ticks(2);
}

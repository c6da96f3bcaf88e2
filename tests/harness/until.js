import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than anything takes, even on a machine that is busy compiling. */
const PATIENCE_MS = 120_000;

/**
 * Asks `look` until it returns something truthy, and returns that.
 * @template T
 * @param {string | (() => string)} what What is awaited, for the error if it never comes.
 * @param {() => T | Promise<T>} look
 * @returns {Promise<NonNullable<Exclude<T, false>>>}
 */
export async function until(what, look) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return /** @type {NonNullable<Exclude<T, false>>} */ (found);
    await sleep(10);
  }
  throw new Error(`gave up waiting for ${typeof what === 'string' ? what : what()}`);
}

import { until } from './until.js';

/** @import { Text } from './text.js' */

/** The scoreboard, worked by an operator's commands and read from the replies. */
export class Scores {
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  /** @param {import('./player.js').Player} operator */
  constructor(operator) {
    this.operator = operator;
  }

  /**
   * Runs `/scoreboard` with these words, and returns the lines of its reply, a refusal included.
   * @param {string} words
   * @returns {Promise<Text[]>}
   */
  run(words) {
    // One at a time, so that no reply is taken for another's.
    const reply = this.#turn.then(async () => {
      const before = this.operator.chat.all.length;
      this.operator.say(`/scoreboard ${words}`);
      await this.operator.ticks(1);
      return this.operator.chat.all.slice(before).filter(({ key }) => /^(command|argument|parsing)/.test(key ?? ''));
    });
    this.#turn = reply.catch(() => {});
    return reply;
  }

  /** @param {string[]} objectives */
  async create(...objectives) {
    for (const objective of objectives) await this.#succeed(`objectives add ${objective} dummy`);
  }

  /** @param {string[]} objectives */
  async remove(...objectives) {
    for (const objective of objectives) await this.#succeed(`objectives remove ${objective}`);
  }

  /**
   * @param {string} holder
   * @param {string} objective
   * @param {number} value
   */
  async set(holder, objective, value) {
    await this.#succeed(`players set ${holder} ${objective} ${value}`);
  }

  /**
   * Null where the holder has no score. An objective that does not exist is an error.
   * @param {string} holder
   * @param {string} objective
   */
  async get(holder, objective) {
    const [{ key, text }] = await this.run(`players get ${holder} ${objective}`);
    if (key === 'commands.scoreboard.players.get.null') return null;
    if (key !== 'commands.scoreboard.players.get.success') throw new Error(text);
    return Number(text.split(' ')[2]);
  }

  /**
   * Waits until the score has this value.
   * @param {string} holder
   * @param {string} objective
   * @param {number | null} value
   */
  async until(holder, objective, value) {
    /** @type {number | null} */
    let now = null;
    const what = () => `${holder} to have ${value} in ${objective}, and not ${now}`;
    await until(what, async () => (now = await this.get(holder, objective)) === value);
  }

  /** @param {string} words */
  async #succeed(words) {
    const [{ spans, text }] = await this.run(words);
    if (spans[0].color === 'red') throw new Error(`/scoreboard ${words}: ${text}`);
  }
}

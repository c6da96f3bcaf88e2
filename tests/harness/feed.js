import { until } from './until.js';

/** @typedef {string | RegExp} Pattern A string matches any text that contains it. */

/**
 * @param {string} text
 * @param {Pattern} pattern
 */
export function matches(text, pattern) {
  return typeof pattern === 'string' ? text.includes(pattern) : pattern.test(text);
}

/**
 * Everything of one kind that someone has received, with a bookmark after what the test has read.
 * @template {{ text: string }} Entry
 */
export class Feed {
  /** @type {(Entry & { at: number })[]} Oldest first, each with the time it came. */
  all = [];
  #read = 0;
  #name;
  #ended = '';

  /** @param {string} name Such as "Mina's chat". */
  constructor(name) {
    this.#name = name;
  }

  /** @param {Entry} entry */
  add(entry) {
    this.all.push({ ...entry, at: Date.now() });
  }

  /**
   * Nothing more will come, so waiting fails at once.
   * @param {string} why
   */
  end(why) {
    this.#ended = why;
  }

  /** Moves the bookmark past all that has come so far. */
  skip() {
    this.#read = this.all.length;
  }

  /**
   * The first match after the bookmark, if it has come, without moving the bookmark.
   * @param {Pattern} pattern
   */
  peek(pattern) {
    return this.all.slice(this.#read).find(({ text }) => matches(text, pattern));
  }

  /**
   * Waits for the first match after the bookmark, and moves the bookmark past it.
   * @param {Pattern} pattern
   */
  async next(pattern) {
    const wanted = () => `${pattern} in ${this.#name}, which ends with:\n${this.#tail()}`;
    const entry = await until(wanted, () => {
      const found = this.peek(pattern);
      if (!found && this.#ended) throw new Error(`${this.#ended} before ${wanted()}`);
      return found;
    });
    this.#read = this.all.indexOf(entry) + 1;
    return entry;
  }

  /**
   * The text of every match so far, read or not.
   * @param {Pattern} [pattern]
   */
  texts(pattern = '') {
    return this.all.map(({ text }) => text).filter((text) => matches(text, pattern));
  }

  #tail() {
    const lines = this.all.map(({ text }, index) => `  ${index < this.#read ? 'read  ' : 'unread'}  ${text}`);
    return lines.slice(-15).join('\n');
  }
}

// Prints what the clients really received. Lines that several got alike are printed once.

import { styleText } from 'node:util';

/**
 * @import { Player } from '../harness/index.js'
 * @typedef {{ at: number, kind: string, text: string, to: string[] }} Line
 */

export class Account {
  #began = Date.now();
  #players;
  #discord;
  /** @type {Map<unknown[], number>} How much of each list has been printed. */
  #printed = new Map();
  /** @type {Map<string, string>} */
  #titles = new Map();

  /**
   * Begins with what comes after this call.
   * @param {Player[]} players
   * @param {import('../discord/index.js').LoopbackDiscord} discord
   */
  constructor(players, discord) {
    this.#players = players;
    this.#discord = discord;
    this.#news();
    console.log('Each line is what the named clients received; Minji plays in Korean. » marks what players do.');
  }

  /** @param {string} name */
  async chapter(name) {
    await this.#catchUp();
    console.log(styleText('bold', `\n== ${name}`));
  }

  /** @param {string} deed */
  async act(deed) {
    await this.#catchUp();
    console.log(styleText('cyan', `\n${this.#clock(Date.now())}  » ${deed}`));
  }

  deafness() {
    const { history } = this.#discord;
    for (const [index, { at, name, user, deaf }] of history.entries()) {
      const lifted = history.slice(index + 1).find((change) => change.user === user);
      if (deaf) console.log(`${name.padEnd(6)} from ${this.#clock(at)} to ${lifted ? this.#clock(lifted.at) : 'now'}`);
    }
  }

  async #catchUp() {
    await Promise.all(this.#players.map((player) => player.ticks(2)));
    for (const { at, kind, text, to } of this.#news()) {
      const who = to.length === this.#players.length ? 'everyone' : to.join(' ');
      console.log(`${styleText('gray', `${this.#clock(at)}  ${who.padEnd(15)} ${kind.padEnd(7)}`)} ${text}`);
    }
  }

  /** Everything since the last call. */
  #news() {
    const changes = this.#fresh(this.#discord.history).map(({ at, name, deaf }) => {
      return { at, kind: 'Discord', text: deaf ? 'is server-deafened' : 'can hear again', to: [name] };
    });
    return weave([changes, ...this.#players.map((player) => this.#receivedBy(player))]);
  }

  /**
   * @param {Player} player
   * @returns {Line[]}
   */
  #receivedBy({ name, chat, titles, subtitles, actionBars, bars }) {
    const below = this.#fresh(subtitles.all);
    const shown = this.#fresh(titles.all).flatMap(({ at, text: title }, index) => {
      const text = `${title}  /  ${below[index]?.text ?? ''}`;
      // A title is sent again and again for as long as it must stay.
      if (this.#titles.get(name) === text) return [];
      this.#titles.set(name, text);
      return [{ at, kind: 'title', text }];
    });
    const said = this.#fresh(chat.all).map(({ at, text }) => ({ at, kind: 'chat', text }));
    const marks = this.#fresh(actionBars.all).map(({ at, text }) => ({ at, kind: 'hotbar', text }));
    // A bar changes many times a second. The moment that it turns green is a countdown's start.
    const countdowns = this.#fresh(bars.all)
      .filter((bar) => bar.color === 'green' && bars.all[bars.all.indexOf(bar) - 1]?.color !== 'green')
      .map(({ at, text }) => ({ at, kind: 'bar', text }));
    const lines = [...marks, ...countdowns, ...said, ...shown].map((line) => ({ ...line, to: [name] }));
    return lines.sort((a, b) => a.at - b.at);
  }

  /**
   * @template T
   * @param {T[]} list
   */
  #fresh(list) {
    const from = this.#printed.get(list) ?? 0;
    this.#printed.set(list, list.length);
    return list.slice(from);
  }

  /** @param {number} at */
  #clock(at) {
    return `${((at - this.#began) / 1000).toFixed(1).padStart(5)} s`;
  }
}

/**
 * Makes one list of several, in order of time as far as that keeps each list's own order, joining equal lines.
 * @param {Line[][]} lists They are emptied.
 */
function weave(lists) {
  const same = (/** @type {Line} */ a, /** @type {Line | undefined} */ b) => a.kind === b?.kind && a.text === b.text;
  /** @type {Line[]} */
  const woven = [];
  while (lists.some((list) => list.length > 0)) {
    const heads = lists.flatMap((list) => list.slice(0, 1)).sort((a, b) => a.at - b.at);
    const next =
      heads.find((head) => lists.every((list) => list.findIndex((line) => same(head, line)) <= 0)) ?? heads[0];
    const copies = lists.flatMap((list) => (same(next, list[0]) ? list.splice(0, 1) : []));
    woven.push({ ...next, to: copies.flatMap(({ to }) => to) });
  }
  return woven;
}

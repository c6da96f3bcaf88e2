import { until } from './until.js';

/** @import { Player } from './player.js' */

/** What the steps wait for, in either language. */
const LINES = {
  opened: /You opened a room|방을 열고/,
  join: /Join|참여하기/,
  start: /Start|시작/,
  begun: /The game begins|게임 시작/,
  myWordIsNext: /choosing your word now|내 제시어를 정하는 중/,
  talk: /like this: \[suggest]|주세요: \[제안]/,
  ballot: /Nod or shake your head|끄덕이거나 도리도리/,
  myWordIsChosen: /Your word is chosen|내 제시어가 정해졌어요/,
  myTurn: /Your turn!|내 차례예요!/,
  guess: /I know it!|정답!/,
  passed: /passed\.$|차례를 넘겼어요/,
};

/**
 * The steps of a Yang Se-chan game, taken as players take them: by reading chat, clicking and moving their heads.
 * The game picks the order of targets, so a test asks who is next.
 */
export class WordGame {
  /**
   * The first player opens a room, the others click to join, and the first starts it.
   * @param {Player[]} players
   * @param {string} [choices] A mode or a topic, as typed after the command.
   */
  static async start(players, choices = '') {
    const [host, ...guests] = players;
    for (const guest of guests) guest.chat.skip();
    await host.ask(`/양세찬게임 ${choices}`.trim(), LINES.opened);
    for (const guest of guests) {
      await guest.click(LINES.join, await guest.chat.next(new RegExp(`${host.name} (is gathering|님이 .*찾아요)`)));
      await host.chat.next(new RegExp(`${guest.name} (joined\\.|님이 참여)`));
    }
    await host.click(LINES.start);
    await Promise.all(players.map((player) => player.chat.next(LINES.begun)));
    return new WordGame(players);
  }

  /** @param {Player[]} players Put a returning player's new client in the place of their old one. */
  constructor(players) {
    this.players = [...players];
  }

  /** Waits until the others may talk about someone's word. */
  async discussion() {
    const { target, others } = await this.#whoReads(LINES.myWordIsNext);
    await Promise.all(others.map((player) => player.chat.next(LINES.talk)));
    return { target, others };
  }

  /**
   * The first of the voters suggests a word. Resolves when all are asked about it.
   * @param {Player[]} voters
   * @param {string} word
   */
  async propose(voters, word) {
    voters[0].say(`[제안] ${word}`);
    await this.ballot(voters);
  }

  /**
   * Just enough of the voters nod or shake, so that the ballot cannot close while someone is still at it.
   * @param {Player[]} voters
   * @param {'yes' | 'no'} stance
   */
  async majority(voters, stance) {
    await Promise.all(voters.slice(0, Math.floor(voters.length / 2) + 1).map((voter) => voter.vote(stance)));
  }

  /**
   * Has the word proposed and passed.
   * @param {{ target: Player, others: Player[] }} discussion
   * @param {string} word
   */
  async agree({ target, others }, word) {
    await this.propose(others, word);
    await this.majority(others, 'yes');
    await target.chat.next(LINES.myWordIsChosen);
  }

  /**
   * Gives these words to the players in the order in which they become targets.
   * @param {string[]} words
   * @returns {Promise<Record<string, string>>} Each player's word, by name.
   */
  async chooseWords(words) {
    /** @type {Record<string, string>} */
    const given = {};
    for (const word of words) {
      const discussion = await this.discussion();
      await this.agree(discussion, (given[discussion.target.name] = word));
    }
    return given;
  }

  /** Waits for someone's turn to ask. */
  turn() {
    return this.#whoReads(LINES.myTurn);
  }

  /**
   * The target nods until their turn has passed.
   * @param {Player} target
   */
  async pass(target) {
    await target.nod(() => target.chat.peek(LINES.passed));
    await target.chat.next(LINES.passed);
  }

  /**
   * The target clicks to shout an answer. Resolves when the others are asked about it.
   * @param {{ target: Player, others: Player[] }} turn
   */
  async shout({ target, others }) {
    await target.click(LINES.guess);
    await this.ballot(others);
  }

  /** @param {Player[]} voters */
  async ballot(voters) {
    await Promise.all(voters.map((voter) => voter.chat.next(LINES.ballot)));
  }

  /** @param {RegExp} line */
  async #whoReads(line) {
    const present = this.players.filter((player) => player.online);
    const target = await until(`someone to read ${line}`, () => present.find((player) => player.chat.peek(line)));
    await target.chat.next(line);
    return { target, others: present.filter((player) => player !== target) };
  }
}

import mineflayer from 'mineflayer';
import nbt from 'prismarine-nbt';

import { matches } from './feed.js';
import { Hud, VERSION } from './hud.js';
import { Mouse } from './mouse.js';
import { Screen } from './screen.js';
import { readText } from './text.js';
import { until } from './until.js';

/** Degrees from rest, one for each tick: four swings, about a second in all. */
const SWINGS = [12, 24, 36, 24, 12, 0, 12, 24, 36, 24, 12, 0];
/** A head stays still this long after a gesture, so that the next is not taken for more of the same. */
const REST_TICKS = 12;
const CUSTOM_CLICK_PACKET = 0x44;
/** The statuses that a client sends on its way to each outcome. Accepted is 3, and downloaded 4. */
const PACK_STATUSES = { loaded: [3, 4, 0], declined: [1], failed: [3, 2] };

/**
 * @import { Pattern } from './feed.js'
 * @typedef {object} JoinOptions
 * @property {string} [locale] The client's language; `en_us` unless given.
 * @property {(client: import('minecraft-protocol').Client) => void} [beforeLogin]
 */

/** A login that the server turned away. `reason` is what the player read. */
export class Refused extends Error {
  /** @param {string} reason */
  constructor(reason) {
    super(`the server refused the login: ${reason}`);
    this.reason = reason;
  }
}

/** A mineflayer client: what a player does, on top of all that they see. */
export class Player extends Hud {
  online = true;
  /** @type {string | undefined} What they read when the server sent them away. */
  kicked;
  /** @type {Error | undefined} */
  #failure;
  #ticksAsked = 0;
  #ticksSeen = 0;

  /**
   * Resolves once they stand in the world and Madang has heard of them.
   * @param {number} port
   * @param {string} name
   * @param {JoinOptions} [options]
   */
  static async join(port, name, { locale = 'en_us', beforeLogin } = {}) {
    const bot = mineflayer.createBot({
      host: '127.0.0.1',
      port,
      username: name,
      auth: 'offline',
      version: VERSION,
      viewDistance: 2,
      physicsEnabled: false,
      hideErrors: true,
      checkTimeoutInterval: 300_000,
      ...{ clientSettings: { locale, viewDistance: 2 } },
    });
    // mineflayer has no option for the language that it names a second time on entering the world.
    bot._client.prependListener('login', () => Object.assign(bot.settings, { locale }));
    beforeLogin?.(bot._client);
    const player = new Player(name, bot);
    let spawned = false;
    bot._client.once('position', () => void (spawned = true));
    const progress = () => `${name} to join, after ${player.#failure ?? player.packets.at(-1)?.name ?? 'no packet'}`;
    await until(progress, () => spawned || !player.online);
    if (player.kicked !== undefined) throw new Refused(player.kicked);
    // mineflayer would follow a turn over many ticks, and undo the looks that a test sends meanwhile.
    bot._client.removeAllListeners('player_rotation');
    await player.ticks(2);
    return player;
  }

  /**
   * @private
   * @param {string} name
   * @param {import('mineflayer').Bot} bot
   */
  constructor(name, bot) {
    super(name, bot);
    this.name = name;
    this.bot = bot;
    this.screen = new Screen(name, bot);
    /** @type {Mouse} */
    this.mouse = new Mouse(this);
    bot.on('error', (error) => void (this.#failure = error));
    bot.on('kicked', (reason) => void (this.kicked = readText(reason, bot.registry.language).text));
    bot._client.on('end', () => void (this.online = false));
    bot._client.on('statistics', () => void this.#ticksSeen++);
  }

  /**
   * Waits for at least this many server ticks. After two, whatever Madang did at once about their last act has come.
   * @param {number} count
   */
  async ticks(count) {
    for (let tick = 0; tick < count; tick++) {
      // The server answers this during a tick, after everything that was sent before it.
      this.bot._client.write('client_command', { actionId: 'request_stats' });
      const asked = ++this.#ticksAsked;
      await until(`a tick for ${this.name}`, () => {
        if (this.#failure || !this.online) throw this.#failure ?? new Error(`${this.name} is offline: ${this.kicked}`);
        return this.#ticksSeen >= asked;
      });
    }
  }

  /**
   * Types a chat line or, with a slash, a command.
   * @param {string} line
   */
  say(line) {
    this.bot.chat(line);
  }

  /**
   * Types a line, and waits for the first matching chat line after it.
   * @param {string} line
   * @param {Pattern} reply
   */
  ask(line, reply) {
    this.chat.skip();
    this.say(line);
    return this.chat.next(reply);
  }

  /**
   * Clicks the newest button with this label, in the chat or in one `line` of it.
   * @param {Pattern} label
   * @param {import('./text.js').Text} [line]
   */
  async click(label, line) {
    const spans = () => (line ? [line] : this.chat.all).flatMap((each) => each.spans);
    const click = await until(
      `a button ${label} for ${this.name}`,
      () => spans().findLast((span) => span.click && matches(span.text, label))?.click,
    );
    if (click.action === 'custom' && click.id) this.customClick(click.id);
    else if (click.action === 'run_command' && click.command) this.say(click.command);
    else throw new Error(`${label} is a ${click.action}, which sends nothing`);
  }

  /**
   * Written raw, since mineflayer's own packet lacks the length before the NBT.
   * @param {string} key Shorter than 128 bytes.
   */
  customClick(key) {
    const payload = nbt.protos.big.createPacketBuffer('anonymousNbt', nbt.comp({ v: nbt.int(1) }));
    const fields = [Buffer.from(key), payload].flatMap((field) => [Buffer.of(field.length), field]);
    this.bot._client.writeRaw(Buffer.concat([Buffer.of(CUSTOM_CLICK_PACKET), ...fields]));
  }

  /**
   * Sends a plugin message.
   * @param {string} channel
   * @param {Uint8Array | number[]} data
   */
  payload(channel, data) {
    this.bot._client.write('custom_payload', { channel, data: Buffer.from(data) });
  }

  /**
   * Answers the offer of a resource pack. It downloads nothing.
   * @param {{ id: string }} pack From `packs`.
   * @param {keyof typeof PACK_STATUSES} outcome
   */
  answerPack({ id }, outcome) {
    for (const result of PACK_STATUSES[outcome]) this.bot._client.write('resource_pack_receive', { uuid: id, result });
  }

  /**
   * The line as each suggestion for it would leave it.
   * @param {string} line With its slash.
   */
  async complete(line) {
    /** @type {string[]} */
    let lines = [];
    const take = (/** @type {{ start: number, length: number, matches: { match: string }[] }} */ reply) => {
      lines = reply.matches.map(
        ({ match }) => line.slice(0, reply.start) + match + line.slice(reply.start + reply.length),
      );
    };
    this.bot._client.on('tab_complete', take);
    this.bot._client.write('tab_complete', { transactionId: 0, text: line });
    await this.ticks(1);
    this.bot._client.off('tab_complete', take);
    return lines;
  }

  /**
   * Nods once or, since a busy machine can spoil a gesture's rhythm, until `taken` says that it counted.
   * @param {() => unknown} [taken]
   */
  nod(taken) {
    return this.#gesture('pitch', taken);
  }

  /**
   * Shakes the head, as {@link nod} nods.
   * @param {() => unknown} [taken]
   */
  shake(taken) {
    return this.#gesture('yaw', taken);
  }

  /**
   * Nods or shakes until the mark on their screen shows that the open ballot has counted it.
   * @param {'yes' | 'no'} stance
   */
  vote(stance) {
    this.actionBars.skip();
    const marked = () => this.actionBars.peek(stance === 'yes' ? '✔' : '✘');
    return stance === 'yes' ? this.nod(marked) : this.shake(marked);
  }

  async quit() {
    if (this.online) this.bot.quit();
    await until(`${this.name} to be offline`, () => !this.online);
  }

  /**
   * @param {'yaw' | 'pitch'} axis
   * @param {() => unknown} [taken]
   */
  async #gesture(axis, taken = () => true) {
    const rest = { yaw: 180 - (this.bot.entity.yaw * 180) / Math.PI, pitch: 0 };
    await until(`${this.name}'s gesture to count`, async () => {
      for (const degrees of SWINGS) {
        // One angle for each server tick, however late the ticks come: the server keeps only a tick's last.
        this.bot._client.write('look', { ...rest, [axis]: rest[axis] + degrees, flags: { onGround: true } });
        await this.ticks(1);
      }
      await this.ticks(REST_TICKS);
      return taken();
    });
  }
}

// Slash commands: registering them, using them, and the bot's answers.

import { snowflake } from './guild.js';
import * as payloads from './payloads.js';
import { Refusal } from './replies.js';

const EPHEMERAL = 64;
const DEFERRED = 5;
const PATIENCE_MS = 3000;

/**
 * @typedef {{ name: string, description: string, required?: boolean, options?: Definition[] }} Definition
 * @typedef {{ content?: string, flags?: number, allowed_mentions?: { parse?: string[] } }} Message
 * @typedef {object} SlashReply
 * @property {string} content
 * @property {boolean} ephemeral Whether only the caller sees it.
 * @property {boolean} pings Whether a mention in it would notify anyone.
 * @typedef {object} Use
 * @property {string} token
 * @property {number} deadline
 * @property {number} [flags] Set by the acknowledgement, and not to be changed after it.
 * @property {(reply: SlashReply | null) => void} resolve
 */

export class Commands {
  /** @type {Map<string, Definition & { id: string }>} */
  registered = new Map();
  /** @type {Map<string, Use>} */
  #uses = new Map();

  /** @param {import("./guild.js").Guild} guild */
  constructor(guild) {
    this.guild = guild;
  }

  /** @param {Definition} definition */
  upsert(definition) {
    if (!wellFormed(definition)) throw new Refusal('badBody');
    const earlier = this.registered.get(definition.name);
    const command = {
      type: 1,
      default_member_permissions: null,
      nsfw: false,
      ...definition,
      id: earlier?.id ?? snowflake(),
      application_id: this.guild.bot.id,
      guild_id: this.guild.id,
      version: snowflake(),
    };
    this.registered.set(command.name, command);
    return { status: earlier ? 200 : 201, body: command };
  }

  /** @param {Definition[]} definitions */
  replaceAll(definitions) {
    this.registered.clear();
    return { status: 200, body: definitions.map((definition) => this.upsert(definition).body) };
  }

  /**
   * Reads `line` as Discord's client would, such as `/madang link ABC`. A subcommand takes one option at most.
   * @param {import("./guild.js").Member} caller
   * @param {string} line
   * @param {boolean} late Whether the three seconds are over before the bot hears of it.
   */
  use(caller, line, late) {
    const [name = '', subcommandName, ...words] = line.replace(/^\//, '').split(' ');
    const command = this.registered.get(name);
    const subcommand = command?.options?.find((option) => option.name === subcommandName);
    const option = subcommand?.options?.[0];
    if (!command || (command.options && !subcommand) || (option?.required && words.length === 0)) {
      throw new Error(`Discord would not send ${line}`);
    }
    const values = option ? [{ type: 3, name: option.name, value: words.join(' ') }] : [];
    const options = subcommand && [{ type: 1, name: subcommand.name, options: values }];
    const id = snowflake();
    const token = `interaction-${id}`;
    /** @type {Promise<SlashReply | null>} */
    const reply = new Promise((resolve) => {
      /** @type {Use} */
      const use = { token, deadline: late ? 0 : Date.now() + PATIENCE_MS, resolve };
      this.#uses.set(id, use);
      setTimeout(() => {
        if (use.flags !== undefined) return;
        use.deadline = 0;
        resolve(null);
      }, PATIENCE_MS).unref();
    });
    const data = { id: command.id, name, type: 1, guild_id: this.guild.id, options };
    return { interaction: payloads.interaction(this.guild, caller, { id, token, data }), reply };
  }

  /**
   * @param {string} id
   * @param {string} token
   * @param {{ type: number, data?: Message }} response
   */
  acknowledge(id, token, { type, data }) {
    const use = this.#uses.get(id);
    if (use?.flags !== undefined) throw new Refusal('acknowledged');
    if (use?.token !== token || Date.now() > use.deadline) throw new Refusal('unknownInteraction');
    use.flags = data?.flags ?? 0;
    if (type !== DEFERRED) this.edit(token, data ?? {});
    return { status: 204 };
  }

  /**
   * @param {string} token
   * @param {Message} message
   */
  edit(token, { content, allowed_mentions: mentions }) {
    const use = [...this.#uses.values()].find((each) => each.token === token);
    if (use?.flags === undefined) throw new Refusal('unknownWebhook');
    if (!content || content.length > 2000) throw new Refusal('badBody');
    use.resolve({ content, ephemeral: (use.flags & EPHEMERAL) !== 0, pings: !mentions || !!mentions.parse?.length });
    return { status: 200, body: payloads.message(this.guild, { id: snowflake(), content, flags: use.flags }) };
  }
}

/**
 * @param {Definition} definition
 * @returns {boolean}
 */
function wellFormed({ name, description, options = [] }) {
  return /^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name) && /^.{1,100}$/u.test(description) && options.every(wellFormed);
}

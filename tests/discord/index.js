// A Discord on this machine, for the production bot to talk to: REST over TLS, and a gateway.
//
//   const discord = await LoopbackDiscord.start();  // its token, endpoint and caFile go into config.toml
//   const mina = discord.addMember("mina");
//   discord.joinVoice(mina);
//   const { content } = await discord.slash(mina, "link", code);
//   await discord.untilDeaf(mina);

import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { certificate } from './certificate.js';
import { Commands } from './commands.js';
import { Gateway, INTENTS } from './gateway.js';
import { Guild, snowflake } from './guild.js';
import * as payloads from './payloads.js';
import { Bucket } from './replies.js';
import { Rest } from './rest.js';
import { routes } from './routes.js';
import { SWITCHES } from './switches.js';

const PATIENCE_MS = 90_000;
// Discord documents neither. These are the sizes that other bots' authors report.
const EDIT_BUCKET = { limit: 10, seconds: 10 };
const READ_BUCKET = { limit: 5, seconds: 1 };

/**
 * @import { Permission } from "./guild.js"
 * @typedef {object} Options
 * @property {Partial<import("./switches.js").Switches>} [switches]
 * @property {{ limit: number, seconds: number }} [bucket] For member edits.
 * @property {{ limit: number, seconds: number }} [readBucket] For member reads.
 * @property {number} [heartbeatMs]
 * @property {number} [otherGuilds] How many more guilds the bot is in.
 * @typedef {{ at: number, user: string, name: string, deaf: boolean, by: "bot" | "moderator", reason?: string }} Change
 */

/** Users are named by their ids. Emits `deaf` with each {@link Change}. */
export class LoopbackDiscord extends EventEmitter {
  token = `loopback.${randomUUID()}`;
  /** For `discord.test-endpoint`. */
  endpoint = '';
  /** @type {Change[]} Who was deafened and undeafened, when, and by whom. */
  history = [];
  #revoked = false;
  #folder;
  #guild;
  #commands;
  #gateway;
  #rest;

  /** @param {Options} [options] */
  static async start(options = {}) {
    const tls = await certificate();
    const discord = new LoopbackDiscord(options, tls, await mkdtemp(join(tmpdir(), 'madang-discord-')));
    await writeFile(discord.caFile, tls.ca);
    discord.endpoint = await listen(discord.#rest.server);
    discord.#gateway.url = `ws://${await listen(discord.#gateway.server)}`;
    return discord;
  }

  /**
   * @private
   * @param {Options} options
   * @param {{ cert: string, key: string }} tls
   * @param {string} folder
   */
  constructor(
    { bucket = EDIT_BUCKET, readBucket = READ_BUCKET, heartbeatMs = 41_250, otherGuilds = 0, ...options },
    tls,
    folder,
  ) {
    super();
    const switches = { ...SWITCHES, ...options.switches };
    const accepts = (/** @type {string} */ token) => !this.#revoked && token.replace(/^Bot /, '') === this.token;
    const guild = (this.#guild = new Guild(switches));
    this.#folder = folder;
    this.#commands = new Commands(guild);
    this.#gateway = new Gateway(guild, accepts, heartbeatMs);
    this.#gateway.otherGuilds = Array.from({ length: otherGuilds }, snowflake);
    const buckets = { edit: new Bucket(bucket), member: new Bucket(readBucket) };
    this.#rest = new Rest({ tls, routes: routes(guild, this.#commands, this.#gateway), buckets, switches, accepts });
    /** For `discord.test-ca`. */
    this.caFile = join(folder, 'ca.pem');
    this.guildId = guild.id;
    /** For `discord.channel`. */
    this.channelId = guild.chat.id;
    this.ownerId = guild.owner.id;

    guild.on('deaf', (change) => {
      this.history.push(change);
      this.emit('deaf', change);
    });
    guild.on('voice', (member) => {
      const state = { ...payloads.voiceState(member), guild_id: guild.id, member: payloads.guildMember(guild, member) };
      if (guild.bot.present) this.#gateway.dispatch('VOICE_STATE_UPDATE', state, INTENTS.voiceStates);
    });
  }

  /** Stops listening, and fails if the bot ever asked for a route that does not exist here. */
  async close() {
    this.#gateway.hangUp();
    for (const server of [this.#rest.server, this.#gateway.server]) server.close().closeAllConnections();
    await rm(this.#folder, { recursive: true, force: true });
    if (this.#rest.strays.length > 0) throw new Error(`unknown routes: ${this.#rest.strays.join(', ')}`);
  }

  // What people do.

  /**
   * @param {string} name
   * @param {{ id?: string, locale?: string }} [options] With the id of someone who left, they come back.
   * @returns {string} Their id.
   */
  addMember(name, options) {
    return this.#guild.add({ name, ...options }).id;
  }

  /** @param {string} user */
  removeMember(user) {
    this.#guild.remove(this.#guild.member(user));
  }

  /**
   * Joins `General` or `Lounge`, or moves there.
   * @param {string} user
   */
  joinVoice(user, channel = 'General') {
    this.#guild.move(this.#guild.member(user), this.#guild.channel(channel));
  }

  /** @param {string} user */
  leaveVoice(user) {
    this.#guild.move(this.#guild.member(user), null);
  }

  /**
   * Presses their own headset button, which is no server-deafen.
   * @param {string} user
   */
  toggleHeadset(user) {
    const member = this.#guild.member(user);
    member.selfDeaf = !member.selfDeaf;
    this.#guild.emit('voice', member);
  }

  /**
   * Gives them an avatar, which may be anything.
   * @param {string} user
   * @param {unknown} avatar
   */
  setAvatar(user, avatar) {
    this.#guild.member(user).avatar = avatar;
  }

  /**
   * A moderator server-deafens them, or lifts it.
   * @param {string} user
   * @param {boolean} deaf
   */
  moderate(user, deaf) {
    this.#guild.deafen(this.#guild.member(user), deaf, 'moderator');
  }

  /**
   * A moderator server-mutes them, or lifts it.
   * @param {string} user
   * @param {boolean} mute
   */
  moderateMute(user, mute) {
    this.#guild.mute(this.#guild.member(user), mute);
  }

  /**
   * Uses `/madang` once the bot is ready for it. Like a person, tries again when the application does not respond.
   * @param {string} user
   * @param {string[]} words Such as `"link", code`.
   */
  async slash(user, ...words) {
    for (let attempt = 0; attempt < 5; attempt++) {
      await this.ready();
      const reply = await this.interact(user, `/madang ${words.join(' ')}`);
      if (reply) return reply;
    }
    throw new Error('the application did not respond');
  }

  /**
   * Uses any registered command, once. Resolves to `null` if nothing acknowledges it within three seconds.
   * @param {string} user
   * @param {string} line
   * @param {{ late?: boolean, twice?: boolean }} [delivery]
   */
  interact(user, line, { late = false, twice = false } = {}) {
    const { interaction, reply } = this.#commands.use(this.#guild.member(user), line, late);
    this.#gateway.dispatch('INTERACTION_CREATE', interaction);
    if (twice) this.#gateway.dispatch('INTERACTION_CREATE', interaction);
    return reply;
  }

  // What the owner does.

  /**
   * Sets what the bot's role may do.
   * @param {Permission[]} permissions
   */
  grant(permissions) {
    const guild = this.#guild;
    guild.granted = permissions;
    const update = { guild_id: guild.id, role: payloads.role(guild, guild.botRole) };
    this.#gateway.dispatch('GUILD_ROLE_UPDATE', update, INTENTS.guilds);
  }

  /**
   * Sets what one channel denies the bot.
   * @param {string} name
   * @param {Permission[]} permissions
   */
  deny(name, permissions) {
    const channel = this.#guild.channel(name);
    channel.denied = permissions;
    this.#gateway.dispatch('CHANNEL_UPDATE', payloads.voiceChannel(this.#guild, channel), INTENTS.guilds);
  }

  /**
   * Sets what the text channel denies the bot.
   * @param {Permission[]} permissions
   */
  denyInChat(permissions) {
    this.#guild.chat.denied = permissions;
  }

  kickBot() {
    this.#guild.bot.present = false;
    this.#commands.registered.clear();
    this.#gateway.dispatch('GUILD_DELETE', { id: this.guildId }, INTENTS.guilds);
  }

  /** Brings the bot into the guild, or announces the guild again after an outage. */
  inviteBot() {
    this.#guild.bot.present = true;
    this.#gateway.announceGuild();
  }

  /** Invites the bot to one more guild, which it learns of when it next identifies. */
  addGuild() {
    this.#gateway.otherGuilds.push(snowflake());
  }

  /** Makes the token invalid, or with `false` valid again. */
  revokeToken(revoked = true) {
    this.#revoked = revoked;
    if (revoked) this.#gateway.disrupt(4004);
  }

  /**
   * Registers a command as another plugin on the same token would.
   * @param {string} name
   */
  addCommand(name) {
    this.#commands.upsert({ name, description: "Another plugin's command" });
  }

  /**
   * Replaces all of the bot's commands with one, as DiscordSRV and EssentialsX do when they start.
   * @param {string} name
   */
  replaceCommands(name) {
    this.#commands.replaceAll([{ name, description: "Another plugin's command" }]);
  }

  // What goes wrong.

  /** @param {import("./rest.js").Fault} fault */
  inject(fault) {
    this.#rest.faults.push({ ...fault });
  }

  /** Ends every injected REST fault. */
  heal() {
    this.#rest.faults = [];
  }

  /** Lets the requests that a `hold` fault kept take effect now. */
  deliverHeld() {
    for (const deliver of this.#rest.held.splice(0)) deliver();
  }

  /** @param {import("./gateway.js").Disruption} how */
  disrupt(how) {
    this.#gateway.disrupt(how);
  }

  /** Cuts every connection beyond resuming: events are lost until the bot identifies again. */
  expireSessions() {
    this.#gateway.expireSessions();
  }

  /** @param {Partial<import("./gateway.js").Conduct>} conduct */
  setGateway(conduct) {
    Object.assign(this.#gateway.conduct, conduct);
  }

  // What can be seen.

  /** The clock that stamps `history` and `requests()`. */
  now() {
    return Date.now();
  }

  /** @param {string} user */
  isDeaf(user) {
    return this.#guild.member(user).deaf;
  }

  /** @param {string} user */
  isMute(user) {
    return this.#guild.member(user).mute;
  }

  /** @param {string} user */
  channelOf(user) {
    return this.#guild.member(user).channel?.name ?? null;
  }

  /** What the bot has posted in the text channel. */
  messages() {
    return this.#guild.messages;
  }

  /** The registered commands. */
  commands() {
    return [...this.#commands.registered.values()];
  }

  /** @param {string} [route] Only those to the route of that name. */
  requests(route) {
    return this.#rest.requests.filter((request) => !route || request.route === route);
  }

  /** The User-Agent of each connection to the gateway. */
  gatewayAgents() {
    return this.#gateway.agents;
  }

  /** `invalid` counts the 401s, 403s and 429s, too many of which get an address banned. */
  counts() {
    const invalid = this.requests().filter(({ status = 0 }) => [401, 403, 429].includes(status)).length;
    return { ...this.#gateway.counts, sessions: this.#gateway.live.length, invalid };
  }

  /** Waits until a bot is connected and has registered `/madang`. */
  ready() {
    return until('the bot is ready', () => this.#gateway.live.length > 0 && this.#commands.registered.has('madang'));
  }

  /**
   * Waits until they are deaf, or with `false` until they hear.
   * @param {string} user
   */
  untilDeaf(user, deaf = true) {
    return until(`${this.#guild.member(user).name} ${deaf ? 'is deaf' : 'hears'}`, () => this.isDeaf(user) === deaf);
  }
}

/** @param {import("node:net").Server} server */
async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/**
 * @param {string} what
 * @param {() => boolean} holds
 */
async function until(what, holds) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!holds()) {
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`);
    await sleep(25);
  }
}

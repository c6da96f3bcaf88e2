// The one guild: its members, its voice channels, and what the bot may do in them.

import { EventEmitter } from 'node:events';

export const PERMISSIONS = { view: 1 << 10, send: 1 << 11, connect: 1 << 20, mute: 1 << 22, deafen: 1 << 23 };

/**
 * @typedef {keyof typeof PERMISSIONS} Permission
 * @typedef {{ id: string, name: string, denied: Permission[] }} Channel
 * @typedef {object} Member
 * @property {string} id
 * @property {string} name
 * @property {string} locale
 * @property {boolean} present Whether they are in the guild now.
 * @property {Channel | null} channel
 * @property {boolean} deaf
 * @property {boolean} mute
 * @property {boolean} selfDeaf
 * @property {unknown} [avatar]
 */

/** @type {Permission[]} What every member may do, of what the bot needs. */
export const EVERYONE = ['send'];

let lastId = 1_300_000_000_000_000_000n;

/** A new id, too large for a JavaScript number, as Discord's are. */
export function snowflake() {
  return String(++lastId);
}

/** @param {Permission[]} permissions */
export function bits(permissions) {
  return String(permissions.reduce((all, permission) => all | PERMISSIONS[permission], 0));
}

/** Emits `voice` with a member whose voice state changed, and `deaf` with an entry of its history. */
export class Guild extends EventEmitter {
  id = snowflake();
  name = 'Madang friends';
  botRole = snowflake();
  /** @type {Permission[]} What the bot's role grants. */
  granted = ['view', 'connect', 'deafen'];
  /** @type {Map<string, Member>} */
  members = new Map();
  /** @type {Channel[]} */
  channels = ['General', 'Lounge'].map((name) => ({ id: snowflake(), name, denied: [] }));
  /** @type {Channel} The one text channel, where everyone may write. */
  chat = { id: snowflake(), name: 'chat', denied: [] };
  /** @type {{ content: string, pings: boolean, previews: boolean }[]} What the bot has posted there. */
  messages = [];
  bot = this.add({ name: 'Madang' });
  owner = this.add({ name: 'owner' });

  /** @param {import("./switches.js").Switches} switches */
  constructor(switches) {
    super();
    this.switches = switches;
  }

  /** @param {{ name: string, id?: string, locale?: string }} user */
  add({ name, id = snowflake(), locale = 'en-US' }) {
    const deaf = this.members.get(id)?.deaf ?? false;
    /** @type {Member} */
    const member = { id, name, locale, present: true, channel: null, deaf, mute: false, selfDeaf: false };
    this.members.set(id, member);
    return member;
  }

  /** @param {Member} member */
  remove(member) {
    if (member.channel) this.move(member, null);
    member.present = false;
    member.deaf &&= this.switches.deafSurvivesGuild;
  }

  /** @param {string} id */
  member(id) {
    const member = this.members.get(id);
    if (!member) throw new Error(`nobody has the id ${id}`);
    return member;
  }

  /** @param {string} name */
  channel(name) {
    const channel = this.channels.find((each) => each.name === name);
    if (!channel) throw new Error(`no voice channel is called ${name}`);
    return channel;
  }

  /**
   * @param {Member} member
   * @param {Channel | null} channel
   */
  move(member, channel) {
    member.channel = channel;
    if (!channel) member.deaf &&= this.switches.deafSurvivesVoice;
    this.emit('voice', member);
  }

  /**
   * @param {Member} member
   * @param {boolean} deaf
   * @param {"bot" | "moderator"} by
   * @param {string} [reason]
   */
  deafen(member, deaf, by, reason) {
    if (member.deaf === deaf) return;
    member.deaf = deaf;
    this.emit('deaf', { at: Date.now(), user: member.id, name: member.name, deaf, by, reason });
    this.#announceEdit(member);
  }

  /**
   * @param {Member} member
   * @param {boolean} mute
   */
  mute(member, mute) {
    if (member.mute === mute) return;
    member.mute = mute;
    this.#announceEdit(member);
  }

  /** @param {Member} member */
  #announceEdit(member) {
    if (!this.switches.deafenFiresEvent) return;
    if (this.switches.eventBeforeReply) this.emit('voice', member);
    else setTimeout(() => this.emit('voice', member), 50);
  }

  /**
   * @param {Permission} permission
   * @param {Channel} channel
   */
  allows(permission, channel) {
    return [...EVERYONE, ...this.granted].includes(permission) && !channel.denied.includes(permission);
  }

  /**
   * @param {"deafen" | "mute"} permission
   * @param {Member} member
   * @param {Channel} channel
   */
  mayEdit(permission, member, channel) {
    const reaches = this.allows('view', channel) && this.allows('connect', channel);
    return (
      this.allows(permission, channel) &&
      (reaches || !this.switches.deafenNeedsConnect) &&
      (member !== this.owner || this.switches.ownerCanBeDeafened)
    );
  }

  /** @param {Channel} channel */
  hides(channel) {
    return this.switches.channelsAreHidden && !this.allows('view', channel);
  }
}

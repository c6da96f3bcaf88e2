// The REST routes that exist. Each has a name, by which requests are recorded and faults are aimed.

import { snowflake } from './guild.js';
import * as payloads from './payloads.js';
import { Refusal } from './replies.js';

const SUPPRESS_EMBEDS = 1 << 2;

/**
 * @import { Guild, Member } from "./guild.js"
 * @typedef {{ ids: string[], body: any, reason?: string }} Call The path's variable parts, and what came with it.
 * @typedef {object} Route
 * @property {string} name
 * @property {string} pattern The method and the path, with `*` for each variable part.
 * @property {(call: Call) => import("./replies.js").Reply} answer
 * @property {boolean} [open] Whether it needs no token.
 */

/**
 * @param {Guild} guild
 * @param {import("./commands.js").Commands} commands
 * @param {import("./gateway.js").Gateway} gateway
 * @returns {Route[]}
 */
export function routes(guild, commands, gateway) {
  /** @param {unknown} body */
  const ok = (body) => ({ status: 200, body });

  /** @param {string | undefined} id */
  const enter = (id) => {
    if (id !== guild.id || !guild.bot.present) throw new Refusal('unknownGuild');
    return guild;
  };

  /** @param {Call} call */
  const memberOf = ({ ids: [guildId, userId = ''] }) => {
    const member = enter(guildId).members.get(userId);
    if (!member?.present) throw new Refusal('unknownMember');
    return member;
  };

  /** @param {Call} call */
  const commandsOf = ({ ids: [application, guildId] }) => {
    if (application !== guild.bot.id || guildId !== guild.id || !guild.bot.present) throw new Refusal('noAccess');
    return commands;
  };

  return [
    { name: 'gateway', pattern: 'GET /gateway', open: true, answer: () => ok({ url: gateway.url }) },
    { name: 'me', pattern: 'GET /users/@me', answer: () => ok(payloads.user(guild, guild.bot)) },
    { name: 'guild', pattern: 'GET /guilds/*', answer: ({ ids }) => ok(payloads.restGuild(enter(ids[0]))) },
    {
      name: 'channels',
      pattern: 'GET /guilds/*/channels',
      answer: ({ ids }) => {
        const visible = enter(ids[0]).channels.filter((channel) => !guild.hides(channel));
        return ok([payloads.textChannel(guild), ...visible.map((channel) => payloads.voiceChannel(guild, channel))]);
      },
    },
    {
      name: 'member',
      pattern: 'GET /guilds/*/members/*',
      answer: (call) => ok(payloads.guildMember(guild, memberOf(call))),
    },
    {
      name: 'edit',
      pattern: 'PATCH /guilds/*/members/*',
      answer: (call) => ok(payloads.guildMember(guild, edit(guild, memberOf(call), call))),
    },
    {
      name: 'voice',
      pattern: 'GET /guilds/*/voice-states/*',
      answer: (call) => {
        const member = memberOf(call);
        if (!member.channel && guild.switches.noVoiceStateIsError) throw new Refusal('unknownVoiceState');
        if (member.channel && !(guild.allows('view', member.channel) && guild.allows('connect', member.channel))) {
          throw new Refusal('noAccess');
        }
        return ok({ ...payloads.voiceState(member), guild_id: guild.id, member: payloads.guildMember(guild, member) });
      },
    },
    { name: 'post', pattern: 'POST /channels/*/messages', answer: (call) => ok(post(guild, call)) },
    {
      name: 'commands',
      pattern: 'GET /applications/*/guilds/*/commands',
      answer: (call) => ok([...commandsOf(call).registered.values()]),
    },
    {
      name: 'register',
      pattern: 'POST /applications/*/guilds/*/commands',
      answer: (call) => commandsOf(call).upsert(call.body),
    },
    {
      name: 'overwrite',
      pattern: 'PUT /applications/*/guilds/*/commands',
      answer: (call) => commandsOf(call).replaceAll(call.body),
    },
    {
      name: 'acknowledge',
      pattern: 'POST /interactions/*/*/callback',
      open: true,
      answer: ({ ids: [id = '', token = ''], body }) => commands.acknowledge(id, token, body),
    },
    {
      name: 'reply',
      pattern: 'PATCH /webhooks/*/*/messages/@original',
      open: true,
      answer: ({ ids: [, token = ''], body }) => commands.edit(token, body),
    },
  ];
}

/**
 * Changes only the fields that were sent.
 * @param {Guild} guild
 * @param {Member} member
 * @param {Call} call
 */
function edit(guild, member, { body: { deaf, mute, channel_id: channelId }, reason }) {
  if (reason !== undefined && !/^.{1,512}$/su.test(reason)) throw new Refusal('badBody');
  if (deaf !== undefined || mute !== undefined) {
    if (!member.channel) throw new Refusal(guild.switches.notInVoiceHasCode ? 'notInVoice' : 'badRequest');
    if (deaf !== undefined && !guild.mayEdit('deafen', member, member.channel)) throw new Refusal('noPermission');
    if (mute !== undefined && !guild.mayEdit('mute', member, member.channel)) throw new Refusal('noPermission');
    guild.mute(member, mute ?? member.mute);
    guild.deafen(member, deaf ?? member.deaf, 'bot', reason);
  }
  if (channelId !== undefined) guild.move(member, guild.channels.find(({ id }) => id === channelId) ?? null);
  return member;
}

/**
 * @param {Guild} guild
 * @param {Call} call
 */
function post(guild, { ids: [channel], body: { content = '', flags = 0, allowed_mentions: allowed } }) {
  if (channel !== guild.chat.id) throw new Refusal('unknownChannel');
  if (!guild.bot.present || !guild.allows('view', guild.chat)) throw new Refusal('noAccess');
  if (!guild.allows('send', guild.chat)) throw new Refusal('noPermission');
  if (content.length === 0 || content.length > 2000) throw new Refusal('badBody');
  const pings = !allowed || [allowed.parse, allowed.users, allowed.roles].some((list) => list?.length > 0);
  guild.messages.push({ content, pings, previews: !(flags & SUPPRESS_EMBEDS) });
  return { ...payloads.message(guild, { id: snowflake(), content, flags }), type: 0 };
}

// Discord's objects with their documented fields, and one that no client knows yet.

import { bits, EVERYONE } from './guild.js';

/** @import { Channel, Guild, Member } from "./guild.js" */

const JOINED = '2025-03-01T12:00:00.000000+00:00';
const NOVEL = { field_from_the_future: { enabled: true } };

/**
 * @param {Guild} guild
 * @param {Member} member
 */
export function user(guild, member) {
  return {
    id: member.id,
    username: member.name,
    discriminator: member === guild.bot ? '4821' : '0',
    global_name: null,
    avatar: member.avatar ?? null,
    avatar_decoration_data: null,
    primary_guild: null,
    public_flags: 0,
    bot: member === guild.bot,
    ...NOVEL,
  };
}

/**
 * @param {Guild} guild
 * @param {Member} member
 */
export function guildMember(guild, member) {
  return {
    user: user(guild, member),
    nick: null,
    avatar: member.avatar ?? null,
    banner: null,
    roles: member === guild.bot ? [guild.botRole] : [],
    joined_at: JOINED,
    premium_since: null,
    deaf: member.deaf,
    mute: member.mute,
    flags: 0,
    pending: false,
    communication_disabled_until: null,
    ...NOVEL,
  };
}

/** @param {Member} member */
export function voiceState(member) {
  return {
    channel_id: member.channel?.id ?? null,
    user_id: member.id,
    session_id: `voice-${member.id}`,
    deaf: member.deaf,
    mute: member.mute,
    self_deaf: member.selfDeaf,
    self_mute: member.selfDeaf,
    self_video: false,
    suppress: false,
    request_to_speak_timestamp: null,
    ...NOVEL,
  };
}

/**
 * @param {Guild} guild
 * @param {Channel} channel
 */
export function voiceChannel(guild, channel) {
  return {
    ...textChannel(guild),
    id: channel.id,
    type: 2,
    name: guild.hides(channel) ? '___hidden___' : channel.name,
    flags: guild.hides(channel) ? 1 << 17 : 0,
    position: guild.channels.indexOf(channel),
    permission_overwrites: overwrites(guild, channel),
    bitrate: 64000,
    user_limit: 0,
    rtc_region: null,
  };
}

/**
 * @param {Guild} guild
 * @param {Channel} channel
 */
function overwrites(guild, { denied }) {
  return denied.length > 0 ? [{ id: guild.botRole, type: 0, allow: '0', deny: bits(denied) }] : [];
}

/** @param {Guild} guild */
export function textChannel(guild) {
  return {
    id: guild.chat.id,
    type: 0,
    guild_id: guild.id,
    name: guild.chat.name,
    flags: 0,
    position: 0,
    permission_overwrites: overwrites(guild, guild.chat),
    parent_id: null,
    last_message_id: null,
    rate_limit_per_user: 0,
    nsfw: false,
    ...NOVEL,
  };
}

/**
 * @param {Guild} guild
 * @param {string} id The bot's role, or the guild's own id for everyone's.
 */
export function role(guild, id) {
  const bots = id === guild.botRole;
  return {
    id,
    name: bots ? guild.bot.name : '@everyone',
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    icon: null,
    unicode_emoji: null,
    position: bots ? 1 : 0,
    permissions: bits(bots ? guild.granted : EVERYONE),
    managed: bots,
    mentionable: false,
    flags: 0,
    ...NOVEL,
  };
}

/**
 * A guild as REST gives it.
 * @param {Guild} guild
 */
export function restGuild(guild) {
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    splash: null,
    discovery_splash: null,
    owner_id: guild.owner.id,
    afk_channel_id: null,
    afk_timeout: 300,
    verification_level: 0,
    default_message_notifications: 0,
    explicit_content_filter: 0,
    roles: [role(guild, guild.id), role(guild, guild.botRole)],
    emojis: [],
    features: [],
    mfa_level: 0,
    application_id: null,
    system_channel_id: null,
    system_channel_flags: 0,
    rules_channel_id: null,
    max_members: 500000,
    vanity_url_code: null,
    description: null,
    banner: null,
    premium_tier: 0,
    premium_subscription_count: 0,
    preferred_locale: 'ko',
    public_updates_channel_id: null,
    nsfw_level: 0,
    stickers: [],
    premium_progress_bar_enabled: false,
    safety_alerts_channel_id: null,
    incidents_data: null,
    ...NOVEL,
  };
}

/**
 * GUILD_CREATE for a bot without the presences intent: the only members are itself and those in voice.
 * @param {Guild} guild
 */
export function guildCreate(guild) {
  const members = [...guild.members.values()].filter((each) => each.present);
  const inVoice = members.filter((each) => each.channel);
  return {
    ...restGuild(guild),
    joined_at: JOINED,
    large: false,
    unavailable: false,
    member_count: members.length,
    voice_states: inVoice.map(voiceState),
    members: [guild.bot, ...inVoice].map((each) => guildMember(guild, each)),
    channels: [textChannel(guild), ...guild.channels.map((channel) => voiceChannel(guild, channel))],
    threads: [],
    presences: [],
    stage_instances: [],
    guild_scheduled_events: [],
    soundboard_sounds: [],
  };
}

/**
 * @param {Guild} guild
 * @param {Member} caller
 * @param {{ id: string, token: string, data: object }} fields
 */
export function interaction(guild, caller, fields) {
  return {
    ...fields,
    application_id: guild.bot.id,
    type: 2,
    guild: { id: guild.id, locale: 'ko', features: [] },
    guild_id: guild.id,
    channel: textChannel(guild),
    channel_id: guild.chat.id,
    member: { ...guildMember(guild, caller), permissions: bits(['view', 'connect']) },
    version: 1,
    app_permissions: bits(guild.granted),
    locale: caller.locale,
    guild_locale: 'ko',
    entitlements: [],
    authorizing_integration_owners: { 0: guild.id },
    context: 0,
    attachment_size_limit: 10485760,
    ...NOVEL,
  };
}

/**
 * @param {Guild} guild
 * @param {{ id: string, content: string, flags: number }} fields
 */
export function message(guild, fields) {
  return {
    ...fields,
    type: 20,
    channel_id: guild.chat.id,
    author: user(guild, guild.bot),
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
    tts: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    attachments: [],
    embeds: [],
    components: [],
    pinned: false,
    webhook_id: guild.bot.id,
    application_id: guild.bot.id,
    ...NOVEL,
  };
}

// What Discord is reported or presumed to do, but does not document. The bot must work with each on and off.

export const SWITCHES = {
  /** A server-deafen is still there after leaving voice and coming back. */
  deafSurvivesVoice: true,
  /** A server-deafen is still there after leaving the guild and coming back. */
  deafSurvivesGuild: true,
  /** A server-deafen or its lifting fires VOICE_STATE_UPDATE. */
  deafenFiresEvent: true,
  /** That event is sent before the HTTP reply, rather than after it. */
  eventBeforeReply: true,
  /** Editing someone who is not in voice gives code 40032, rather than a 400 with no code. */
  notInVoiceHasCode: true,
  /** Refusals are 403 and 404 as their codes suggest, rather than all 400. */
  tellingStatuses: true,
  /** Deafening also needs View Channel and Connect in the target's channel. */
  deafenNeedsConnect: true,
  /** The guild's owner can be deafened like anyone else. */
  ownerCanBeDeafened: true,
  /** The voice state of someone who is not in voice is a 404, rather than a state with no channel. */
  noVoiceStateIsError: true,
  /** A channel the bot cannot view is `___hidden___` on the gateway and left out over REST. */
  channelsAreHidden: true,
};

/** @typedef {typeof SWITCHES} Switches */

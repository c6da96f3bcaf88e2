// The gateway: sessions, their sequence numbers and replay, and the ways it fails.

import { createServer } from 'node:http';

import { WebSocketServer } from 'ws';

import { snowflake } from './guild.js';
import * as payloads from './payloads.js';

export const INTENTS = { guilds: 1, voiceStates: 1 << 7 };
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);
const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, reconnect: 7, invalid: 9, hello: 10, ack: 11 };

/**
 * @import { WebSocket } from "ws"
 * @typedef {{ id: string, intents: number, sent: object[], socket?: WebSocket }} Session
 * @typedef {"reconnect" | "invalid-resumable" | "invalid" | "drop" | number} Disruption
 *   Op 7, op 9 with `true` or `false`, a cut socket, or a close code.
 * @typedef {object} Conduct
 * @property {boolean} acks Whether heartbeats are acknowledged.
 * @property {boolean} greets Whether a new connection gets its HELLO.
 * @property {boolean} reachable Whether a new connection is accepted at all.
 * @property {[number, string] | null} turnsAway The code and the reason that a new connection is closed with.
 * @property {Disruption | null} afterIdentify What follows every READY.
 * @property {"full" | "stub" | "unparsable" | "withheld"} guildCreate
 * @property {string[]} drops Names of events that are never sent.
 * @property {string | null} resumeUrl Where READY says to resume, when not here.
 */

export class Gateway {
  url = '';
  counts = { connections: 0, identifies: 0, resumes: 0, goodbyes: 0 };
  /** @type {(string | null)[]} */
  agents = [];
  /** @type {Conduct} */
  conduct = {
    acks: true,
    greets: true,
    reachable: true,
    turnsAway: null,
    afterIdentify: null,
    guildCreate: 'full',
    drops: [],
    resumeUrl: null,
  };
  /** @type {string[]} Other guilds that the bot is in. They stay unavailable. */
  otherGuilds = [];
  /** @type {Map<string, Session>} */
  #sessions = new Map();
  server = createServer();
  #sockets = new WebSocketServer({ server: this.server, maxPayload: 4096 });

  /**
   * @param {import("./guild.js").Guild} guild
   * @param {(token: string) => boolean} accepts
   * @param {number} heartbeatMs
   */
  constructor(guild, accepts, heartbeatMs) {
    this.guild = guild;
    this.accepts = accepts;
    this.#sockets.on('connection', (socket, request) => {
      this.agents.push(request.headers['user-agent'] ?? null);
      this.counts.connections += 1;
      if (!this.conduct.reachable) return socket.terminate();
      socket.on('error', () => socket.terminate());
      if (this.conduct.turnsAway) return socket.close(...this.conduct.turnsAway);
      socket.on('message', (text) => this.#receive(socket, String(text)));
      socket.on('close', (code) => this.#closed(socket, code));
      if (this.conduct.greets) send(socket, { op: OP.hello, d: { heartbeat_interval: heartbeatMs } });
    });
  }

  /** The sessions that have a connection now. */
  get live() {
    return [...this.#sessions.values()].filter(({ socket }) => socket && socket.readyState === socket.OPEN);
  }

  /**
   * Sends an event to each session with that intent. One without a connection gets it when it resumes.
   * @param {string} name
   * @param {object} data
   */
  dispatch(name, data, intent = 0) {
    if (this.conduct.drops.includes(name)) return;
    for (const session of this.#sessions.values()) deliver(session, name, data, intent);
  }

  announceGuild() {
    for (const session of this.#sessions.values()) this.#announceGuild(session);
  }

  /** @param {Disruption} how */
  disrupt(how) {
    for (const session of this.live) this.#disrupt(session, how);
  }

  /** Forgets every session, so that what happens until the bot identifies again is lost to it. */
  expireSessions() {
    this.disrupt('drop');
    this.#sessions.clear();
  }

  hangUp() {
    for (const socket of this.#sockets.clients) socket.terminate();
  }

  /**
   * @param {WebSocket} socket
   * @param {string} text
   */
  #receive(socket, text) {
    const { op, d } = JSON.parse(text);
    if (op === OP.heartbeat) {
      if (this.conduct.acks) send(socket, { op: OP.ack });
    } else if (op !== OP.identify && op !== OP.resume) {
      socket.close(this.#sessionOf(socket) ? 4001 : 4003);
    } else if (this.#sessionOf(socket)) {
      socket.close(4005, 'Already authenticated.');
    } else {
      this.counts[op === OP.identify ? 'identifies' : 'resumes'] += 1;
      if (!this.accepts(d.token)) socket.close(4004, 'Authentication failed.');
      else if (op === OP.identify) this.#identify(socket, d.intents);
      else this.#resume(socket, d.session_id, d.seq);
    }
  }

  /**
   * @param {WebSocket} socket
   * @param {number} intents
   */
  #identify(socket, intents) {
    if (!Number.isInteger(intents)) return socket.close(4013, 'Invalid intent(s).');
    if (intents & PRIVILEGED) return socket.close(4014, 'Disallowed intent(s).');
    /** @type {Session} */
    const session = { id: `session-${snowflake()}`, intents, sent: [], socket };
    this.#sessions.set(session.id, session);
    const guilds = [...(this.guild.bot.present ? [this.guild.id] : []), ...this.otherGuilds];
    deliver(session, 'READY', {
      v: 10,
      user: { ...payloads.user(this.guild, this.guild.bot), verified: true, mfa_enabled: false, flags: 0 },
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      session_type: 'normal',
      resume_gateway_url: this.conduct.resumeUrl ?? this.url,
      application: { id: this.guild.bot.id, flags: 0 },
      private_channels: [],
    });
    if (this.guild.bot.present) this.#announceGuild(session);
    if (this.conduct.afterIdentify) this.#disrupt(session, this.conduct.afterIdentify);
  }

  /**
   * @param {WebSocket} socket
   * @param {string} id
   * @param {number} sequence
   */
  #resume(socket, id, sequence) {
    const session = this.#sessions.get(id);
    if (!session) return send(socket, { op: OP.invalid, d: false });
    if (!(sequence <= session.sent.length)) return socket.close(4007, 'Invalid seq.');
    session.socket = socket;
    for (const event of session.sent.slice(sequence)) send(socket, event);
    deliver(session, 'RESUMED', {});
  }

  /** @param {Session} session */
  #announceGuild(session) {
    const guild = {
      full: payloads.guildCreate(this.guild),
      stub: { id: this.guild.id, unavailable: true },
      unparsable: { ...payloads.guildCreate(this.guild), voice_states: 'none' },
      withheld: undefined,
    }[this.conduct.guildCreate];
    if (guild) deliver(session, 'GUILD_CREATE', guild, INTENTS.guilds);
  }

  /**
   * @param {Session} session
   * @param {Disruption} how
   */
  #disrupt(session, how) {
    const { socket } = session;
    if (!socket) return;
    session.socket = undefined;
    if (how === 'invalid' || how === 4007 || how === 4009) this.#sessions.delete(session.id);
    if (typeof how === 'number') socket.close(how);
    else if (how === 'drop') socket.terminate();
    else send(socket, how === 'reconnect' ? { op: OP.reconnect, d: null } : { op: OP.invalid, d: how !== 'invalid' });
  }

  /**
   * @param {WebSocket} socket
   * @param {number} code
   */
  #closed(socket, code) {
    const session = this.#sessionOf(socket);
    if (!session) return;
    session.socket = undefined;
    if (code === 1000 || code === 1001) {
      this.counts.goodbyes += 1;
      this.#sessions.delete(session.id);
    }
  }

  /** @param {WebSocket} socket */
  #sessionOf(socket) {
    return [...this.#sessions.values()].find((session) => session.socket === socket);
  }
}

/**
 * @param {Session} session
 * @param {string} name
 * @param {object} data
 */
function deliver(session, name, data, intent = 0) {
  if ((session.intents & intent) !== intent) return;
  const event = { op: OP.dispatch, t: name, s: session.sent.length + 1, d: data };
  session.sent.push(event);
  if (session.socket) send(session.socket, event);
}

/**
 * @param {WebSocket} socket
 * @param {object} payload
 */
function send(socket, payload) {
  socket.send(JSON.stringify({ t: null, s: null, ...payload }));
}

// HTTP replies: Discord's refusals, and its rate limits.

import { randomUUID } from 'node:crypto';

/** @typedef {{ status: number, body?: unknown, headers?: Record<string, string> }} Reply */

const REFUSALS = {
  unauthorized: { status: 401, code: 0, message: '401: Unauthorized' },
  notFound: { status: 404, code: 0, message: '404: Not Found' },
  badRequest: { status: 400, code: 0, message: '400: Bad Request' },
  unknownChannel: { status: 404, code: 10003, message: 'Unknown Channel' },
  unknownGuild: { status: 404, code: 10004, message: 'Unknown Guild' },
  unknownMember: { status: 404, code: 10007, message: 'Unknown Member' },
  unknownWebhook: { status: 404, code: 10015, message: 'Unknown Webhook' },
  unknownInteraction: { status: 404, code: 10062, message: 'Unknown interaction' },
  unknownVoiceState: { status: 404, code: 10065, message: 'Unknown Voice State' },
  notInVoice: { status: 400, code: 40032, message: 'Target user is not connected to voice.' },
  acknowledged: { status: 400, code: 40060, message: 'Interaction has already been acknowledged.' },
  noAccess: { status: 403, code: 50001, message: 'Missing Access' },
  noPermission: { status: 403, code: 50013, message: 'Missing Permissions' },
  badBody: { status: 400, code: 50035, message: 'Invalid Form Body' },
};

/** Thrown by a route to refuse its request. */
export class Refusal extends Error {
  /** @param {keyof typeof REFUSALS} kind */
  constructor(kind) {
    super(REFUSALS[kind].message);
    this.kind = kind;
  }

  /**
   * @param {import("./switches.js").Switches} switches
   * @returns {Reply}
   */
  reply(switches) {
    const { status, ...body } = REFUSALS[this.kind];
    return { status: switches.tellingStatuses || body.code === 0 ? status : 400, body };
  }
}

/**
 * @param {"user" | "global" | "shared"} scope
 * @param {number} seconds
 * @returns {Reply & { headers: Record<string, string> }}
 */
export function rateLimited(scope, seconds) {
  const global = scope === 'global';
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      'retry-after': String(Math.ceil(seconds)),
      'x-ratelimit-scope': scope,
      ...(global && { 'x-ratelimit-global': 'true' }),
    },
  };
}

/** So many requests in each window of so many seconds. */
export class Bucket {
  #name = randomUUID().replaceAll('-', '');
  #remaining = 0;
  #resetsAt = 0;

  /** @param {{ limit: number, seconds: number }} size */
  constructor(size) {
    this.size = size;
  }

  /**
   * Answers by `route` if the window has room, and with the limit's headers either way.
   * @param {() => Reply} route
   * @returns {Reply}
   */
  admit(route) {
    const now = Date.now();
    if (now >= this.#resetsAt) {
      this.#remaining = this.size.limit;
      this.#resetsAt = now + this.size.seconds * 1000;
    }
    const seconds = (this.#resetsAt - now) / 1000;
    const reply = this.#remaining > 0 ? route() : rateLimited('user', seconds);
    this.#remaining = Math.max(0, this.#remaining - 1);
    const headers = {
      'x-ratelimit-limit': String(this.size.limit),
      'x-ratelimit-remaining': String(this.#remaining),
      'x-ratelimit-reset': (this.#resetsAt / 1000).toFixed(3),
      'x-ratelimit-reset-after': seconds.toFixed(3),
      'x-ratelimit-bucket': this.#name,
    };
    return { ...reply, headers: { ...headers, ...reply.headers } };
  }
}

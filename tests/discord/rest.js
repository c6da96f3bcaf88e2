// The REST server: authorization, the rate limits, the record of requests, and faults on the way in and out.

import { createServer } from 'node:https';

import { rateLimited, Refusal } from './replies.js';

/**
 * @import { IncomingMessage, ServerResponse } from "node:http"
 * @import { Bucket, Reply } from "./replies.js"
 * @import { Call, Route } from "./routes.js"
 * @typedef {object} Fault
 * @property {string} on A route's name, `deafen` or `undeafen` for such an edit, or `any`.
 * @property {"error" | "html" | "malformed" | "lose-reply" | "hang" | "hold" | "rate-limit" | "garbage-header"} kind
 *   `malformed`, `lose-reply` and `garbage-header` take effect first. `hold` takes effect on `deliverHeld()`.
 * @property {number} [times] How many requests it strikes. Without it, all until `heal()`.
 * @property {number} [status] For `error` and `html`.
 * @property {number} [code] For `error`: Discord's own code.
 * @property {string} [message] For `error`.
 * @property {"user" | "global" | "shared"} [scope] For `rate-limit`.
 * @property {number} [seconds] For `rate-limit`: how long it lasts, from its first strike.
 * @property {boolean} [bare] For `rate-limit`: with no `Retry-After`.
 * @typedef {{ at: number, route: string, body: any, reason?: string, status?: number }} Request
 */

export class Rest {
  /** @type {Request[]} */
  requests = [];
  /** @type {string[]} Requests that no route knows. */
  strays = [];
  /** @type {(Fault & { endsAt?: number })[]} */
  faults = [];
  /** @type {(() => void)[]} */
  held = [];

  /**
   * @param {object} parts
   * @param {{ cert: string, key: string }} parts.tls
   * @param {Route[]} parts.routes
   * @param {Record<string, Bucket>} parts.buckets By the name of the route that each limits.
   * @param {import("./switches.js").Switches} parts.switches
   * @param {(token: string) => boolean} parts.accepts
   */
  constructor(parts) {
    this.parts = parts;
    this.server = createServer({ cert: parts.tls.cert, key: parts.tls.key }, (request, response) => {
      let text = '';
      request.setEncoding('utf8');
      request.on('data', (chunk) => (text += chunk));
      request.on('end', () => this.#serve(request, text, response));
    });
    // Closing an idle connection just as it is reused would be a fault that no test asked for.
    this.server.keepAliveTimeout = 0;
  }

  /**
   * @param {IncomingMessage} request
   * @param {string} text
   * @param {ServerResponse} response
   */
  #serve({ method, url = '', headers }, text, response) {
    const line = `${method} ${url.split('?')[0]}`;
    const [route, ids] = this.#find(line);
    if (!route) {
      this.strays.push(line);
      return send(response, new Refusal('notFound').reply(this.parts.switches));
    }
    const audit = headers['x-audit-log-reason'];
    const reason = typeof audit === 'string' ? decodeURIComponent(audit) : undefined;
    const body = text ? JSON.parse(text) : {};
    const name = route.name === 'edit' && 'deaf' in body ? (body.deaf ? 'deafen' : 'undeafen') : route.name;
    /** @type {Request} */
    const record = { at: Date.now(), route: name, body, reason };
    this.requests.push(record);

    const apply = () => this.#apply(route, { ids, body, reason }, headers.authorization);
    /** @param {Reply} reply */
    const answer = (reply) => {
      record.status = reply.status;
      send(response, reply);
    };
    const fault = this.#strike(name);
    switch (fault?.kind) {
      case undefined:
        return answer(apply());
      case 'error': {
        const { status = 500, code = 0, message = 'Internal Server Error' } = fault;
        return answer({ status, body: { code, message } });
      }
      case 'html':
        return answer({ status: fault.status ?? 502, body: '<html><h1>Bad gateway</h1></html>' });
      case 'malformed':
        return answer({ ...apply(), body: '{"user": {"id": "1' });
      case 'garbage-header':
        return answer({ ...apply(), headers: { 'x-ratelimit-remaining': 'plenty' } });
      case 'lose-reply':
        apply();
        return void response.destroy();
      case 'hold':
        return void this.held.push(() => answer(apply()));
      case 'hang':
        return;
      case 'rate-limit': {
        fault.endsAt ??= Date.now() + (fault.seconds ?? 1) * 1000;
        const reply = rateLimited(fault.scope ?? 'user', Math.max(0, fault.endsAt - Date.now()) / 1000);
        if (fault.bare) delete reply.headers['retry-after'];
        return answer(reply);
      }
    }
  }

  /**
   * @param {string} line
   * @returns {[Route | undefined, string[]]}
   */
  #find(line) {
    for (const route of this.parts.routes) {
      const match = line.match(`^${route.pattern.replace(' ', ' /api/v10').replaceAll('*', '([^/]+)')}$`);
      if (match) return [route, match.slice(1)];
    }
    return [undefined, []];
  }

  /** @param {string} name */
  #strike(name) {
    this.faults = this.faults.filter(({ times, endsAt = Infinity }) => times !== 0 && Date.now() < endsAt);
    const fault = this.faults.find(({ on }) => on === name || on === 'any');
    if (fault?.times) fault.times -= 1;
    return fault;
  }

  /**
   * @param {Route} route
   * @param {Call} call
   * @param {string} [authorization]
   */
  #apply(route, call, authorization = '') {
    const { accepts, buckets, switches } = this.parts;
    if (!route.open && !(authorization.startsWith('Bot ') && accepts(authorization))) {
      return new Refusal('unauthorized').reply(switches);
    }
    const answer = () => {
      try {
        return route.answer(call);
      } catch (error) {
        if (error instanceof Refusal) return error.reply(switches);
        throw error;
      }
    };
    return buckets[route.name]?.admit(answer) ?? answer();
  }
}

/**
 * @param {ServerResponse} response
 * @param {Reply} reply
 */
function send(response, { status, body, headers }) {
  const raw = typeof body === 'string';
  const type = raw && body.startsWith('<') ? 'text/html' : 'application/json';
  response.writeHead(status, { 'content-type': type, ...headers });
  response.end(raw ? body : JSON.stringify(body));
}

// Pointing at a screen and clicking, in the packets that a vanilla client with empty hands sends.

import { setTimeout as sleep } from 'node:timers/promises';

import { until } from './until.js';

const EYE_HEIGHT = 1.62;
/** In blocks. */
const REACH = 3;
/** Clicks that come closer together than this may be one held button. */
const PAUSE_MS = 260;

export class Mouse {
  #player;
  /** @type {number | undefined} The frame under the crosshair, if it is within reach. */
  #frame;
  #lastClick = 0;

  /** @param {import('./player.js').Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * Turns the head to a pixel of their screen, or to one beyond its edge.
   * @param {number} x
   * @param {number} y
   */
  async lookAt(x, y) {
    const { screen, bot } = this.#player;
    await screen.shown();
    const [eyes, target] = [this.#eyes, screen.place(x, y)];
    const [east, up, south] = [target.x - eyes.x, target.y - eyes.y, target.z - eyes.z];
    const [yaw, pitch] = [Math.atan2(-east, south), Math.atan2(-up, Math.hypot(east, south))];
    bot._client.write('look', {
      yaw: (yaw * 180) / Math.PI,
      pitch: (pitch * 180) / Math.PI,
      flags: { onGround: true },
    });
    this.#frame = Math.hypot(east, up, south) <= REACH ? screen.frameAt(x, y)?.id : undefined;
    await this.#player.ticks(2);
  }

  /**
   * Looks at a pixel, waits until either button would be heard, and clicks.
   * @param {number} x
   * @param {number} y
   * @param {'left' | 'right'} [button]
   */
  async pick(x, y, button = 'left') {
    await this.lookAt(x, y);
    await until(`a catcher of clicks for ${this.#player.name}`, () => this.#catcher !== undefined);
    await this.click(button);
  }

  /**
   * Clicks where they look. A right click on nothing sends nothing.
   * @param {'left' | 'right'} [button]
   */
  async click(button = 'left') {
    await sleep(Math.max(0, this.#lastClick + PAUSE_MS - Date.now()));
    const client = this.#player.bot._client;
    const [catcher, hand] = [this.#catcher, 'main_hand'];
    const target = catcher ?? this.#frame;
    if (target !== undefined) {
      if (button === 'left') client.write('attack', { entityId: target });
      else client.write('use_entity', { target, hand, location: { x: 0, y: 0, z: 0 }, sneaking: false });
    }
    if (button === 'left' || (target !== undefined && catcher === undefined)) client.write('arm_animation', { hand });
    await this.#player.ticks(2);
    this.#lastClick = Date.now();
  }

  get #eyes() {
    return this.#player.bot.entity.position.offset(0, EYE_HEIGHT, 0);
  }

  /** A box around the eyes is hit whichever way they look. */
  get #catcher() {
    const eyes = this.#eyes;
    return this.#player.screen.catchers.find(
      ({ x, y, z, width, height }) =>
        Math.max(Math.abs(eyes.x - x), Math.abs(eyes.z - z)) < width / 2 && eyes.y > y && eyes.y < y + height,
    )?.id;
  }
}

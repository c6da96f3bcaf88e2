// The wall of maps that a client shows, rebuilt from its map and entity packets.

import { writeFile } from 'node:fs/promises';

import { PALETTE, png } from './png.js';
import { until } from './until.js';

const TILE = 128;
/** From the middle of its block to the map in a frame. */
const DEPTH = 7 / 16;
/** By a frame's direction: the way to its viewer's right, as x and z. */
const RIGHT = /** @type {Record<number, number[]>} */ ({ 2: [-1, 0], 3: [1, 0], 4: [0, 1], 5: [0, -1] });

/**
 * @typedef {{ x: number, y: number, z: number }} Point
 * @typedef {Point & { id: number, direction: number, yaw: number, map?: number }} Frame
 * @typedef {Point & { id: number, width: number, height: number }} Catcher It stands on its point.
 */

export class Screen {
  /** How many map packets have come. */
  patches = 0;
  /** @type {Map<number, Frame>} */
  #frames = new Map();
  /** @type {Map<number, Catcher>} */
  #catchers = new Map();
  /** @type {Map<number | undefined, Buffer>} */
  #maps = new Map();
  #name;

  /**
   * @param {string} name
   * @param {import('mineflayer').Bot} bot
   */
  constructor(name, bot) {
    this.#name = name;
    const client = bot._client;
    client.on('spawn_entity', ({ entityId: id, type, x, y, z, yaw, objectData: direction }) => {
      const kind = bot.registry.entities[type]?.name;
      if (kind === 'glow_item_frame') this.#frames.set(id, { id, x, y, z, direction, yaw: (yaw * 360) / 256 });
      if (kind === 'interaction') this.#catchers.set(id, { id, x, y, z, width: 1, height: 1 });
    });
    client.on('entity_metadata', ({ entityId, metadata }) => {
      const [frame, catcher] = [this.#frames.get(entityId), this.#catchers.get(entityId)];
      for (const { key, value } of metadata) {
        const field = (/** @type {string} */ kind) => bot.registry.entitiesByName[kind].metadataKeys?.[key];
        if (frame && field('glow_item_frame') === 'item') {
          frame.map = value.components.find((/** @type {{ type: string }} */ { type }) => type === 'map_id')?.data;
        }
        if (catcher) Object.assign(catcher, { [String(field('interaction'))]: value });
      }
    });
    client.on('entity_destroy', ({ entityIds }) => {
      for (const id of entityIds) for (const entities of [this.#frames, this.#catchers]) entities.delete(id);
    });
    client.on('map', ({ itemDamage: id, columns, rows, x, y, data }) => {
      const map = this.#maps.get(id) ?? Buffer.alloc(TILE * TILE);
      for (let row = 0; row < rows; row++) data.copy(map, (y + row) * TILE + x, row * columns, (row + 1) * columns);
      this.#maps.set(id, map);
      this.patches++;
    });
  }

  /** Row by row from the viewer's top left. Empty while there is no screen. */
  get frames() {
    const across = (/** @type {Frame} */ { x, z, direction }) => x * RIGHT[direction][0] + z * RIGHT[direction][1];
    return [...this.#frames.values()].sort((one, other) => other.y - one.y || across(one) - across(other));
  }

  /** The unseen boxes that catch clicks. */
  get catchers() {
    return [...this.#catchers.values()];
  }

  /** In pixels. */
  get width() {
    return TILE * this.frames.filter(({ y }, _, [first]) => y === first.y).length;
  }

  get height() {
    return TILE * new Set(this.frames.map(({ y }) => y)).size;
  }

  /** A copy of its map colours, row by row across the whole wall. */
  get pixels() {
    const { width, height, frames } = this;
    const pixels = Buffer.alloc(width * height);
    for (const [tile, { map }] of frames.entries()) {
      const corner = Math.floor((tile * TILE) / width) * TILE * width + ((tile * TILE) % width);
      for (let row = 0; row < TILE; row++) {
        this.#maps.get(map)?.copy(pixels, corner + row * width, row * TILE, (row + 1) * TILE);
      }
    }
    return pixels;
  }

  /** The same pixels as red, green, blue and alpha. */
  get rgba() {
    return Buffer.from([...this.pixels].flatMap((pixel) => [...PALETTE[pixel], 255]));
  }

  /** @param {string} file */
  savePng(file) {
    return writeFile(file, png(this.width, this.pixels));
  }

  /** Waits until there is a screen, and every map of it has been painted. */
  async shown() {
    await until(
      `a screen for ${this.#name}`,
      () => this.frames.length > 0 && this.frames.every(({ map }) => this.#maps.has(map)),
    );
  }

  /**
   * Where the middle of a pixel is in the world. It may lie beyond the screen's edge.
   * @param {number} x
   * @param {number} y
   * @returns {Point}
   */
  place(x, y) {
    const [corner] = this.frames;
    if (!corner) throw new Error(`${this.#name} has no screen`);
    const [rightX, rightZ] = RIGHT[corner.direction];
    const across = (x + 0.5) / TILE - 0.5;
    return {
      x: Math.floor(corner.x) + 0.5 + rightX * across + rightZ * DEPTH,
      y: Math.floor(corner.y) + 1 - (y + 0.5) / TILE,
      z: Math.floor(corner.z) + 0.5 + rightZ * across - rightX * DEPTH,
    };
  }

  /**
   * The frame that holds a pixel.
   * @param {number} x
   * @param {number} y
   */
  frameAt(x, y) {
    if (x < 0 || x >= this.width) return undefined;
    return this.frames[(Math.floor(y / TILE) * this.width) / TILE + Math.floor(x / TILE)];
  }
}

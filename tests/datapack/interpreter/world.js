// The part of Minecraft that runs a pack. Scores are on the board; chat, items, tags and blocks stay here.

import { compile } from './commands.js';
import { Scores } from './scores.js';
import { read } from './syntax.js';

/** @import { Span } from './arguments.js' */
/** @import { Dialog, Pack } from './pack.js' */
/** @import { Board } from './boards.js' */
/** @typedef {{x: number, y: number, z: number}} Position */
/**
 * @typedef {object} Entity
 * @property {string} type
 * @property {string} name
 * @property {Position} position
 * @property {Set<string>} tags
 * @property {Span[][]} chat
 * @property {Record<string, number>} items
 * @property {Dialog} [dialog]
 */
/** @typedef {{world: World, self?: Entity, at: Position, frame: {returned: boolean}}} Source Who runs a command, and where. */

const SPAWN = { x: 0, y: 0, z: 0 };

/** @param {Position} position */
const blockOf = ({ x, y, z }) => [x, y, z].map(Math.floor).join(' ');

export class World {
  time = 0;
  /** @type {Entity[]} */
  entities = [];
  /** @type {Map<string, Record<string, unknown>>} */
  storage = new Map();
  /** The time at which each scheduled function is due. @type {Map<string, number>} */
  scheduled = new Map();
  /** @type {Map<string, string>} */
  #blocks = new Map();
  /** A player keeps their tags while they are away. @type {Map<string, Set<string>>} */
  #savedTags = new Map();

  /**
   * @param {Pack} pack
   * @param {Board} board
   */
  constructor(pack, board) {
    this.pack = pack;
    this.scores = new Scores(board);
  }

  /** A start of the server, or a `/reload`. */
  async load() {
    for (const id of this.pack.tagged('load')) await this.run(`function ${id}`);
  }

  /**
   * Runs one tick. The pack's time stands still between calls, whatever the server does.
   * @param {{after?: number}} options ticks that pass unseen before it
   */
  async tick({ after = 0 } = {}) {
    this.time += after + 1;
    for (const id of this.pack.tagged('tick')) await this.run(`function ${id}`);
    for (const [id] of [...this.scheduled].filter(([, due]) => due <= this.time)) {
      this.scheduled.delete(id);
      await this.run(`function ${id}`);
    }
  }

  /**
   * Runs an operator's command, or the console's.
   * @param {string} line
   * @param {Entity} [self]
   */
  async run(line, self) {
    await compile(line)({ world: this, self, at: self?.position ?? SPAWN, frame: { returned: false } });
  }

  /**
   * @param {string} id
   * @param {Source} caller
   * @param {Record<string, unknown>} values
   */
  async call(id, caller, values = {}) {
    const frame = { returned: false };
    for (const command of this.pack.commands(id, values)) {
      if (!frame.returned) await command({ ...caller, frame });
    }
  }

  /**
   * Runs a command as a player who is no operator, and says whether the game accepted it.
   * @param {Entity} player
   * @param {string} line
   */
  type(player, line) {
    const [objective, value] = read(/^trigger (\S+) set (-?\d+)$/, line);
    return this.scores.trigger(player.name, objective, Number(value));
  }

  /**
   * Presses a button of the dialog on a player's screen.
   * @param {Entity} player
   * @param {string} label
   */
  async press(player, label) {
    const button = player.dialog?.actions.find((each) => each.label === label);
    if (!button) throw new Error(`${player.name} sees no button "${label}"`);
    player.dialog = undefined;
    if (!(await this.type(player, button.action.command))) throw new Error(`"${label}" was refused`);
  }

  /**
   * @param {string} name
   * @param {Position} position
   */
  join(name, position = SPAWN) {
    const player = Object.assign(this.summon('player', position, this.#savedTags.get(name)), { name });
    this.#savedTags.set(name, player.tags);
    return player;
  }

  /** @param {Entity} player */
  async leave(player) {
    this.despawn(player);
    await this.scores.countLeaving(player.name);
  }

  /** @type {(type: string, position: Position, tags?: Iterable<string>) => Entity} */
  summon(type, position, tags) {
    const entity = { type, name: crypto.randomUUID(), position, tags: new Set(tags), chat: [], items: {} };
    this.entities.push(entity);
    return entity;
  }

  /** @param {Entity} entity */
  despawn(entity) {
    this.entities = this.entities.filter((other) => other !== entity);
  }

  /** @param {Position} position */
  block(position) {
    return this.#blocks.get(blockOf(position));
  }

  /** @type {(position: Position, block: string) => void} */
  setBlock(position, block) {
    this.#blocks.set(blockOf(position), block);
  }
}

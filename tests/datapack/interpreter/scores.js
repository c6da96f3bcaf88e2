// What the game's scoreboard has beyond a board of numbers: criteria, triggers and the sidebar.

/** @import { Board } from './boards.js' */
/** @typedef {{criterion: string, title: string, enabled: Set<string>}} Objective */

const LEAVE_GAME = 'minecraft.custom:minecraft.leave_game';

export class Scores {
  /** @type {Objective | undefined} */
  sidebar;
  /** @type {Map<string, Objective>} */
  #objectives = new Map();
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /**
   * The game would skip a command on an unknown objective in silence, which hides a typing mistake.
   * @param {string} name
   */
  objective(name) {
    const objective = this.#objectives.get(name);
    if (!objective) throw new Error(`The pack has not created the objective ${name}`);
    return objective;
  }

  /** @type {(name: string, criterion: string) => Promise<void>} */
  async create(name, criterion) {
    if (!['dummy', 'trigger', LEAVE_GAME].includes(criterion)) {
      throw new Error(`The interpreter does not know "${criterion}"`);
    }
    if (this.#objectives.has(name)) return;
    this.#objectives.set(name, { criterion, title: name, enabled: new Set() });
    await this.#board.create(name);
  }

  /** @param {string} name */
  async remove(name) {
    this.objective(name);
    this.#objectives.delete(name);
    await this.#board.remove(name);
  }

  /** @param {string | undefined} name */
  display(name) {
    this.sidebar = name === undefined ? undefined : this.objective(name);
  }

  /** @type {Board['get']} */
  get(holder, objective) {
    this.objective(objective);
    return this.#board.get(holder, objective);
  }

  /** @type {Board['set']} */
  set(holder, objective, value) {
    this.objective(objective);
    return this.#board.set(holder, objective, value);
  }

  /** @type {Board['add']} */
  add(holder, objective, amount) {
    this.objective(objective);
    return this.#board.add(holder, objective, amount);
  }

  /** @type {Board['reset']} */
  reset(holder, objective) {
    const { enabled } = this.objective(objective);
    if (holder === '*') enabled.clear();
    else enabled.delete(holder);
    return this.#board.reset(holder, objective);
  }

  /** @type {(holder: string, objective: string) => Promise<void>} */
  async enable(holder, objective) {
    const { criterion, enabled } = this.objective(objective);
    if (criterion !== 'trigger') throw new Error(`${objective} is not a trigger`);
    enabled.add(holder);
    await this.add(holder, objective, 0);
  }

  /**
   * A player's `/trigger`, which works once each time that it is enabled.
   * @type {(holder: string, objective: string, value: number) => Promise<boolean>}
   */
  async trigger(holder, objective, value) {
    const allowed = this.objective(objective).enabled.delete(holder);
    if (allowed) await this.set(holder, objective, value);
    return allowed;
  }

  /** @param {string} holder */
  async countLeaving(holder) {
    for (const [name, { criterion }] of this.#objectives) {
      if (criterion === LEAVE_GAME) await this.add(holder, name, 1);
    }
  }
}

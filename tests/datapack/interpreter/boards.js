/**
 * Where the numbers are kept.
 * @typedef {object} Board
 * @property {(objective: string) => Promise<unknown>} create
 * @property {(objective: string) => Promise<unknown>} remove
 * @property {(holder: string, objective: string) => Promise<number | undefined>} get
 * @property {(holder: string, objective: string, value: number) => Promise<unknown>} set
 * @property {(holder: string, objective: string, amount: number) => Promise<unknown>} add
 * @property {(holder: string, objective: string) => Promise<unknown>} reset `*` is every holder
 */

/**
 * The scoreboard of a running server, worked by an operator's commands.
 * @param {import('../../harness/index.js').Scores} scores
 * @returns {Board}
 */
export function liveBoard(scores) {
  return {
    create: (objective) => scores.create(objective),
    remove: (objective) => scores.remove(objective),
    get: async (holder, objective) => (await scores.get(holder, objective)) ?? undefined,
    set: (holder, objective, value) => scores.set(holder, objective, value),
    add: (holder, objective, amount) => scores.run(`players add ${holder} ${objective} ${amount}`),
    reset: (holder, objective) => scores.run(`players reset ${holder} ${objective}`),
  };
}

/**
 * The scoreboard of a server without Madang.
 * @returns {Board}
 */
export function memoryBoard() {
  /** @type {Record<string, Map<string, number>>} */
  const board = {};
  return {
    create: async (objective) => (board[objective] = new Map()),
    remove: async (objective) => delete board[objective],
    get: async (holder, objective) => board[objective].get(holder),
    set: async (holder, objective, value) => board[objective].set(holder, value),
    add: async (holder, objective, amount) =>
      board[objective].set(holder, (board[objective].get(holder) ?? 0) + amount),
    reset: async (holder, objective) => (holder === '*' ? board[objective].clear() : board[objective].delete(holder)),
  };
}

// Where things are on an omok table.

/**
 * The pixel of a point such as `h8`, which is the middle of the board.
 * @param {string} name
 * @returns {[number, number]}
 */
export function point(name) {
  const [column, row] = ['abcdefghijklmno'.indexOf(name[0]), Number(name.slice(1)) - 1];
  return [192 + 23 * (column - 7), 192 - 23 * (row - 7)];
}

/**
 * The arguments that have `madang table` draw the game after these moves.
 * @param {string[]} moves
 */
export function omok(moves) {
  return ['omok', '--names', 'Alex,Bomi', '--moves', moves.join(' ')];
}

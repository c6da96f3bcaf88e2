// Cuts a function file into lines and a line into words, and matches words against forms.

/**
 * The commands of a function file, with continued lines joined and comments dropped.
 * @param {string} text
 */
export function lines(text) {
  const joined = text.replace(/\\[ \t]*\r?\n[ \t]*/g, '');
  return joined
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
}

/**
 * Splits at each `separator` that is outside quotes and brackets.
 * @param {string} text
 * @param {string} separator
 */
export function split(text, separator) {
  const parts = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(/"(?:\\.|[^"\\])*"|./gsu)) {
    if (piece === '[' || piece === '{') depth += 1;
    if (piece === ']' || piece === '}') depth -= 1;
    if (piece === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts;
}

/**
 * Reads `word` with `pattern`, and returns the groups.
 * @param {RegExp} pattern
 * @param {string} word
 */
export function read(pattern, word) {
  const groups = pattern.exec(word);
  if (!groups) throw new Error(`The interpreter does not know "${word}"`);
  return groups.slice(1);
}

/**
 * Finds the form, such as `tag _ add _`, that fits `words`, and builds it from the words in its blanks.
 * A form that ends in `...` takes all that is left as its last argument.
 * @template T
 * @param {Record<string, (...blanks: string[]) => T>} forms
 * @param {string} line
 * @returns {T}
 */
export function build(forms, line) {
  const words = split(line, ' ');
  for (const [form, make] of Object.entries(forms)) {
    const slots = form.split(' ');
    const last = slots.length - 1;
    const open = slots[last] === '...' && words.length > last;
    const given = open ? [...words.slice(0, last), words.slice(last).join(' ')] : words;
    const blank = (/** @type {number} */ at) => slots[at] === '_' || slots[at] === '...';
    if (given.length === slots.length && given.every((word, at) => blank(at) || word === slots[at])) {
      return make(...given.filter((_, at) => blank(at)));
    }
  }
  throw new Error(`The interpreter does not know "${line}"`);
}

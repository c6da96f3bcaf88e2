// Reads a datapack's files.

import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { compile } from './commands.js';
import { lines } from './syntax.js';

/** @import { Command } from './commands.js' */
/** @typedef {{actions: {label: string, action: {command: string}}[]}} Dialog */

export class Pack {
  /** Every macro line that has been run, with its arguments filled in. @type {Set<string>} */
  expanded = new Set();
  /** The macro lines that have not been run yet. @type {Set<string>} */
  unexpanded = new Set();
  /** A macro line stays text until it is called. @type {Map<string, (Command | string)[]>} */
  #functions = new Map();

  /**
   * Compiles every function at once, as the game does, so an unknown command fails even if no test reaches it.
   * @param {string} folder
   */
  constructor(folder) {
    this.folder = folder;
    for (const file of globSync('data/*/function/**/*.mcfunction', { cwd: folder })) {
      const [, namespace, , ...path] = file.replace(/\.mcfunction$/, '').split(sep);
      const body = lines(readFileSync(join(folder, file), 'utf8')).map((line) => {
        if (!line.startsWith('$')) return compile(line);
        this.unexpanded.add(line);
        return line;
      });
      this.#functions.set(`${namespace}:${path.join('/')}`, body);
    }
  }

  /**
   * One of the packs under `datapack/`.
   * @param {string} name
   */
  static shipped(name) {
    return new Pack(join(import.meta.dirname, '../../../datapack', name));
  }

  /**
   * A function's commands, with `values` in its macro lines.
   * @param {string} id
   * @param {Record<string, unknown>} values
   */
  commands(id, values) {
    const body = this.#functions.get(id);
    if (!body) throw new Error(`There is no function ${id}`);
    return body.map((line) => {
      if (typeof line !== 'string') return line;
      const command = line.slice(1).replace(/\$\((\w+)\)/g, (_, key) => {
        if (!['string', 'number'].includes(typeof values[key])) throw new Error(`${id} needs the argument ${key}`);
        return String(values[key]);
      });
      this.unexpanded.delete(line);
      this.expanded.add(command);
      return compile(command);
    });
  }

  /**
   * @param {'load' | 'tick'} tag
   * @returns {string[]}
   */
  tagged(tag) {
    return this.#json('minecraft', 'tags/function', tag).values;
  }

  /**
   * @param {string} id
   * @returns {Dialog}
   */
  dialog(id) {
    const [namespace, path] = id.split(':');
    return this.#json(namespace, 'dialog', path);
  }

  /** @param {string[]} path */
  #json(...path) {
    return JSON.parse(readFileSync(`${join(this.folder, 'data', ...path)}.json`, 'utf8'));
  }
}

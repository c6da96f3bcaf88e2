// The kinds of argument. Each is read once, when its line is loaded, and throws on what it does not know.

import JSON5 from 'json5';
import { read, split } from './syntax.js';

/** @import { Entity, Position, Source } from './world.js' */
/** @typedef {(entity: Entity, source: Source) => boolean | Promise<boolean>} Filter */
/** @typedef {{text: string, color: string | undefined}} Span */

/** @param {string} word */
export const integer = (word) => Number(read(/^(-?\d+)$/, word)[0]);

/**
 * The packs keep to the part of SNBT that JSON5 reads the same way.
 * @param {string} word
 */
export const snbt = (word) => JSON5.parse(word);

/**
 * `1`, `1..` or `..0`. No range holds a missing score.
 * @param {string} word
 * @returns {(value: number | undefined) => boolean}
 */
export function range(word) {
  const [low, dots, high] = read(/^(-?\d+)?(\.\.)?(-?\d+)?$/, word);
  const [min, max] = [Number(low ?? -Infinity), Number((dots ? high : low) ?? Infinity)];
  return (value) => value !== undefined && min <= value && value <= max;
}

/**
 * @param {string[]} words three coordinates, each relative
 * @returns {(source: Source) => Position}
 */
export function position(...words) {
  const [x, y, z] = words.map((word) => Number(read(/^~(-?\d*)$/, word)[0]));
  return ({ at }) => ({ x: at.x + x, y: at.y + y, z: at.z + z });
}

/**
 * A text component, as the coloured pieces that a player would see.
 * @param {string} word
 * @returns {Span[]}
 */
export function text(word) {
  const parts = [snbt(word)].flat().map((part) => (typeof part === 'string' ? { text: part } : part));
  // The first part of a list lends its style to the rest.
  const spans = parts.map(({ text: content, color = parts[0].color, ...rest }) => {
    if (typeof content !== 'string' || Object.keys(rest).length > 0) {
      throw new Error(`The interpreter does not know "${word}"`);
    }
    return { text: content, color };
  });
  return spans.filter((span) => span.text !== '');
}

/** @type {Record<string, (value: string) => Filter>} */
const filters = {
  type: (type) => (entity) => entity.type === type,
  tag: (tag) => (entity) => (tag.startsWith('!') ? !entity.tags.has(tag.slice(1)) : entity.tags.has(tag)),
  distance(value) {
    const holds = range(value);
    return ({ position: { x, y, z } }, { at }) => holds(Math.hypot(x - at.x, y - at.y, z - at.z));
  },
  scores(value) {
    const [objective, bounds] = read(/^\{([\w.]+)=([^,]+)\}$/, value);
    const holds = range(bounds);
    return async (entity, { world }) => holds(await world.scores.get(entity.name, objective));
  },
};

/**
 * @param {string} word
 * @returns {(source: Source) => Promise<Entity[]>}
 */
export function selector(word) {
  const [kind, options] = read(/^@([aes])(?:\[(.+)\])?$/, word);
  const tests = (options ? split(options, ',') : []).map((option) => {
    const [key, value] = read(new RegExp(`^(${Object.keys(filters).join('|')})=(.+)$`), option);
    return filters[key](value);
  });
  return async (source) => {
    let found = source.world.entities.filter((entity) => {
      return kind === 's' ? entity === source.self : kind === 'e' || entity.type === 'player';
    });
    for (const test of tests) {
      const passed = await Promise.all(found.map((entity) => test(entity, source)));
      found = found.filter((_, at) => passed[at]);
    }
    return found;
  };
}

/**
 * A selector, or a name such as `#server`.
 * @param {string} word
 * @returns {(source: Source) => Promise<string[]>}
 */
export function holders(word) {
  if (!word.startsWith('@')) {
    const names = read(/^(#?\w+)$/, word);
    return async () => names;
  }
  const select = selector(word);
  return async (source) => (await select(source)).map((entity) => entity.name);
}

/**
 * One holder's score, if they have one.
 * @param {string} holder
 * @param {string} objective
 * @returns {(source: Source) => Promise<number | undefined>}
 */
export function score(holder, objective) {
  const names = holders(read(/^(@s|[^@]+)$/, holder)[0]);
  return async (source) => {
    const [name] = await names(source);
    return name === undefined ? undefined : source.world.scores.get(name, objective);
  };
}

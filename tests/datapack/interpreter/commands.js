// Every command that the packs use. A line that fits none of these forms is an error.

import { holders, integer, position, range, score, selector, snbt, text } from './arguments.js';
import { build, read } from './syntax.js';

/** @import { Entity, Source } from './world.js' */
/** @typedef {(source: Source) => unknown} Command Gives, or promises, a number if it has a result. */
/** @typedef {Record<string, (...blanks: string[]) => Command>} Forms */

/**
 * @param {string} line
 * @returns {Command}
 */
export const compile = (line) => build(commands, line);

/**
 * @template T
 * @param {(source: Source) => Promise<T[]>} select
 * @param {(target: T, source: Source) => unknown} act
 * @returns {Command}
 */
const each = (select, act) => async (source) => {
  for (const target of await select(source)) await act(target, source);
};

/**
 * The rest of an `execute`, run once for each entity that `targets` selects.
 * @param {string} targets
 * @param {string} rest
 * @param {(entity: Entity) => Partial<Source>} change
 */
function fork(targets, rest, change) {
  const next = build(execute, rest);
  return each(selector(targets), (entity, source) => source.frame.returned || next({ ...source, ...change(entity) }));
}

/**
 * The rest of an `execute`, run if the condition comes out as `wanted`.
 * @param {boolean} wanted
 * @returns {(line: string) => Command}
 */
const when = (wanted) => (line) => {
  const { holds, rest } = build(conditions, line);
  const next = build(execute, rest);
  return async (source) => ((await holds(source)) === wanted ? next(source) : undefined);
};

/** @type {Record<string, (...blanks: string[]) => {holds: (source: Source) => Promise<boolean>, rest: string}>} */
const conditions = {
  'entity _ ...'(targets, rest) {
    const select = selector(targets);
    return { holds: async (source) => (await select(source)).length > 0, rest };
  },
  'score _ _ matches _ ...'(holder, objective, bounds, rest) {
    const [value, within] = [score(holder, objective), range(bounds)];
    return { holds: async (source) => within(await value(source)), rest };
  },
  'score _ _ = _ _ ...'(holder, objective, otherHolder, otherObjective, rest) {
    const scores = [score(holder, objective), score(otherHolder, otherObjective)];
    const holds = async (/** @type {Source} */ source) => {
      const [left, right] = await Promise.all(scores.map((value) => value(source)));
      return left !== undefined && left === right;
    };
    return { holds, rest };
  },
};

/** @type {Forms} */
const execute = {
  'as _ ...': (targets, rest) => fork(targets, rest, (self) => ({ self })),
  'at _ ...': (targets, rest) => fork(targets, rest, (entity) => ({ at: entity.position })),
  'if ...': when(true),
  'unless ...': when(false),
  'store result storage _ _ int 1 ...'(id, key, rest) {
    const next = build(execute, rest);
    return async (source) => {
      const result = (await next(source)) ?? 0;
      source.world.storage.set(id, { ...source.world.storage.get(id), [key]: result });
    };
  },
  'run ...': compile,
};

/** @type {Forms} */
const scoreboard = {
  'objectives add _ _': (name, criterion) => (source) => source.world.scores.create(name, criterion),
  'objectives remove _': (name) => (source) => source.world.scores.remove(name),
  'objectives modify _ displayname _'(name, title) {
    const spans = text(title);
    return ({ world }) => (world.scores.objective(name).title = spans.map((span) => span.text).join(''));
  },
  'objectives setdisplay sidebar': () => (source) => source.world.scores.display(undefined),
  'objectives setdisplay sidebar _': (name) => (source) => source.world.scores.display(name),
  'players get _ _': score,
  'players set _ _ _'(targets, objective, amount) {
    const value = integer(amount);
    return each(holders(targets), (name, { world }) => world.scores.set(name, objective, value));
  },
  'players add _ _ 0': (targets, objective) =>
    each(holders(targets), (name, { world }) => world.scores.add(name, objective, 0)),
  'players reset * _': (objective) => (source) => source.world.scores.reset('*', objective),
  'players reset _ _': (targets, objective) =>
    each(holders(targets), (name, { world }) => world.scores.reset(name, objective)),
  'players enable _ _': (targets, objective) =>
    each(holders(targets), (name, { world }) => world.scores.enable(name, objective)),
  'players operation _ _ = _ _'(targets, objective, from, fromObjective) {
    return each(holders(targets), async (name, { world }) => {
      // The game gives the source a score too, if it has none.
      await world.scores.add(from, fromObjective, 0);
      await world.scores.set(name, objective, (await world.scores.get(from, fromObjective)) ?? 0);
    });
  },
};

/** @type {Forms} */
const commands = {
  'execute ...': (rest) => build(execute, rest),
  'scoreboard ...': (rest) => build(scoreboard, rest),

  'function _': (id) => (source) => source.world.call(id, source),
  'function _ _'(id, compound) {
    const values = snbt(compound);
    return (source) => source.world.call(id, source, values);
  },
  'function _ with storage _': (id, storage) => (source) =>
    source.world.call(id, source, source.world.storage.get(storage)),
  'schedule function _ _'(id, delay) {
    const seconds = Number(read(/^(\d+)s$/, delay)[0]);
    return ({ world }) => world.scheduled.set(id, world.time + seconds * 20);
  },
  'return fail': () => (source) => (source.frame.returned = true),
  'return run ...'(rest) {
    const command = compile(rest);
    return async (source) => {
      await command(source);
      source.frame.returned = true;
    };
  },

  'tag _ add _': (targets, tag) => each(selector(targets), (entity) => entity.tags.add(tag)),
  'tag _ remove _': (targets, tag) => each(selector(targets), (entity) => entity.tags.delete(tag)),
  'tellraw _ _'(targets, message) {
    const spans = text(message);
    return each(selector(targets), (player) => player.chat.push(spans));
  },
  'give _ _ _'(targets, item, amount) {
    const count = integer(amount);
    return each(selector(targets), (player) => (player.items[item] = (player.items[item] ?? 0) + count));
  },
  'dialog show _ _': (targets, id) =>
    each(selector(targets), (player, { world }) => (player.dialog = world.pack.dialog(id))),
  'dialog clear _': (targets) => each(selector(targets), (player) => (player.dialog = undefined)),

  'summon marker _ _ _ _'(x, y, z, data) {
    const [where, tags] = [position(x, y, z), snbt(read(/^\{Tags: (\[.*\])\}$/, data)[0])];
    return (source) => source.world.summon('marker', where(source), tags);
  },
  'kill _': (targets) => each(selector(targets), (entity, { world }) => world.despawn(entity)),
  'setblock _ _ _ _ strict'(x, y, z, block) {
    const where = position(x, y, z);
    return (source) => source.world.setBlock(where(source), block);
  },
};

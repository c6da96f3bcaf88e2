// The interpreter refuses what it does not know, so that a pack cannot pass by being misread.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { compile } from './interpreter/commands.js';
import { memoryBoard } from './interpreter/boards.js';
import { Pack } from './interpreter/pack.js';
import { World } from './interpreter/world.js';

for (const line of [
  'say hello',
  'tag @s add one two',
  'tag @p add nearest',
  'tag @a[gamemode=creative] add builder',
  'scoreboard players set @s points many',
  'scoreboard players operation @s points += @s bonus',
  'execute if block ~ ~ ~ air run return fail',
  'execute if entity @s run say hello',
  'tellraw @s {text: "a", bold: true}',
]) {
  test(`it refuses ${line}`, () => assert.throws(() => compile(line), /does not know/));
}

for (const [line, cause] of [
  ['function mq:lost', /no function mq:lost/],
  ['function mq:tellraw {text: "a", color: "red"}', /needs the argument msg/],
  ['function mq:tellraw {text: "a\\"b", color: "red", msg: ""}', /invalid character/],
  ['scoreboard players set #a mq.stat 1', /not created the objective mq\.stat/],
  ['scoreboard players enable #a mq.state', /not a trigger/],
]) {
  test(`it fails on running ${line}`, async () => {
    const world = new World(Pack.shipped('music_quiz'), memoryBoard());
    await world.load();
    await assert.rejects(world.run(line), cause);
  });
}

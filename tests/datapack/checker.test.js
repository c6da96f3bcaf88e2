// The outside checker accepts the shipped packs, and refuses each of them once it is damaged.

import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { check, needsMecha } from './checker/index.js';

const shipped = join(import.meta.dirname, '../../datapack');

const replace = (file, from, to) => (folder) => {
  const text = readFileSync(join(folder, file), 'utf8');
  assert.ok(text.includes(from), `${file} holds ${from}`);
  writeFileSync(join(folder, file), text.replace(from, to));
};
const add = (line) => (folder) => writeFileSync(join(folder, 'data/mq/function/added.mcfunction'), line);
const dialog = (from, to) => replace('data/mq/dialog/spawn.json', from, to);

const faults = [
  { name: 'a misspelt subcommand', damage: add('scoreboard player set @s mq.left 0'), finds: /added.* on 26\.3/ },
  { name: 'a command newer than 1.21.8', damage: add('fetchprofile name Alex'), finds: /added.* on 1\.21\.8/ },
  { name: 'a call to a missing function', damage: add('execute as @a run function mq:lost'), finds: /no function/ },
  { name: 'a schedule of a missing function', damage: add('schedule function mq:lost 1t'), finds: /no function/ },
  { name: 'a missing dialog', damage: add('dialog show @s mq:lost'), finds: /no dialog mq:lost/ },
  { name: 'a misspelt objective', damage: add('tag @a[scores={mq.lfet=1}] add x'), finds: /mq\.lfet is never/ },
  { name: 'a misspelt colour', damage: add('tellraw @s {text: "a", color: "yelow"}'), finds: /color/ },
  {
    name: 'the old clickEvent key',
    damage: add('tellraw @s {text: "a", clickEvent: {action: "run_command", value: "/help"}}'),
    finds: /unknown key clickEvent/,
  },
  {
    name: 'the old value key of a click',
    damage: add('tellraw @s {text: "a", click_event: {action: "run_command", value: "/help"}}'),
    finds: /command: Field required/,
  },
  { name: 'a macro line that expands badly', expanded: ['tellraw @s {text: "a"b"}'], finds: /on 26\.3/ },
  { name: 'a misspelt key in a dialog', damage: dialog('"pause"', '"paws"'), finds: /unknown key paws/ },
  { name: 'a dialog with no title', damage: dialog('"title"', '"external_title"'), finds: /title: Field required/ },
  { name: 'a bad command on a button', damage: dialog('login set 2', 'login to 2'), finds: /spawn\.json: line 1/ },
  { name: 'broken JSON', damage: dialog('false,', 'false'), finds: /not JSON/ },
  {
    name: 'a tag that names a missing function',
    damage: replace('data/minecraft/tags/function/tick.json', 'mq:tick', 'mq:tock'),
    finds: /no function mq:tock/,
  },
  { name: 'a format short of 26.3', damage: replace('pack.mcmeta', '121', '107'), finds: /max_format must be 121/ },
  { name: 'no format for 1.21.8', damage: replace('pack.mcmeta', '"pack_format": 81,', ''), finds: /pack_format must/ },
  {
    name: 'the old plural folder',
    damage: (folder) => renameSync(join(folder, 'data/mq/function'), join(folder, 'data/mq/functions')),
    finds: /functions\/load\.mcfunction: not a kind of file/,
  },
];

describe('the outside checker', needsMecha, () => {
  const packs = readdirSync(shipped);
  let scratch, problems;

  before(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'madang-packs-'));
    const damaged = faults.map(({ damage, expanded = [] }, at) => {
      const folder = join(scratch, String(at));
      cpSync(join(shipped, 'music_quiz'), folder, { recursive: true });
      damage?.(folder);
      return { folder, expanded };
    });
    problems = await check([...damaged, ...packs.map((name) => ({ folder: join(shipped, name), expanded: [] }))]);
  });
  after(() => rmSync(scratch, { recursive: true }));

  for (const [at, name] of packs.entries()) {
    test(`accepts every file of ${name}`, () => assert.deepEqual(problems[faults.length + at], []));
  }
  for (const [at, { name, finds }] of faults.entries()) {
    test(`finds ${name}`, () => assert.match(problems[at].join('\n'), finds));
  }
});

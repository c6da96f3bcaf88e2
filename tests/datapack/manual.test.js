// The manual teaches with lines that are really run.

import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { lines } from './interpreter/syntax.js';

const root = join(import.meta.dirname, '../..');
const read = (file) => readFileSync(join(root, file), 'utf8');

test('every command that the manual quotes is in a shipped pack', () => {
  const shipped = globSync('datapack/**/*.mcfunction', { cwd: root }).flatMap((file) => lines(read(file)));
  const blocks = [...read('docs/packs/datapacks.md').matchAll(/```mcfunction(.*?)```/gs)];
  const quoted = blocks.flatMap(([, block]) => lines(block));
  assert.ok(quoted.length > 0);
  for (const line of quoted) assert.ok(shipped.includes(line), line);
});

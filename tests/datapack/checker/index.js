// Runs check.py in the Python that `cargo xtask test` installs.

import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const tools = join(import.meta.dirname, '../../../.tools/mecha');
const python = join(tools, process.platform === 'win32' ? 'python.exe' : 'bin/python');
const installed = existsSync(join(tools, 'requirements.txt'));

/** Options for a test that needs the checker. CI allows no skip, so there the test runs and fails. */
export const needsMecha = {
  skip: !installed && !process.env.CI && 'mecha is not in .tools/mecha, where `cargo xtask test` installs it',
};

/**
 * Finds the problems of each pack, in one run because Python takes seconds to load the schemas.
 * @param {{folder: string, expanded: Iterable<string>}[]} packs with the macro lines that were run from them
 * @returns {Promise<string[][]>}
 */
export async function check(packs) {
  const run = promisify(execFile)(python, [join(import.meta.dirname, 'check.py')]);
  run.child.stdin?.end(JSON.stringify(packs.map(({ folder, expanded }) => ({ folder, expanded: [...expanded] }))));
  return JSON.parse((await run).stdout);
}

// The Markdown files: their links lead somewhere, and Korean readers have their pages.

import assert from 'node:assert/strict';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const GENERATED = ['**/node_modules', '**/target', '**/build', 'dist', 'run'];

function pages(...patterns) {
  const found = globSync(patterns, { cwd: ROOT, exclude: GENERATED });
  assert.ok(found.length > 0, `no file matches ${patterns}`);
  return found;
}

/** A page's text without its blocks of code, which hold neither links nor headings. */
function prose(page) {
  return readFileSync(join(ROOT, page), 'utf8').replaceAll(/^ *```.*?^ *```/gms, '');
}

/** The targets of a page's links and pictures, other than those on the web. */
function relativeLinks(page) {
  const text = prose(page).replaceAll(/`[^`]*`/g, '');
  const matches = text.matchAll(/(?:\]\(|^\[[^\]]+\]: +|(?:src|href)=")([^\s)"]+)/gm);
  const targets = Array.from(matches, ([, target]) => target);
  return targets.filter((target) => !URL.canParse(target));
}

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
function anchors(page) {
  const found = new Set();
  for (const [, heading] of prose(page).matchAll(/^#+ (.+)$/gm)) {
    const words = heading.toLowerCase().replaceAll(/[^\p{L}\p{N} _-]/gu, '');
    const plain = words.replaceAll(' ', '-');
    let anchor = plain;
    for (let repeat = 1; found.has(anchor); repeat++) anchor = `${plain}-${repeat}`;
    found.add(anchor);
  }
  return found;
}

function resolves(page, link) {
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const target = path === '' ? page : join(dirname(page), path);
  if (!existsSync(join(ROOT, target))) return false;
  return anchor === undefined || !target.endsWith('.md') || anchors(target).has(anchor);
}

test('every relative link and anchor resolves', () => {
  const broken = [];
  for (const page of pages('**/*.md')) {
    for (const link of relativeLinks(page)) {
      if (!resolves(page, link)) broken.push(`${page}: ${link}`);
    }
  }
  assert.deepEqual(broken, []);
});

test("the README and every players' and owners' page is in both English and Korean", () => {
  const missing = [];
  for (const page of pages('README*.md', 'docs/{players,owners}/**/*.md')) {
    const twin = page.endsWith('.ko.md') ? page.replace(/\.ko\.md$/, '.md') : page.replace(/\.md$/, '.ko.md');
    if (!existsSync(join(ROOT, twin))) missing.push(twin);
  }
  assert.deepEqual(missing, []);
});

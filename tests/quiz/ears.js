// What a client does with a resource pack, and what a player makes of the sound. The JDK unzips, and FFmpeg decodes.

import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const JAR = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'jar') : 'jar';
const RATE = 5000;

export const hasFfmpeg = await run('ffmpeg', ['-version']).then(
  () => true,
  () => false,
);

/** @param {string[]} words */
export async function ffmpeg(...words) {
  return (await run('ffmpeg', ['-v', 'error', ...words], { encoding: 'buffer' })).stdout;
}

/**
 * The strongest pitch in the middle of each second of a file, in steps of 10 Hz.
 * @param {string} file
 */
export async function pitches(file) {
  const samples = new Int8Array(await ffmpeg('-i', file, '-ac', '1', '-ar', `${RATE}`, '-f', 's8', '-'));
  return Array.from({ length: Math.round(samples.length / RATE) }, (_, second) => {
    const tenth = samples.subarray(second * RATE + RATE / 2).subarray(0, RATE / 10);
    const strengths = Array.from({ length: RATE / 20 }, (_empty, step) => strength(tenth, 10 * step));
    return 10 * strengths.indexOf(Math.max(...strengths));
  });
}

/**
 * Goertzel's measure of one pitch.
 * @param {Int8Array} samples
 * @param {number} pitch
 */
function strength(samples, pitch) {
  const turn = 2 * Math.cos((2 * Math.PI * pitch) / RATE);
  let [last, before] = [0, 0];
  for (const sample of samples) {
    const next = sample + turn * last - before;
    before = last;
    last = next;
  }
  return last * last + before * before - turn * last * before;
}

/**
 * Fetches a file into a new folder inside `parent`.
 * @param {string} url
 * @param {string} parent
 */
export async function download(url, parent) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} gave ${response.status}`);
  const [bytes, folder] = [Buffer.from(await response.arrayBuffer()), await mkdtemp(join(parent, 'download-'))];
  const file = join(folder, 'file');
  await writeFile(file, bytes);
  return { bytes, folder, file, sha1: createHash('sha1').update(bytes).digest('hex') };
}

/**
 * Unzips a downloaded pack, and gives what finds the file of a sound event in it.
 * @param {{ folder: string, file: string }} pack
 */
export async function unpack({ folder, file }) {
  await run(JAR, ['xf', file], { cwd: folder });
  const read = async (/** @type {string} */ path) => JSON.parse(await readFile(join(folder, path), 'utf8'));
  const [about, events] = [await read('pack.mcmeta'), await read('assets/madang/sounds.json')];
  const fileOf = (/** @type {string} */ event) => {
    const [namespace, path] = events[event.replace(/^madang:/, '')].sounds[0].name.split(':');
    return join(folder, 'assets', namespace, 'sounds', `${path}.ogg`);
  };
  return { about, fileOf };
}

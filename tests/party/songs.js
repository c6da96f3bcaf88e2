import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const RATE = 8000;
const SECONDS = 40;

/**
 * Drops a tone into the quiz's folder for each title.
 * @param {string} dir The server's data folder.
 * @param {string[]} titles
 */
export async function dropSongs(dir, titles) {
  await mkdir(join(dir, 'quiz'));
  for (const [index, title] of titles.entries()) {
    await writeFile(join(dir, 'quiz', `The Tones - ${title}.wav`), tone(300 + 200 * index));
  }
}

/**
 * A WAV file of 8-bit mono.
 * @param {number} hertz
 */
function tone(hertz) {
  const level = (/** @type {number} */ sample) => 128 + 60 * Math.sin((2 * Math.PI * hertz * sample) / RATE);
  const samples = Buffer.from(Array.from({ length: RATE * SECONDS }, (_, sample) => level(sample)));
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x01\0\x08\0data....', 'latin1');
  header.writeUInt32LE(36 + samples.length, 4);
  header.writeUInt32LE(RATE, 24);
  header.writeUInt32LE(RATE, 28);
  header.writeUInt32LE(samples.length, 40);
  return Buffer.concat([header, samples]);
}

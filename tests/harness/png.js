// Map colours as a picture.

import { crc32, deflateSync } from 'node:zlib';

const SHADES = [180, 220, 255, 135];
/** Minecraft's base colours. A map's pixel is four times its base, plus its shade. */
const BASES = `
  000000 7fb238 f7e9a3 c7c7c7 ff0000 a0a0ff a7a7a7 007c00 ffffff a4a8b8 976d4d 707070 4040ff 8f7748 fffcf5 d87f33
  b24cd8 6699d8 e5e533 7fcc19 f27fa5 4c4c4c 999999 4c7f99 7f3fb2 334cb2 664c33 667f33 993333 191919 faee4d 5cdbd5
  4a80ff 00d93a 815631 700200 d1b1a1 9f5224 95576c 706c8a ba8524 677535 a04d4e 392923 876b62 575c5c 7a4958 4c3e5c
  4c3223 4c522a 8e3c2e 251610 bd3031 943f61 5c191d 167e86 3a8e8c 562c3e 14b485 646464 d8af93 7fa796`;

/** Red, green and blue, by map colour. */
export const PALETTE = BASES.trim()
  .split(/\s+/)
  .flatMap((base) =>
    SHADES.map((shade) => [...Buffer.from(base, 'hex')].map((part) => Math.floor((part * shade) / 255))),
  );

/**
 * @param {number} width
 * @param {Buffer} pixels Map colours, row by row.
 */
export function png(width, pixels) {
  const height = pixels.length / width;
  const rows = Array.from({ length: height }, (_, y) => [Buffer.of(0), pixels.subarray(y * width, (y + 1) * width)]);
  const eightBitsIndexed = Buffer.of(8, 3, 0, 0, 0);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([word(width), word(height), eightBitsIndexed])),
    chunk('PLTE', Buffer.from(PALETTE.flat())),
    chunk('IDAT', deflateSync(Buffer.concat(rows.flat()))),
    chunk('IEND', Buffer.of()),
  ]);
}

/**
 * @param {string} type
 * @param {Buffer} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

/** @param {number} value */
function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

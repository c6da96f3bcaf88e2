// An evening's quiz on the owner's own files. Nobody is told which song is on: each player listens to their pack.

import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';

import { hello } from '../datapack/hello.js';
import { Server, until } from '../harness/index.js';
import { download, ffmpeg, hasFfmpeg, pitches, unpack } from './ears.js';

/** Each song is a tone that begins at `base` and steps up by 10 Hz in each second, so its pitch tells where it is. */
const SONGS = [
  { file: '아리랑.mp4', title: '아리랑', typed: 'dkflfkd', base: 400, start: 3, cell: '0:03' },
  { file: 'Moonlight.mp3', title: 'Moonlight Sonata', typed: 'moonlight-SONATA!', base: 800, start: 5, cell: '5' },
  { file: 'Greensleeves.flac', title: 'Greensleeves', typed: 'ㅎㄱㄷ두닏ㄷㅍㄷㄴ', base: 1200, start: 0, cell: '' },
];
/** A round lasts as long as its clip, so on the busiest machine none is over before it has been answered. */
const LENGTH = 60;
const stretch = ({ base, start }) => Array.from({ length: LENGTH }, (_, second) => base + 10 * (start + second));
const assertTellsNothing = (bytes) => {
  for (const { file, title } of SONGS) assert.ok(!bytes.includes(title) && !bytes.includes(file), title);
};

describe('a quiz', { skip: !hasFfmpeg && !process.env.CI && 'there is no ffmpeg' }, () => {
  let dir, server, scores, mina, alex, junho, pack;
  /** The address of each file that Mina's mod was told of. */
  const clips = new Set();
  const playing = [];

  before(async () => {
    dir = await mkdtemp(join(tmpdir(), 'madang-quiz-'));
    await mkdir(join(dir, 'quiz'));
    for (const { file, title, base } of SONGS) {
      const sources = [`aevalsrc=0.3*sin(2*PI*(${base}+10*floor(t))*t):s=8000`];
      if (file.endsWith('.mp4')) sources.push('testsrc2=s=64x36:r=5');
      const inputs = sources.flatMap((source) => ['-f', 'lavfi', '-i', source]);
      await ffmpeg(...inputs, '-t', '70', '-metadata', `title=${title}`, join(dir, 'quiz', file));
    }
    const rows = SONGS.map(({ file, title, cell }) => `${file};${title};;;${cell};1:00`);
    const list = ['\uFEFF송년회 퀴즈;;;;;', '파일;제목;가수;정답;시작;길이', ...rows, ';;;;;'];
    await writeFile(join(dir, 'quiz', 'quiz.csv'), list.join('\r\n'));

    const patience = { 'quiz.pack-wait-seconds': 600, 'ballot.limit-seconds': 0 };
    const haste = { 'quiz.reveal-seconds': 1, 'ballot.countdown-seconds': 0 };
    server = await Server.start({ dir, config: { 'media.port': 0, ...patience, ...haste } });
    scores = await server.scores();
    await scores.create('madang.quiz', 'madang.video');
    [mina, alex, junho] = [
      await server.join('Mina', { locale: 'ko_kr' }),
      await server.join('Alex'),
      await server.join('Junho'),
    ];
    mina.bot._client.on('custom_payload', ({ channel, data }) => {
      if (channel !== 'madang:video') return;
      for (const { 0: path, index } of data.toString('latin1').matchAll(/\/[0-9a-f]{32}\.\w{3}/g)) {
        clips.add(`http://127.0.0.1:${data.readUInt16BE(index - 4)}${path}`);
      }
    });
    await hello(mina);
  });

  after(async () => {
    await server?.close();
    await rm(dir, { recursive: true });
  });

  test('players gather, and download a pack whose hash matches and which gives nothing away', async () => {
    await alex.ask('/musicquiz', 'You opened a room');
    await mina.click('참여');
    await junho.click('Join');
    await alex.chat.next(/joined.*3/);
    assert.deepEqual(server.log.texts('HTTP'), []);
    await alex.click('Start');

    for (const player of [mina, alex]) {
      const offer = await player.packs.next('');
      assert.match(offer.url, /^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\.zip$/);
      const zip = await download(offer.url, dir);
      assert.equal(zip.sha1, offer.sha1);
      assertTellsNothing(zip.bytes);
      pack ??= await unpack(zip);
      player.answerPack(offer, 'loaded');
    }
    assert.ok(pack.about.pack.min_format <= 84 && 84 <= pack.about.pack.max_format);
    await server.log.next('for this machine only');

    junho.answerPack(await junho.packs.next(''), 'failed');
    await junho.chat.next('The resource pack could not be downloaded');
    await server.ask('madang doctor', 'the resource pack failed for Junho');
  });

  /** Waits for the next song, and names it by ear. */
  async function listen() {
    const { text: event } = await alex.sounds.next(/^madang:/);
    const heard = await pitches(pack.fileOf(event));
    const song = SONGS.findLast(({ base }) => base <= heard[0]);
    assert.deepEqual(heard, stretch(song));
    // Mina's mod plays a video's sound itself.
    if (!song.file.endsWith('.mp4')) assert.equal((await mina.sounds.next(/^madang:/)).text, event);
    playing.push(song);
    return song;
  }

  test('each sound is the right stretch, and a right answer scores and is seen by nobody', async () => {
    const outsider = await server.join('Sunny');
    for (const round of [1, 2]) {
      const { title, typed } = await listen();
      await scores.until('#round', 'madang.quiz', round);
      await junho.ask(SONGS.map((song) => song.title).join(' '), 'One title at a time');
      await mina.ask(typed, '가장 먼저 정답');
      await alex.ask(title, 'Alex got it');
      await junho.ask('no idea', '<Junho> no idea');
      for (const player of [junho, scores.operator]) {
        assert.deepEqual([...player.packetsWith(title), ...player.packetsWith(typed)], []);
      }
      await outsider.ask(`it is ${title}`, `<Sunny> it is ${title}`);
      await junho.ticks(2);
      assert.deepEqual(junho.packetsWith(title), []);
      await junho.ask(title, `The answer: ${title}`);
    }
  });

  test('nods skip the last song, and the podium is shown and published', async () => {
    const { title } = await listen();
    await junho.click('Skip', await junho.chat.next('Song 3 of 3'));
    await alex.chat.next('Skip this song?');
    await alex.vote('yes');
    await alex.chat.next('The song is skipped');
    await alex.chat.next(`The answer: ${title}`);
    assert.equal(new Set(playing).size, SONGS.length);

    for (const [index, name] of ['Mina', 'Alex', 'Junho'].entries()) {
      const { text } = await junho.chat.next(new RegExp(`\\d\\. ${name}: `));
      await scores.until(name, 'madang.quiz', Number(text.match(/(\d+) points/)[1]));
      assert.match(text, index === 0 ? /1\. Mina/ : /[23]\. .*named 2 of 3/);
    }
    await junho.titles.next('Mina');
    await scores.until('#round', 'madang.quiz', 0);
    assert.deepEqual(junho.sounds.texts(/^madang:/), []);
    await until('the music to stop', () => alex.packets.filter(({ name }) => name === 'stop_sound').length === 3);
  });

  test('only the player with the mod was sent the video, which is the same stretch with no tags', async () => {
    assert.deepEqual(alex.packetsWith('.mp4'), []);
    const videos = [...clips].filter((url) => url.endsWith('.mp4'));
    assert.equal(videos.length, 1);
    const video = await download(videos[0], dir);
    assertTellsNothing(video.bytes);
    assert.deepEqual(await pitches(video.file), stretch(SONGS[0]));
  });

  test('a datapack plays a row of the list by its number', async () => {
    clips.clear();
    await scores.set('#play', 'madang.video', 2);
    const sound = await download(await until('a clip', () => [...clips][0]), dir);
    assert.deepEqual(await pitches(sound.file), stretch(SONGS[1]));
  });
});

/** Files that no list names. Each is ten seconds of silence and then one tone. */
const DROPPED = [
  { file: 'band/01 The Owls - Far Away.flac', title: 'Far Away', pitch: 400 },
  { file: 'band/track.mp3', title: '여름 밤', pitch: 800, tags: ['-metadata', 'title=여름 밤'] },
  { file: 'Elsewhere.flac', title: 'Elsewhere', pitch: 1200 },
];

describe('a quiz from a folder', { skip: !hasFfmpeg && !process.env.CI && 'there is no ffmpeg' }, () => {
  let dir, server, alex;

  before(async () => {
    dir = await mkdtemp(join(tmpdir(), 'madang-folder-'));
    const config = { 'media.port': 0, 'quiz.pack-wait-seconds': 600, 'quiz.reveal-seconds': 1 };
    server = await Server.start({ dir, config });
    await mkdir(join(dir, 'quiz', 'band'));
    for (const { file, pitch, tags = [] } of DROPPED) {
      const source = `aevalsrc=0.3*sin(2*PI*${pitch}*t)*gte(t\\,10):s=16000:d=50`;
      await ffmpeg('-f', 'lavfi', '-i', source, ...tags, join(dir, 'quiz', file));
    }
    alex = await server.join('Alex');
  });

  after(async () => {
    await server?.close();
    await rm(dir, { recursive: true });
  });

  async function loadPack(player) {
    const offer = await player.packs.next('');
    const pack = await unpack(await download(offer.url, dir));
    player.answerPack(offer, 'loaded');
    return pack;
  }

  /** Waits for the next song, and names it by its first second. */
  async function listen(player, pack) {
    const { text: event } = await player.sounds.next(/^madang:/);
    const [first] = await pitches(pack.fileOf(event));
    return DROPPED.find(({ pitch }) => pitch === first);
  }

  test('a theme plays its own songs past their silence, and a latecomer joins in', async () => {
    await server.ask('madang doctor', '3 of the 3 files that no row names');
    await alex.ask('/musicquiz band', 'You opened a room for Music quiz (band)');
    await alex.click('Start');
    const pack = await loadPack(alex);
    const first = await listen(alex, pack);

    const junho = await server.join('Junho');
    const sidebar = new Map();
    junho.bot._client.on('scoreboard_score', ({ itemName, value }) => sidebar.set(itemName, value));
    junho.bot._client.on('scoreboard_objective', () => sidebar.clear());
    await junho.ask('/musicquiz join', 'You play from the next song');
    await loadPack(junho);
    await junho.chat.next('The resource pack is loaded');
    await alex.ask(first.title, 'Alex got it first');
    await until('the sidebar to show the points', () => sidebar.get('Alex') > 0 && sidebar.get('Junho') === 0);

    const second = await listen(junho, pack);
    assert.deepEqual(new Set([first, second]), new Set(DROPPED.slice(0, 2)));
    await junho.ask(second.title, 'Junho got it first');
    await alex.ask(second.title, 'The ranking');
    await until('the sidebar to go', () => sidebar.size === 0);
  });

  test('an admin hears one song', async () => {
    const admin = await server.join('Operator');
    await admin.ask('/madang songs play elsewhere', /Elsewhere, from 0:10 for 30 s/);
    await admin.click('Listen');
    assert.equal(await listen(admin, await loadPack(admin)), DROPPED[2]);
  });
});

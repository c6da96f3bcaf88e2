// Eight friends play an evening as one party. Hana comes late, Gus never touches his keyboard after joining, Ed's
// connection drops, Flo is kicked, and the server is killed. With `MADANG_TRANSCRIPTS` naming a folder, what each of them
// read is saved there.

import assert from 'node:assert/strict';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { after, before, describe, test } from 'node:test';

import { Server, until } from '../harness/index.js';
import { dropSongs } from './songs.js';

const TITLES = ['Morning Hum', 'Evening Drone'];
const YOUR_MOVE = /^(Your move|내 차례)/;
const SCORES = /Party points: .*\(\+/;
const config = {
  'media.port': 0,
  'room.away-seconds': 0,
  'ballot.countdown-seconds': 0,
  'ballot.limit-seconds': 0,
  'ysc.turn-seconds': 30,
  'quiz.pack-wait-seconds': 600,
  'quiz.reveal-seconds': 1,
};

describe('an evening', () => {
  let dir, server;
  /** Each player's client now, by name. */
  const at = {};
  /** Every client that there has been. */
  const clients = [];
  /** What each should have, by the places that they took. */
  const points = { Ann: 0, Bo: 0, Cy: 0, Di: 0, Ed: 0, Flo: 0, Gus: 0, Hana: 0 };
  let playing = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

  const players = () => playing.map((name) => at[name]);
  const readBy = (name, pattern) => clients.filter((it) => it.name === name).flatMap((it) => it.chat.texts(pattern));

  async function connect(name) {
    at[name] = await server.join(name, { locale: name === 'Bo' ? 'ko_kr' : 'en_us' });
    clients.push(at[name]);
  }

  async function joinParty(name) {
    await at[name].click(/Join|참여하기/, await at[name].chat.next(/is hosting a party|파티를 열었어요/));
    await at.Ann.chat.next(`${name} joined the party`);
  }

  /** Adds what the places of a game are worth, given them by name, and holds Ann's line of scores against the sums. */
  async function earn(places) {
    const last = Math.max(...Object.values(places));
    for (const [name, place] of Object.entries(places)) {
      points[name] += place === 1 ? 5 : place === last ? 1 : ({ 2: 3, 3: 2 }[place] ?? 1);
    }
    const { text } = await at.Ann.chat.next(SCORES);
    for (const name of playing) assert.match(text, new RegExp(`\\. ${name} ${points[name]}\\b`));
  }

  /** Waits for someone whose move it is, has them type one, and waits until it is taken. */
  async function move(choose, among = players()) {
    const mover = await until('a move to be wanted', () => among.find(({ bar }) => YOUR_MOVE.test(bar?.text ?? '')));
    mover.say(`/move ${choose(mover)}`);
    await until(`${mover.name}'s move to be taken`, () => !YOUR_MOVE.test(mover.bar?.text ?? ''));
    await Promise.all(players().map((player) => player.ticks(1)));
    return mover;
  }

  before(async () => {
    dir = await mkdtemp(join(tmpdir(), 'madang-evening-'));
    await dropSongs(dir, TITLES);
    server = await Server.start({ dir, config });
    for (const name of [...playing, 'Gus']) await connect(name);
  });

  after(async () => {
    await server?.close();
    await rm(dir, { recursive: true });
    for (const name of process.env.MADANG_TRANSCRIPTS ? Object.keys(points) : []) {
      await writeFile(join(process.env.MADANG_TRANSCRIPTS, `${name}.txt`), readBy(name).join('\n'));
    }
  });

  test('Ann gathers a party, and the others click once', async () => {
    await at.Ann.ask('/party', 'You are hosting a party');
    for (const name of [...playing.slice(1), 'Gus']) await joinParty(name);
  });

  test('all are dealt into the word game, where Gus is noticed to be away', async () => {
    at.Ann.say('/ysc quick');
    const places = {};
    for (let place = 1; place <= playing.length; place++) {
      const myTurn = /Your turn!|내 차례예요!/;
      const asker = await until('a turn', () => players().find(({ chat }) => chat.peek(myTurn)));
      await asker.chat.next(myTurn);
      asker.say('/guess');
      const voters = players().filter((player) => player !== asker);
      await Promise.all(voters.map(({ chat }) => chat.next(/Nod or shake your head|끄덕이거나 도리도리/)));
      for (const voter of voters.slice(0, 4)) voter.say('/yes');
      places[asker.name] = place;
    }
    await earn({ ...places, Gus: playing.length + 1 });
    await at.Gus.chat.next('You are marked as away');
  });

  test('the quiz does not wait for Gus, and takes Hana in between two songs', async () => {
    at.Ann.say('/musicquiz 2');
    for (const player of players()) player.answerPack(await player.packs.next(''), 'loaded');
    await at.Ann.chat.next('Song 1 of 2');
    await connect('Hana');
    await joinParty('Hana');
    at.Hana.answerPack(await at.Hana.packs.next(''), 'loaded');

    const answer = async () => {
      for (const player of players()) {
        for (const title of TITLES) {
          player.say(title);
          await player.ticks(6);
        }
      }
    };
    await answer();
    await at.Ann.chat.next('Song 2 of 2');
    playing = [...playing, 'Hana'];
    await answer();

    await at.Ann.chat.next('The ranking');
    const places = {};
    while (Object.keys(places).length < playing.length) {
      const [, place, name] = (await at.Ann.chat.next(/\d\. \w+: \d+ point/)).text.match(/(\d)\. (\w+):/);
      places[name] = Number(place);
    }
    assert.equal(places.Ann, 1);
    await earn(places);
    assert.deepEqual(at.Gus.packs.all, []);
  });

  test('Flo is kicked, and can get into nothing of the party again', async () => {
    at.Ann.say('/party kick Flo');
    await at.Flo.chat.next('You were removed from the party');
    playing = playing.filter((name) => name !== 'Flo');
    await at.Flo.ask('/party join', 'cannot go back');
    at.Ann.say('/poker hands=1 turn=0');
    await at.Ann.screen.shown();
    await at.Flo.ask('/poker watch', 'cannot go back');
  });

  test('Ed drops out of a hand of poker, and has his seat when he is back', async () => {
    await at.Ed.quit();
    await at.Ann.chat.next('Ed disconnected');
    await connect('Ed');
    await at.Ed.screen.shown();
    for (let folds = 1; folds < playing.length; folds++) await move(() => 'fold');

    const { text } = await at.Ann.chat.next(/1\. \w+ \(/);
    await earn(Object.fromEntries([...text.matchAll(/(\d)\. (\w+)/g)].map(([, place, name]) => [name, Number(place)])));
  });

  test('omok pairs them off, and the three tables and the party outlive a kill', async () => {
    at.Ann.say('/omok turn=0');
    const stones = Object.fromEntries(playing.map((name) => [name, 0]));
    const nextStone = ({ name }) => `${'acegik'[playing.indexOf(name)]}${10 + ++stones[name]}`;
    const blacks = () => players().filter(({ bar }) => YOUR_MOVE.test(bar?.text ?? ''));
    await until('three tables', () => blacks().length === 3);
    const winners = blacks().map(({ name }) => name);
    const stored = new DatabaseSync(join(dir, 'madang.db'), { readOnly: true });
    for (const name of winners) {
      const stone = nextStone(at[name]);
      await move(() => stone, [at[name]]);
      await until(`${stone} to be stored`, () =>
        stored.prepare('SELECT 1 FROM madang_rooms WHERE instr(data, ?)').get(`"${stone}\\`),
      );
    }
    stored.close();

    assert.deepEqual(server.log.texts(/WARN|ERROR|Exception/), []);
    await server.kill('SIGKILL');
    server = await Server.start({ dir, config });
    for (const name of [...playing, 'Gus'].reverse()) await connect(name);

    while (winners.some((name) => stones[name] < 5)) await move(nextStone);
    await earn(Object.fromEntries(playing.map((name) => [name, winners.includes(name) ? 1 : 2])));
  });

  test('the podium adds up', async () => {
    const scores = await server.scores();
    await scores.create('madang.party');
    const members = [...playing, 'Gus'];
    for (const name of members) await scores.until(name, 'madang.party', points[name]);

    await at.Ann.click('End the party');
    await at.Hana.chat.next('The party is over, after 4 games');
    const best = Math.max(...members.map((name) => points[name]));
    const { text } = await at.Hana.chat.next(/^\s*1\. /);
    const first = members.filter((name) => points[name] === best);
    assert.deepEqual(text.match(/[A-Z]\w+/g).sort(), first.sort());
    assert.ok(text.endsWith(` ${best}`), text);
    await at.Gus.subtitles.next(`Tonight's best, with ${best} points`);
  });

  test('nobody was asked to join twice, and Gus cost the others one time-out in all', () => {
    for (const name of [...playing, 'Gus']) {
      const invitations = readBy(name, /\[(Join|참여하기)]/);
      assert.equal(invitations.length, name === 'Ann' ? 0 : 1, invitations.join('\n'));
    }
    assert.equal(readBy('Ann', /ran out of time/).length, 1);
    assert.equal(readBy('Ann', /Gus is away/).length, 1);
    assert.deepEqual(server.log.texts(/WARN|ERROR|Exception/), []);
  });
});

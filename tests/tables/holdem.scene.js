import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';

import { until } from '../harness/index.js';
import { clear, lookAway, photograph, players, seesAsRendered, sit } from './stage.js';

const BUTTONS = { fold: [418, 254], call: [478, 254], check: [478, 254], min: [418, 282] };
/** Packets that come by the clock, or in answer to the harness's own. */
const TIMED = ['keep_alive', 'player_info', 'update_time', 'sync_entity_position', 'entity_velocity', 'statistics'];
/** The button that a player is sent only in their first game. */
const RULES_OFFER = 'madang:poker/rules';
/** More ticks than any motion lasts. */
const STILL = 14;
const HANDS = { Alex: ['As', 'Ks'], Bomi: ['Kh', 'Qd'], Chan: ['Tc', 'Ts'] };

/** Cards are dealt one at a time from the second seat, and then to the board. */
function deck({ Alex, Bomi, Chan }) {
  return [...[0, 1].flatMap((card) => [Bomi[card], Chan[card], Alex[card]]), 'Js Qs 7d 2c Th'].join(' ');
}

/** `Alex:call Bomi:fold` as players and their moves. */
function turns(script) {
  const pairs = script.split(/\s+/).map((turn) => turn.split(':'));
  return pairs.map(([name, move]) => [players.find((player) => player.name === name), move]);
}

const awaitTurn = (player) => until(`${player.name}'s turn`, () => player.bar?.text === 'Your move');

test("three seats click through a hand of hold'em, and each sees what the renderer draws for them", async (t) => {
  t.after(() => clear('poker'));
  await sit('poker', 3, `holdem hands=1 position=${deck(HANDS)}`);
  const table = ['poker', '--mode', 'holdem', '--option', 'hands=1', '--seats', '3', '--position', deck(HANDS)];
  const hand = turns(`Alex:call Bomi:call Chan:check  Bomi:check Chan:min Alex:call Bomi:fold
    Chan:check Alex:check  Chan:min Alex:call`);

  const played = [];
  for (const [player, move] of hand) {
    await awaitTurn(player);
    if ([0, 4, 6].includes(played.length)) {
      await seesAsRendered(player, [...table, '--names', 'Alex,Bomi,Chan', '--moves', played.join(' ')]);
    }
    await player.mouse.pick(...BUTTONS[move], played.length % 2 ? 'right' : 'left');
    played.push(move);
  }

  await players[1].chat.next('Alex won!');
  await lookAway(players[1]);
  await photograph(players[1], 'poker-showdown');
});

test("no client's packets differ when only another seat's hidden cards do", async () => {
  const usual = await record(HANDS);

  for (const [name, cards] of Object.entries({ Alex: ['3d', '8c'], Chan: ['Ah', '4h'] })) {
    const other = await record({ ...HANDS, [name]: cards });

    for (const { name: reader } of players) {
      const kinds = Object.keys({ ...usual[reader], ...other[reader] });
      const differing = kinds.filter((kind) => !isDeepStrictEqual(other[reader][kind], usual[reader][kind]));
      assert.deepEqual(differing, reader === name ? ['map'] : [], `${reader}'s packets, with other cards for ${name}`);
    }
  }
});

/** Plays a hand to the river, where all but Alex fold, and gives what each client was sent meanwhile. */
async function record(hands) {
  const from = players.map(({ packets }) => packets.length);
  await sit('poker', 3, `holdem hands=1 position=${deck(hands)}`);
  players[3].say('/poker watch');
  await players[3].screen.shown();
  const hand = turns(`Alex:call Bomi:call Chan:check  Bomi:check Chan:check Alex:check
    Bomi:check Chan:check Alex:check  Bomi:check Chan:check Alex:min Bomi:fold Chan:fold`);

  const screens = [await stillScreens()];
  for (const [player, move] of hand) {
    await awaitTurn(player);
    await repainted(() => player.say(`/move ${move}`));
    screens.push(await stillScreens());
  }
  await players[3].chat.next('Alex won!');
  screens.push(await stillScreens());
  await clear('poker');
  const sent = players.map(({ name, packets }, seat) => {
    // How many frames of a motion are painted depends on the machine, so maps are compared at rest.
    return [name, { ...byKind(packets.slice(from[seat])), map: screens.map((pixels) => pixels[seat]) }];
  });
  return Object.fromEntries(sent);
}

/** Everyone's pixels, once nothing moves. */
async function stillScreens() {
  const patches = () => players.map(({ screen }) => screen.patches);
  let before;
  do {
    before = patches();
    await players[0].ticks(STILL);
  } while (!isDeepStrictEqual(before, patches()));
  return players.map(({ screen }) => screen.pixels);
}

/** Changes that come while a screen is being painted share one painting, so each waits for the last. */
async function repainted(change) {
  const before = players.map(({ screen }) => screen.patches);
  await change();
  await until('every screen to change', () => players.every(({ screen }, seat) => screen.patches > before[seat]));
}

/** Every packet's bytes, less what differs between any two games: the time, random ids, and the number of the room. */
function byKind(packets) {
  const timeless = packets.filter(({ name, bytes }) => !TIMED.includes(name) && !bytes.includes(RULES_OFFER));
  const masked = ({ name, bytes }) => {
    if (name === 'boss_bar') return bytes.toString('latin1', 17);
    if (name === 'entity_sound_effect') return bytes.toString('latin1', 0, bytes.length - 8);
    return name === 'system_chat' ? bytes.toString('latin1').replaceAll(/..madang:[\w/.-]+/gs, '') : bytes;
  };
  const kinds = Object.entries(Object.groupBy(timeless, ({ name }) => name));
  return Object.fromEntries(kinds.map(([name, group]) => [name, group.map(masked)]));
}

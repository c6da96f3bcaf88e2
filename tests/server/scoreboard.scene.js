import assert from 'node:assert/strict';
import { test } from 'node:test';

import { mina, scores, server } from './stage.js';

/** Each row is a command's words, then its reply as an English client shows it. */
async function expectReplies(rows) {
  for (const [words, ...expected] of rows) {
    const reply = await scores.run(words);
    assert.deepEqual([words, ...reply.map(({ text }) => text)], [words, ...expected]);
  }
}

test("objectives and scores are kept, with vanilla's replies", () =>
  expectReplies([
    ['objectives list', 'There are no objectives'],
    ['players list', 'There are no tracked entities'],
    ['objectives add coins dummy', 'Created new objective [coins]'],
    ['objectives add quiz.points dummy {text:"맞힌  문제",color:"gold"}', 'Created new objective [맞힌  문제]'],
    ['objectives list', 'There are 2 objective(s): [coins], [맞힌  문제]'],
    ['players set #server coins -3', 'Set [coins] for #server to -3'],
    ['players add #server coins 10', 'Added 10 to [coins] for #server (now 7)'],
    ['players remove @s coins 2', 'Removed 2 from [coins] for Operator (now -2)'],
    ['players get #server coins', '#server has 7 [coins]'],
    ['players add #server coins 2147483647', 'Added 2147483647 to [coins] for #server (now -2147483642)'],
    ['players set * quiz.points 1', 'Set [맞힌  문제] for 2 entities to 1'],
    ['players add @a coins 1', 'Added 1 to [coins] for 3 entities'],
    ['players list', 'There are 4 tracked entity/entities: #server, Alex, Mina, Operator'],
    ['players list Operator', 'Operator has 2 score(s):', '[coins]: -1', '[맞힌  문제]: 1'],
    ['players reset Operator coins', 'Reset [coins] for Operator'],
    ['players get Operator coins', "Can't get value of coins for Operator; none is set"],
    ['players reset *', 'Reset all scores for 4 entities'],
    ['players list Mina', 'Mina has no scores to show'],
    ['objectives remove quiz.points', 'Removed objective [맞힌  문제]'],
    ['objectives remove coins', 'Removed objective [coins]'],
  ]));

test('a wrong command says why, and changes nothing', async () => {
  await scores.create('kept');
  await scores.set('Mina', 'kept', 5);

  await expectReplies([
    ['players', 'Unknown or incomplete command. See below for error'],
    ['players set Mina kept', 'Unknown or incomplete command. See below for error'],
    ['players set Mina kept 1 2', 'Incorrect argument for command'],
    ['players juggle', 'Incorrect argument for command'],
    ['players set Mina kept 2147483648', "Invalid integer '2147483648'"],
    ['players add Mina kept -1', 'Integer must not be less than 0: found -1'],
    ['players set Mina lost 1', "Unknown scoreboard objective 'lost'"],
    ['players set @e kept 1', "Unknown selector type '@e'"],
    ['players get @a kept', 'Only one entity is allowed, but the provided selector allows more than one'],
    ['objectives add kept dummy', 'An objective already exists by that name'],
    ['objectives add 점수 dummy', 'Expected whitespace to end one argument, but found trailing data'],
    ['objectives add hp health', "Unknown criterion 'health'"],
    ['objectives add hp dummy {text:', 'Invalid chat component: {text:'],
    ['objectives setdisplay ceiling kept', "Unknown display slot 'ceiling'"],
    ['objectives setdisplay sidebar', 'Nothing changed. That display slot is already empty'],
    ['objectives list', 'There are 1 objective(s): [kept]'],
    ['players get Mina kept', 'Mina has 5 [kept]'],
  ]);
  await scores.remove('kept');
});

test('a sidebar is shown to everyone, late arrivals too, and follows its scores', async () => {
  const sidebarPackets = ({ packets }) => packets.map(({ name }) => name).filter((name) => /score/.test(name));
  await scores.create('shown');
  await scores.set('Mina', 'shown', 1);
  await mina.ticks(1);
  assert.deepEqual(sidebarPackets(mina), []);

  await expectReplies([['objectives setdisplay sidebar shown', 'Set display slot sidebar to show objective shown']]);
  const late = await server.join('Late');
  await scores.set('Mina', 'shown', 2);
  await scores.run('players reset Mina');
  await expectReplies([['objectives setdisplay sidebar', 'Cleared any objectives in display slot sidebar']]);

  for (const player of [mina, late]) {
    await player.ticks(1);
    assert.deepEqual(sidebarPackets(player), [
      ...['scoreboard_objective', 'scoreboard_score', 'scoreboard_display_objective'],
      ...['scoreboard_score', 'reset_score'],
      ...['scoreboard_display_objective', 'scoreboard_objective'],
    ]);
  }
  await late.quit();
  await scores.remove('shown');
});

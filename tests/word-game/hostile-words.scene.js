import assert from 'node:assert/strict';
import { test } from 'node:test';

import { WordGame } from '../harness/index.js';
import { discord, players } from './stage.js';

const WORDS = ['"},{"text":"x', '§c<red>@everyone', "{ $word }%s\\n'); DROP TABLE links;--"];

/** A client obeys `§` and the next character only when both are in one span. */
const hasColourCode = ({ spans }) => spans.some(({ text }) => /§./.test(text));

test('a word that looks like JSON, markup, a mention, a message or SQL stays text', async () => {
  const game = await WordGame.start(players.slice(0, 3));
  const words = await game.chooseWords(WORDS);

  for (let left = WORDS.length; left > 0; left--) {
    const { target, others } = await game.turn();
    const title = await others[0].titles.next(words[target.name]);
    assert.equal(title.text, words[target.name]);
    assert.deepEqual(new Set(title.spans.map(({ color }) => color)), new Set(['white']));
    await target.ask('/ysc giveup', `Your word was “${words[target.name]}”`);
  }

  for (const player of game.players) {
    await player.chat.next('Thanks for playing');
    for (const name in words) assert.equal(player.chat.texts(`${name} (gave up): ${words[name]} (`).length, 1);
    assert.deepEqual([...player.chat.all, ...player.titles.all].filter(hasColourCode), []);
  }
  assert.doesNotMatch(JSON.stringify([discord.requests(), discord.history]), /everyone/);
  await game.players[0].ask('/madang stats', /Yang Se-chan: \d+ played/);
});

// What a client shows and plays, kept up from its packets.

import minecraftData from 'minecraft-data';

import { Feed } from './feed.js';
import { readText } from './text.js';

export const VERSION = '26.1';

/** Missing from the package's types. */
const SOUNDS = /** @type {any} */ (minecraftData(VERSION)).soundsArray;
const BAR_COLORS = ['pink', 'blue', 'red', 'green', 'yellow', 'purple', 'white'];
const REMOVE_BAR = 1;

/**
 * @import { Text } from './text.js'
 * @typedef {{ text: string, progress: number, color: string }} Bar
 * @typedef {{ text: string, id: string, url: string, sha1: string }} Pack `text` is its prompt.
 */

export class Hud {
  /** @type {{ name: string, bytes: Buffer }[]} Every packet since the connection opened, decompressed. */
  packets = [];
  /** @type {Text | undefined} The title now, until it is cleared. */
  title;
  /** @type {Text | undefined} */
  subtitle;
  /** @type {Map<string, Bar>} */
  #bars = new Map();

  /**
   * @param {string} name
   * @param {import('mineflayer').Bot} bot
   */
  constructor(name, bot) {
    /** @type {Feed<Text>} */
    this.chat = new Feed(`${name}'s chat`);
    /** @type {Feed<Text>} */
    this.titles = new Feed(`${name}'s titles`);
    /** @type {Feed<Text>} */
    this.subtitles = new Feed(`${name}'s subtitles`);
    /** @type {Feed<Text>} */
    this.actionBars = new Feed(`${name}'s action bar`);
    /** @type {Feed<Bar>} A boss bar after each change. */
    this.bars = new Feed(`${name}'s boss bars`);
    /** @type {Feed<{ text: string }>} Such as `block.note_block.bell`. */
    this.sounds = new Feed(`${name}'s sounds`);
    /** @type {Feed<Pack>} Each resource pack that they were offered. */
    this.packs = new Feed(`${name}'s resource packs`);

    const client = bot._client;
    const read = (/** @type {unknown} */ component) => readText(component, bot.registry.language);
    client.on('packet', (_data, meta, _parsed, bytes) => void this.packets.push({ name: meta.name, bytes }));
    client.on('system_chat', (said) => (said.isActionBar ? this.actionBars : this.chat).add(read(said.content)));
    client.on('action_bar', ({ text }) => this.actionBars.add(read(text)));
    client.on('set_title_text', ({ text }) => this.titles.add((this.title = read(text))));
    client.on('set_title_subtitle', ({ text }) => this.subtitles.add((this.subtitle = read(text))));
    client.on('clear_titles', () => (this.title = this.subtitle = undefined));
    client.on('entity_sound_effect', ({ sound }) => {
      this.sounds.add({ text: sound.data?.soundName ?? SOUNDS[sound.soundId].name });
    });
    client.on('add_resource_pack', ({ uuid: id, url, hash: sha1, promptMessage }) => {
      this.packs.add({ text: promptMessage ? read(promptMessage).text : '', id, url, sha1 });
    });
    client.on('boss_bar', ({ entityUUID: id, action, title, health, color }) => {
      if (action === REMOVE_BAR) return void this.#bars.delete(id);
      const before = this.#bars.get(id) ?? { text: '', progress: 0, color: '' };
      const text = title ? read(title).text : before.text;
      const bar = { text, progress: health ?? before.progress, color: BAR_COLORS[color] ?? before.color };
      this.#bars.set(id, bar);
      this.bars.add(bar);
    });
    client.on('end', () => this.#feeds().forEach((feed) => feed.end(`${name} was disconnected`)));
  }

  /** Moves every feed's bookmark past what has come so far. */
  skip() {
    for (const feed of this.#feeds()) feed.skip();
  }

  /** @returns {Bar | undefined} The boss bar now. */
  get bar() {
    return [...this.#bars.values()].at(-1);
  }

  /**
   * The names of the packets whose bytes hold `text`, composed or decomposed.
   * @param {string} text
   */
  packetsWith(text) {
    const forms = [text.normalize('NFC'), text.normalize('NFD')];
    return this.packets.filter(({ bytes }) => forms.some((form) => bytes.includes(form))).map(({ name }) => name);
  }

  #feeds() {
    return [this.chat, this.titles, this.subtitles, this.actionBars, this.bars, this.sounds, this.packs];
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

import { Feed } from './feed.js';
import { Player } from './player.js';
import { Scores } from './scores.js';

const JAR = fileURLToPath(new URL('../../java-plugin/standalone/build/libs/madang-server.jar', import.meta.url));
const JAVA = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'java') : 'java';
/** A server this short-lived starts sooner without the optimising compiler. */
const JVM_FLAGS = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xmx512m'];
const OPERATOR = 'Operator';

/**
 * @typedef {Record<string, string | number | boolean | string[]>} Config Values by their dotted keys.
 * @typedef {object} Options
 * @property {Config} [config] Written as `config.toml`. With neither this nor `discord`, no file is written.
 * @property {import('../discord/index.js').LoopbackDiscord} [discord] The Discord that the bot uses.
 * @property {string} [dir] A data folder of the test's own, such as an earlier server's. It is not removed.
 * @property {string[]} [flags] More flags. A player named `Operator` is always one.
 */

/** `madang-server.jar`, on a free loopback port. */
export class Server {
  port = 0;
  /** @type {Feed<{ text: string }>} Every line of its output and its errors. */
  log = new Feed("the server's log");
  /** @type {Player[]} */
  #players = [];
  /** @type {Promise<Scores> | undefined} */
  #scores;
  #options;
  #process;

  /**
   * Resolves once it is listening.
   * @param {Options} [options]
   */
  static async start(options = {}) {
    const server = await Server.launch(options);
    try {
      const { text } = await server.log.next(/^Listening on /);
      server.port = Number(text.split(':').at(-1));
    } catch (error) {
      await server.close();
      throw error;
    }
    return server;
  }

  /**
   * Starts the process and no more, for a test of a start that fails.
   * @param {Options} options
   */
  static async launch(options) {
    const dir = options.dir ?? (await mkdtemp(join(tmpdir(), 'madang-server-')));
    if (options.config || options.discord) await writeConfig(dir, options);
    return new Server(dir, options);
  }

  /**
   * @private
   * @param {string} dir
   * @param {Options} options
   */
  constructor(dir, options) {
    this.dir = dir;
    this.#options = options;
    const flags = ['--port', '0', '--dir', dir, '--op', OPERATOR, ...(options.flags ?? [])];
    // A developer's own token must never take a test to the real Discord.
    const env = { ...process.env, MADANG_DISCORD_TOKEN: undefined };
    const child = (this.#process = spawn(JAVA, [...JVM_FLAGS, '-jar', JAR, ...flags], { env }));
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (text) => this.log.add({ text }));
    }
    const abandon = () => child.kill('SIGKILL');
    process.once('exit', abandon);
    child.stdin.on('error', () => this.log.add({ text: '(the console is closed)' }));
    /** @type {Promise<number | null>} Its exit code, or null if a signal killed it. */
    this.exited = once(child, 'close').then(([code]) => {
      process.off('exit', abandon);
      this.log.end('the server exited');
      return code;
    });
  }

  /**
   * Rejects with {@link import('./player.js').Refused} if the server turns them away.
   * @param {string} name
   * @param {import('./player.js').JoinOptions} [options]
   */
  async join(name, options) {
    const player = await Player.join(this.port, name, options);
    this.#players = [...this.#players.filter((other) => other.online), player];
    return player;
  }

  /** The scoreboard, through an operator who joins for the purpose. */
  scores() {
    return (this.#scores ??= this.join(OPERATOR).then((operator) => new Scores(operator)));
  }

  /**
   * Types a command on the console.
   * @param {string} line
   */
  console(line) {
    this.#process.stdin.write(`${line}\n`);
  }

  /**
   * Types a command on the console, and waits for the first matching line after it.
   * @param {string} line
   * @param {import('./feed.js').Pattern} reply
   */
  ask(line, reply) {
    this.log.skip();
    this.console(line);
    return this.log.next(reply);
  }

  /**
   * Reloads with these values over the ones that it started with.
   * @param {Config} changes
   */
  async configure(changes) {
    await writeConfig(this.dir, { ...this.#options, config: { ...this.#options.config, ...changes } });
    const { text } = await this.ask('madang reload', /are reloaded|old settings stay/);
    if (!text.includes('are reloaded')) throw new Error(text);
  }

  /** Disconnects every player, and waits until the server has seen them go. */
  async empty() {
    const leaving = this.#players.splice(0).filter((player) => player.online);
    this.#scores = undefined;
    for (const player of leaving) {
      this.log.skip();
      await player.quit();
      await this.log.next(`${player.name} left`);
    }
  }

  /**
   * Sends the process a signal, and resolves to its exit code. The data folder stays.
   * @param {NodeJS.Signals} signal
   */
  kill(signal) {
    this.#process.kill(signal);
    return this.exited;
  }

  /** Stops it, if it still runs, and removes the data folder that was made for it. */
  async close() {
    if (this.#process.exitCode === null && this.#process.signalCode === null) this.console('stop');
    const stuck = setTimeout(() => this.#process.kill('SIGKILL'), 60_000);
    await this.exited;
    clearTimeout(stuck);
    if (!this.#options.dir) await rm(this.dir, { recursive: true, force: true });
  }
}

/**
 * @param {string} dir
 * @param {Options} options
 */
function writeConfig(dir, { config, discord }) {
  const bot = discord && {
    'discord.token': discord.token,
    'discord.guild': discord.guildId,
    'discord.test-endpoint': discord.endpoint,
    'discord.test-ca': discord.caFile,
  };
  const lines = Object.entries({ ...bot, ...config }).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  return writeFile(join(dir, 'config.toml'), lines.join(''));
}

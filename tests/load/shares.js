// Madang's share of each tick, from the JVM's own flight recorder, so that the server needs no stopwatch in it.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const JFR = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', 'jfr') : 'jfr';
const TICK_SECONDS = 0.05;
/** Every call that the host makes during play. `tick` includes the host's own work of sending what it returns. */
const METHODS = ['tick', 'chat', 'command', 'click', 'jumped'];

/**
 * The JVM flag that times those calls.
 * @param {string} file Written when the JVM exits.
 */
export function recorderFlag(file) {
  const filter = METHODS.map((method) => `madang.bridge.Bridge::${method}`).join(';');
  const settings = Object.entries({ enabled: true, stackTrace: false, filter });
  const event = settings.map(([name, value]) => `+jdk.MethodTrace#${name}=${value}`);
  return `-XX:StartFlightRecording:${['settings=none', `filename=${file}`, ...event].join(',')}`;
}

/**
 * In percent, from least to most. A call between two ticks counts towards the later one.
 * @param {string} file
 * @param {number} from As `Date.now()` gives it.
 * @param {number} to
 */
export function shares(file, from, to) {
  const json = execFileSync(JFR, ['print', '--json', '--events', 'jdk.MethodTrace', file], { maxBuffer: 1 << 28 });
  /** @type {{ values: { startTime: string, duration: string, method: { name: string } } }[]} */
  const events = JSON.parse(json.toString()).recording.events;
  const calls = events
    .map(({ values }) => ({ ...values, at: Date.parse(values.startTime) }))
    .filter(({ at }) => from <= at && at < to)
    .sort((a, b) => a.at - b.at);
  const ticks = [];
  let seconds = 0;
  for (const { duration, method } of calls) {
    // Such as PT0.000042S.
    seconds += Number(duration.slice(2, -1));
    if (method.name !== 'tick') continue;
    ticks.push((100 * seconds) / TICK_SECONDS);
    seconds = 0;
  }
  return ticks.sort((a, b) => a - b);
}

// What the standalone server's scenes share: one server, started with no config and no Discord.

import assert from 'node:assert/strict';
import { after } from 'node:test';

import { Server } from '../harness/index.js';

export const server = await Server.start({ flags: ['--op', 'alex'] });
export const scores = await server.scores();
export const alex = await server.join('Alex');
export const mina = await server.join('Mina', { locale: 'ko_kr' });

after(async () => {
  await server.close();
  assert.deepEqual(server.log.texts(/WARN|ERROR|Exception/), []);
});

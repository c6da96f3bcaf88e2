// Any number of loopback Discords behind JSON lines, for tests that are not JavaScript. Answers come in any order.
//
//   > {"id": 1, "call": "start", "args": [{}]}
//   < {"id": 1, "result": {"token": "…", "endpoint": "…", "caFile": "…", "guildId": "…", "ownerId": "…"}}
//   > {"id": 2, "on": "<that endpoint>", "call": "addMember", "args": ["mina"]}
//   < {"id": 2, "result": "1300000000000000008"}       or {"id": 2, "error": "…"}

import { createInterface } from 'node:readline';

import { LoopbackDiscord } from './index.js';

/** @type {Map<string, LoopbackDiscord>} */
const running = new Map();

/** @param {{ on: string, call: string, args: any[] }} request */
async function perform({ on, call, args }) {
  if (call === 'start') {
    const discord = await LoopbackDiscord.start(args[0]);
    running.set(discord.endpoint, discord);
    const { token, endpoint, caFile, guildId, ownerId } = discord;
    return { token, endpoint, caFile, guildId, ownerId };
  }
  const discord = running.get(on);
  if (!discord) throw new Error(`no Discord runs at ${on}`);
  const member = Reflect.get(discord, call);
  if (member === undefined) throw new Error(`a Discord has no ${call}`);
  return typeof member === 'function' ? member.apply(discord, args) : member;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, ...request } = JSON.parse(line);
  perform(request).then(
    (result = null) => console.log(JSON.stringify({ id, result })),
    (error) => console.log(JSON.stringify({ id, error: String(error) })),
  );
}
await Promise.allSettled([...running.values()].map((discord) => discord.close()));
process.exit();

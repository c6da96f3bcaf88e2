import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';

const demo = (env) => promisify(execFile)(process.execPath, [`${import.meta.dirname}/main.js`], { env });

test('the demo plays to a ranking of four, and tells it in both languages', async () => {
  const { stdout } = await demo({ ...process.env, FORCE_COLOR: '0' });

  assert.equal(stdout.match(/ [1-4]\. \w+: .+ \(\d turns?, \d wrong\)$/gm)?.length, 4);
  assert.equal(stdout.match(/ is server-deafened$/gm)?.length, 4);
  assert.equal(stdout.match(/ can hear again$/gm)?.length, 4);
  assert.match(stdout, /Minji +title .* 님이 정답을 외칩니다! 모두 주목해주세요!/);
});

test('the demo fails when the game cannot be played', async () => {
  const noServer = demo({ ...process.env, JAVA_TOOL_OPTIONS: '-XX:NoSuchOption' });

  await assert.rejects(noServer, { code: 1, stderr: /The game did not finish/ });
});

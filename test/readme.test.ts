/** What the README shows is true. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as collision from '../src/collision/index.ts';
import { decodeReplay, findReplays, verifyReplay } from '../src/replay/index.ts';

const readme = readFileSync('README.md', 'utf8');

test('its link finishes a made course on the score that it gives', () => {
  const run = verifyReplay(decodeReplay(findReplays(readme.match(/^http\S+#replay=\S+/m)[0])[0]));
  expect(run).toMatchObject({ mode: 'course', cleared: true });
  expect(readme).toContain(`It scores ${run.score.toLocaleString('en')},`);
});

test('its collision example gives the answers in its comments', () => {
  const example = readme.match(/```js\nimport .*\n([^`]+)```/)[1];
  const checks = example.replace(/^(.+); \/\/ (\d+|\{.*\}).*$/gm, 'expect($1).toEqual($2);');
  expect.assertions(2);
  new Function('expect', ...Object.keys(collision), checks)(expect, ...Object.values(collision));
});

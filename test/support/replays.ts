/** The stored replays that pin the rules. */

import { readdirSync, readFileSync } from 'node:fs';

const FIXTURES = 'test/replay/fixtures';

/** Every line of every file of stored replays but the comments, each with its place. */
export function storedReplays() {
  const files = readdirSync(FIXTURES).filter((file) => file.endsWith('.txt'));
  return files
    .flatMap((file) =>
      readFileSync(`${FIXTURES}/${file}`, 'utf8')
        .split('\n')
        .map((line, i) => [`${file}:${i + 1}`, line.trim()]),
    )
    .filter(([, text]) => text && !text.startsWith('#'));
}

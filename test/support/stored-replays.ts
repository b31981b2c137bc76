/** The committed replays that guard the rules. A file has one to a line, and comments that start with #. */

import { readFileSync } from 'node:fs';

export function storedReplays(stage) {
  const lines = readFileSync(`test/replay/fixtures/${stage}.txt`, 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('#'));
}

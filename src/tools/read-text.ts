/** Reads the command's input as text: a file, or standard input for `-`. */

import { createReadStream } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

const MOST_MEGABYTES = 200;

/** The input is not what the command needs, so nothing was judged. */
export class BadInput extends Error {}

/** UTF-8, or UTF-16 with a byte order mark, as Windows tools write it. */
export async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 1e6) throw new RangeError(`the limit is ${MOST_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw new BadInput(`cannot read ${file === '-' ? 'the input' : file}: ${(error as Error).message}`);
  }
  return legacyHookDecode(Buffer.concat(chunks));
}

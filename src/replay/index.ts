/** A course and its runs as text, and back. A run is only its buttons; docs/replays.md gives the formats. */

import type { RunOptions } from '../game/run.ts';
import { checkRules } from './course.ts';
import { seal, unseal } from './envelope.ts';
import { readFormatA } from './format-a.ts';
import { readFormatB, writeFormatB } from './format-b.ts';
import { newer } from './refusal.ts';
import type { DecodedReplay, Replay } from './replay.ts';

export { runId } from './changes.ts';
export { courseKey } from './course.ts';
export { findLink, findReplays, type Link, LONGEST_MESSAGE, type Problem } from './find.ts';
export { cleanName, MOST_NAME_CHARACTERS, NAME_CHARACTERS } from './names.ts';
export { MAX_CHARACTERS, MAX_STEPS, MOST_RUNS, type Reason, Refusal } from './refusal.ts';
export { checkScore, type DecodedReplay, type Replay, type Speed, verifyReplay } from './replay.ts';

const READERS: Record<string, (contents: string) => DecodedReplay[]> = { A: readFormatA, B: readFormatB };

/**
 * One course and 1 to 20 runs on it, the sender's first, in letters, digits and single hyphens.
 * Throws a `RangeError` that names a bad value, or a `Refusal` for runs past the limits.
 */
export const encodeRuns = (replays: readonly Replay[]): string => seal('B', writeFormatB(replays));

/** One run or more. Throws a `Refusal`, which is a `RangeError`, if the text is cut short, damaged, newer or too long. */
export function decodeRuns(text: string): DecodedReplay[] {
  if (typeof text !== 'string') throw new RangeError(`text must be a string, not ${typeof text}`);
  const { format, contents } = unseal(text.trim());
  const read = READERS[format];
  if (!read) throw newer();
  checkRules(contents);
  return read(contents);
}

export const encodeReplay = (replay: Replay): string => encodeRuns([replay]);

/** A course alone, as the replay of a run with no steps. */
export const encodeCourse = (options: RunOptions): string => encodeReplay({ options, buttons: [], score: 0 });

/** The text's first run, which is its sender's. */
export const decodeReplay = (text: string): DecodedReplay => decodeRuns(text)[0] as DecodedReplay;

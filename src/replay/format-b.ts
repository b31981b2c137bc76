/** Writes and reads format B: one course, and runs on it with their names and speeds. */

import { RULES_VERSION, type RunOptions } from '../game/run.ts';
import { fromBase62, toBase62 } from './base62.ts';
import { countedBytes, createReader, numberBytes, type Reader } from './bytes.ts';
import { type PackedButtons, packButtons, unpackButtons } from './changes.ts';
import { courseKey, readCourse, toBase36, writeCourse } from './course.ts';
import { packCourse, unpackCourse } from './made-course.ts';
import { packName, unpackName } from './names.ts';
import { checkRuns, checkSteps, damaged, newer } from './refusal.ts';
import type { DecodedReplay, Replay } from './replay.ts';

/** A link names a speed by its place here. */
const SPEEDS = [undefined, 100, 75, 50] as const;

/** After the rules' number: the course, which has no capitals, and the bytes. */
const FIELDS = /^[0-9a-z]+-([a-z]{2}[0-9a-z-]*)R(.+)$/;

interface PackedRun extends Omit<Replay, 'options' | 'buttons'> {
  readonly steps: number;
  readonly packed: PackedButtons;
}

function writeRun({ buttons, score, name = '', speed }: Replay): number[] {
  if (!Number.isSafeInteger(score) || score < 0) {
    throw new RangeError(`score must be a whole number, not ${score}`);
  }
  if (!SPEEDS.includes(speed)) throw new RangeError(`speed must be 50, 75 or 100, not ${speed}`);
  const { flips, changes } = packButtons(buttons);
  const numbers = [SPEEDS.indexOf(speed), score, buttons.length, flips];
  return [...countedBytes(packName(name)), ...numbers.flatMap(numberBytes), ...countedBytes(changes)];
}

function readRun(reader: Reader): PackedRun {
  const name = unpackName(reader.counted());
  const [place, score, steps, flips] = [reader.number(), reader.number(), reader.number(), reader.number()];
  if (place >= SPEEDS.length) throw newer();
  const speed = SPEEDS[place];
  const packed = { flips, changes: reader.counted() };
  return { score, ...(name && { name }), ...(speed && { speed }), steps, packed };
}

const startOf = (options: RunOptions): string =>
  [courseKey(options), options.from?.section, options.from?.score, options.from?.lives].join();

export function writeFormatB(replays: readonly Replay[]): string {
  const options = replays[0]?.options;
  if (!options) throw new RangeError('replays must be a list of at least one run');
  checkRuns(replays.length);
  checkSteps(replays.reduce((sum, { buttons }) => sum + buttons.length, 0));
  const head = `${toBase36(RULES_VERSION)}-${writeCourse(options)}R`;
  if (new Set(replays.map((replay) => startOf(replay.options))).size > 1) {
    throw new RangeError('replays must be on one course, from one start');
  }
  const made = options.mode === 'course' && options.course ? countedBytes(packCourse(options.course)) : [];
  return head + toBase62([...made, ...replays.flatMap(writeRun)]);
}

export function readFormatB(contents: string): DecodedReplay[] {
  const [, course, words] = FIELDS.exec(contents) ?? [];
  if (!course || !words) throw damaged();
  const reader = createReader(fromBase62(words));
  const options = readCourse(course, (stage) => unpackCourse(stage, reader.counted()));
  const runs: PackedRun[] = [];
  do checkRuns(runs.push(readRun(reader)));
  while (!reader.ended());
  checkSteps(runs.reduce((sum, { steps }) => sum + steps, 0));
  return runs.map(({ steps, packed, ...run }) => ({
    options,
    buttons: unpackButtons(packed, steps),
    ...run,
  }));
}

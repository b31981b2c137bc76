/** What an attempt leaves in the save: a record, a place on a board, a run to continue, or nothing. */

import { hasOneLife } from '../game/index.ts';
import { MAX_CHECKPOINT_SCORE } from '../game/options.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { courseKey } from '../replay/index.ts';
import { type Attempt, entryOf, isFinish, isScored, replayOf } from './attempt.ts';
import { boardOf, readReplay, withBoard } from './boards.ts';
import { hasChosenSeed, isPractice } from './plan.ts';
import { isRanked } from './ranking.ts';
import { keyOf, sameRun, withEntry, withLesson, withRecords, withTrial } from './records.ts';
import type { Entry, Save, Unfinished } from './save.ts';
import { checkpointOf, compareProgress, type Progress, withEnded, withWaiting } from './waiting.ts';

/** With no score, a run has nothing to lose for this many steps. */
const NOTHING_YET = 3 * STEPS_PER_SECOND;

export function hasSomethingToLose({ run }: Attempt): boolean {
  return !run.over && run.mode !== 'lesson' && (run.score > 0 || run.steps >= NOTHING_YET);
}

/**
 * Whether the run is stored as it goes: an Arcade or Classic run that counts, and any that Continue gave back.
 * Otherwise a reload would return that one to where it was quit, as often as the player liked.
 */
export function mayWait({ plan, run }: Attempt): boolean {
  return (
    plan.continues !== undefined || (!isPractice(plan) && (run.mode === 'arcade' || run.mode === 'classic'))
  );
}

function progressOf({ run }: Attempt): Progress {
  return { section: run.mode === 'classic' ? 0 : run.section, score: run.score, steps: run.steps };
}

/** What another tab or a backup has done with the same run, if that puts this copy out of date. */
export function overtaking(save: Save, attempt: Attempt): 'ended' | 'further' | undefined {
  const own = entryOf(attempt);
  if (save.ended.includes(keyOf(own))) return 'ended';
  const copy = save.unfinished.find((other) => sameRun(other, own));
  return copy && compareProgress(copy, progressOf(attempt)) > 0 ? 'further' : undefined;
}

function fullEntryOf(attempt: Attempt): Entry {
  const replay = replayOf(attempt);
  return { ...entryOf(attempt), ...(replay && { replay }) };
}

/** The attempt as a run to continue. With no replay it is a checkpoint, where its mode has them. */
function unfinishedOf(attempt: Attempt, entry: Entry, now: string): Unfinished | undefined {
  const { plan, run, medals } = attempt;
  if (run.over) return undefined;
  const { rules: _, continued, replay, ...fields } = entry;
  const unfinished = {
    ...fields,
    ...progressOf(attempt),
    score: Math.min(run.score, MAX_CHECKPOINT_SCORE),
    stage: run.stage,
    lives: run.mode === 'classic' ? 1 : run.lives,
    stored: now,
    medals: medals.map(({ id }) => id),
    recording: {
      mode: run.mode,
      replay: replay ?? '',
      chosenSeed: hasChosenSeed(plan),
      continued,
      practice: isPractice(plan),
      rival: plan.rival?.replay,
    },
  };
  return replay ? unfinished : checkpointOf(unfinished);
}

function withScore(save: Save, attempt: Attempt, entry: Entry): Save {
  const { run, options } = attempt;
  if (!isScored(attempt)) return save;
  if (options.trial) return withTrial(save, options.trial, entry);
  if (run.mode !== 'arcade' && run.mode !== 'classic') return save;
  const reached = withRecords(save, run.stage, { reached: progressOf(attempt).section });
  return withEntry(reached, run.stage, run.mode, entry, run.over);
}

/** The save while the attempt is under way: its score so far, and its recording to continue from. */
export function withProgress(save: Save, attempt: Attempt, now: string): Save {
  const entry = fullEntryOf(attempt);
  const unfinished = unfinishedOf(attempt, entry, now);
  return withScore(unfinished ? withWaiting(save, unfinished) : save, attempt, entry);
}

/** A board keeps the player's best too, even a crash, so that they can answer with it. */
function withPlace(save: Save, attempt: Attempt, entry: Entry, now: string): Save {
  const { options, plan, run } = attempt;
  // A made course has no other place for its best.
  const hasBoard = boardOf(save, options) || (options.course && isFinish(attempt));
  if (run.steps === 0 || isPractice(plan) || !isRanked(options) || !hasBoard) return save;
  return withBoard(save, options, now, { own: [{ ...entry, cleared: isFinish(attempt) }] });
}

/** A short course is restarted all the time. Once a try has been played out, those before it were no slips. */
function withoutEarlierTries(save: Save, { options, run }: Attempt): Save {
  const isEarlierTry = ({ quit, recording }: Unfinished): boolean => {
    const tried = quit && recording?.mode === run.mode && readReplay(recording.replay)?.options;
    return tried ? courseKey(tried) === courseKey(options) : false;
  };
  return run.over && hasOneLife(run) ? save.unfinished.filter(isEarlierTry).reduce(withEnded, save) : save;
}

/** How an attempt stops. Continue gives back one that is `quit` or `restarted`. A lesson that is quit counts as taken. */
export type Ending = 'over' | 'quit' | 'restarted';

export function withEnd(save: Save, attempt: Attempt, ending: Ending, now: string): Save {
  const { run } = attempt;
  if (run.mode === 'lesson') return ending === 'restarted' ? save : withLesson(save, run.stage);
  const entry = fullEntryOf(attempt);
  const undoable = ending !== 'over' && hasSomethingToLose(attempt) && unfinishedOf(attempt, entry, now);
  const closed = undoable
    ? withWaiting(save, { ...undoable, quit: true })
    : mayWait(attempt)
      ? withEnded(save, entry)
      : save;
  return withPlace(withScore(withoutEarlierTries(closed, attempt), attempt, entry), attempt, entry, now);
}

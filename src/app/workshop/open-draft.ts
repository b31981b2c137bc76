/** A draft while it is being edited: its undo, its proof, and the storing of each edit. */

import { createHistory, type History, redo, undo, withStep } from '../../editing/history.ts';
import { faultsOf, idOf, ROOM, refusalOf, sizeOf, spoilsForm } from '../../editing/limits.ts';
import type { Course, Fault, RunOptions } from '../../game/index.ts';
import type { Recorded } from '../../game/tape.ts';
import type { Store } from '../../handheld/store.ts';
import { isFinish } from '../../progress/attempt.ts';
import { readReplay } from '../../progress/boards.ts';
import { revised, withDraft } from '../../progress/drafts.ts';
import { standingOf } from '../../progress/ranking.ts';
import { type Draft, EMPTY_SAVE, type Save } from '../../progress/save.ts';
import { encodeReplay, Refusal, type Replay, type Speed, verifyReplay } from '../../replay/index.ts';

/** What came of a test play. Only `proved` unlocks Share. */
export type Verdict = 'proved' | 'unfinished' | 'partWay' | 'slowed' | 'tooLong';

export interface OpenDraft {
  course(): Course;
  faults(): readonly Fault[];
  /** The share of its room in a link that the course takes: above 1 only if it was made elsewhere. */
  fullness(): number;
  /** Changes the course, or returns why not. Edits join in one undo step until `settle`. */
  edit(course: Course): ReturnType<typeof refusalOf>;
  /** Ends the undo step, and stores it. */
  settle(): void;
  can(way: 'undo' | 'redo'): boolean;
  go(way: 'undo' | 'redo'): void;
  /** The best finish of the course as it now is. */
  proof(): Replay | undefined;
  judge(test: Recorded, speed: Speed): Verdict;
  /** Writes the whole save, with the draft in it. For when a moment's work costs no frame. */
  keep(): void;
  /** The latest copy that was stored. */
  stored(): Draft | undefined;
}

export const optionsOf = (course: Course): RunOptions => ({ stage: course.stage, mode: 'course', course });

export const freshName = (): string => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0).toString(36);

/** Nothing, if it is damaged. */
export function courseIn({ course = '' }: Draft): Course | undefined {
  try {
    const read: Course = JSON.parse(course);
    return faultsOf(read).some(spoilsForm) ? undefined : read;
  } catch {
    return undefined;
  }
}

/** Whether these buttons, pressed from the course's start, finish it with this score. */
function proves(replay: Replay): boolean {
  try {
    return standingOf(replay, verifyReplay(replay)).cleared;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A stored proof is played again before it is believed. */
function proofIn({ proof = '' }: Draft, course: Course): Replay | undefined {
  const read = readReplay(proof);
  const replay = read && { ...read, options: optionsOf(course) };
  return replay && faultsOf(course).length === 0 && proves(replay) ? replay : undefined;
}

/** Without the `draft` that holds `first`, it is a new one, which `keep` or its first edit stores. */
export function openDraft(store: Store<Save>, now: () => string, first: Course, draft?: Draft): OpenDraft {
  const sitting = freshName();
  let history = createHistory(first);
  /** Ahead of the history during a drag. */
  let shown = first;
  let stored = draft;
  /** By `courseId`. So an edit that affects play loses the proof, and undoing the edit finds it again. */
  const proofs = new Map<string, Replay>();
  const firstProof = draft && proofIn(draft, first);
  if (firstProof) proofs.set(idOf(first), firstProof);

  function proof(): Replay | undefined {
    // A large course's id takes milliseconds, and most editing comes before any proof.
    const found = proofs.size > 0 ? proofs.get(idOf(shown)) : undefined;
    return found && { ...found, options: optionsOf(shown) };
  }

  function revise(): Draft {
    const replay = proof();
    stored = revised(stored ?? { id: freshName(), edits: {} }, sitting, now(), {
      course: JSON.stringify(shown),
      ...(replay && { proof: encodeReplay(replay) }),
    });
    return stored;
  }

  const note = (): void => store.note(`draft ${sitting}`, withDraft(EMPTY_SAVE, revise()));

  function moveTo(next: History<Course>): void {
    shown = next.present;
    if (next === history) return;
    // A new draft's undo begins with its first performance.
    history = stored ? next : createHistory(next.present);
    note();
  }

  function settle(): void {
    if (shown !== history.present) moveTo(withStep(history, shown));
  }

  return {
    course: () => shown,
    faults: () => faultsOf(shown),
    fullness: () => sizeOf(shown) / ROOM.course,
    edit(course) {
      const refusal = refusalOf(shown, course);
      if (!refusal) shown = course;
      return refusal;
    },
    settle,
    can: (way) => history[way === 'undo' ? 'past' : 'future'].length > 0,
    go(way) {
      settle();
      moveTo({ undo, redo }[way](history));
    },
    proof,
    judge(test, speed) {
      const { run, tape } = test;
      if (!isFinish(test)) return 'unfinished';
      const replay = { options: optionsOf(shown), buttons: tape.buttons, score: run.score, speed };
      if (!proves(replay)) return 'partWay';
      if (speed < 100) return 'slowed';
      if (encodeReplay(replay).length > ROOM.link) return proof() ? 'proved' : 'tooLong';
      if (run.score > (proof()?.score ?? -1)) {
        proofs.set(idOf(shown), replay);
        note();
      }
      return 'proved';
    },
    keep() {
      settle();
      const latest = stored ?? revise();
      store.update((save) => withDraft(save, latest));
    },
    stored: () => stored,
  };
}

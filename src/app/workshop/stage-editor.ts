/**
 * What a stage offers the Workshop. The frame owns the toolbar, the caption, undo, storage, test play and sharing.
 * The stage owns the field and the strip, and what its tools do to a course.
 */

import type { Bitmap } from '../../art/bitmap.ts';
import type { Control } from '../../game/buttons.ts';
import type { Course, Fault, Run } from '../../game/index.ts';
import type { Recorded } from '../../game/tape.ts';
import type { Touch } from '../../handheld/input/touch.ts';
import type { CueName } from '../../sound/effects.ts';
import type { Scene } from '../../views/layers.ts';

export interface Tool {
  /** Unique among a stage's tools and their variants. */
  readonly id: string;
  readonly name: string;
  /** At most `ICON` pixels each way, to stand on a dark button. */
  readonly icon: Bitmap;
  /** Up to ten, in a row under the toolbar. The button shows the chosen one, at first the first. */
  readonly variants?: readonly Tool[];
  /** Makes it a command, which acts when it is chosen and leaves the tool in hand as it was. */
  readonly act?: () => void;
}

export interface Caption {
  readonly text: string;
  /** It is shown in red. */
  readonly warning?: boolean;
}

/** A row of the editor's menu, which Left and Right change. */
export interface Setting<C> {
  readonly id: string;
  readonly label: string;
  readonly value: string;
  readonly note?: string;
  /** `by` is −1 or 1. */
  adjust(by: number): C;
}

/** Making a course by playing. The frame counts in, keeps time, and ends it on START or BACK. */
export interface Performance<C> {
  /** One short line under the count-in. ● stands for Fire. */
  readonly cue: string;
  /** Whether a touch on the screen is Fire. */
  readonly tapFires: boolean;
  /** Takes 1/60 s, with `buttons` held. Returns whether there is room to go on. */
  step(buttons: number): boolean;
  /** Draws on the whole screen. Returns the function that is called each frame. */
  addView(scene: Scene): () => void;
  /** The draft with the performance in it. Called once, at the end, which may come before the first step. */
  finish(): C;
}

/** What the frame does for a stage's field. */
export interface Desk<C> {
  /** The draft as it now is: a new object after each edit, undo and redo. */
  course(): C;
  /** `checkCourse` of it, worked out once. */
  faults(): readonly Fault[];
  /**
   * Replaces the draft. All edits from a finger's or Fire's going down to its coming up are one undo step.
   * Returns false, and tells the player, if the course would outgrow its link.
   */
  edit(course: C): boolean;
  /** Whether a course leaves room in a link for its proof. */
  fits(course: C): boolean;
  /** The id of the tool in hand, or of its variant. */
  tool(): string;
  /** The `Button` bits now held. */
  held(): number;
  /** The latest test play. Its tape starts with the run as it was at its first step. */
  lastTest(): Recorded | undefined;
  /** Its result is one undo step. */
  perform(performance: Performance<C>): void;
  cue(name: CueName): void;
  /** Sounds a refusal, and gives the reason in the caption. */
  refuse(reason: string): void;
  /** Says in the caption what a command has done. */
  tell(text: string): void;
}

/** A stage's cursor and tools on one draft. It outlives the scene, which closes for test play and for the menu. */
export interface Field<C> {
  /** Up to five. The first is in hand at the start. */
  readonly tools: readonly Tool[];
  /** The performance that a new course starts with. */
  begin(): Performance<C>;
  /** Draws the field and the `STRIP`, below `DEPTH.panel`. Returns the function that is called each frame. */
  addView(scene: Scene): (milliseconds: number) => void;
  /** A finger that came down on the field, and one that came down on the strip. */
  touch(touch: Touch): void;
  scrub(touch: Touch): void;
  /** A direction, which repeats while it is held, or Fire going down. */
  press(control: Exclude<Control, 'start' | 'back'>, repeat: boolean): void;
  /** Fire has come up. */
  release(): void;
  /** What to say of the thing under the cursor, in place of the tool's name. */
  caption(): Caption | undefined;
  /** The cursor's place in words, which is announced as it moves. */
  place(): string;
  /** Moves the cursor to a fault; without one, to the start. */
  goTo(fault?: Fault): void;
  /** A run of the draft, which has no fault, from just before the cursor. Nothing, if that is its start. */
  runFromCursor(): Run | undefined;
}

export interface StageEditor<C extends Course = Course> {
  /** A playable course with no name, which a new draft is until its first performance ends. */
  blank(): C;
  createField(desk: Desk<C>): Field<C>;
  settings(course: C): readonly Setting<C>[];
  /** Links' texts: each is a course with the run that proves it. */
  readonly examples: readonly string[];
}

/** The screens, and the data that each is handed as it opens. */

import type { Bitmap } from '../art/bitmap.ts';
import type { Driver } from '../game/driver.ts';
import type { RunOptions } from '../game/index.ts';
import type { SeededMode } from '../game/run.ts';
import type { Recorded } from '../game/tape.ts';
import type { Attempt } from '../progress/attempt.ts';
import type { Debrief } from '../progress/debrief/index.ts';
import type { List } from '../progress/records.ts';
import type { Racer } from '../progress/rivals.ts';
import type { Draft } from '../progress/save.ts';
import type { OpenDraft } from './workshop/open-draft.ts';

export interface Race {
  readonly rival: Racer;
  readonly ghost: Driver;
}

/** The player's run, from its start to its results. */
export interface Session extends Attempt {
  readonly race?: Race;
  /** Where leaving it leads. */
  readonly home: Place;
  /** It was lost, finished or given up, or is left waiting in the save. */
  ended: boolean;
  storeTimer?: ReturnType<typeof setTimeout>;
}

/** Long work, done a slice in each frame. It yields the share that is done, and returns what is to happen next. */
export type Job = Generator<number, () => void>;

/** A line of text to ask for. */
export interface Question {
  readonly heading: string;
  readonly note: string;
  readonly value: string;
  readonly most: number;
  readonly clean: (text: string) => string;
  /** Called once the screen that asked is open again. Skip gives an empty text. */
  readonly accept: (text: string) => void;
}

/** A run that can be shown from any step, and whose it is. */
export interface Reel extends Recorded {
  readonly options: RunOptions;
  readonly racer: Racer;
}

/** A step of a run. The rival, if there is one, came to the same place `lag` steps later. */
interface Moment {
  readonly reel: Reel;
  readonly rival?: Reel;
  readonly from?: number;
  readonly lag?: number;
}

/** A GIF, its frames, and the milliseconds for which each shows. */
export interface Clip {
  readonly file: File;
  readonly frames: readonly Bitmap[];
  readonly interval: number;
}

type Nothing = Record<never, never>;

interface Data {
  title: Nothing;
  stages: Nothing;
  trials: Nothing;
  calendar: Nothing;
  waiting: Nothing;
  practice: Nothing;
  records: Nothing;
  rivals: Nothing;
  lab: Nothing;
  settings: Nothing;
  keys: Nothing;
  install: Nothing;
  help: { readonly page?: number };
  scores: { readonly mode: SeededMode; readonly list?: List };
  /** Race and Watch mean the `focus`, or else the usual ghost. */
  course: { readonly options: RunOptions; readonly focus?: Racer };
  board: { readonly options: RunOptions };
  /** `own` is the player's run to send. `board` shows the board's code in its place. */
  qr: { readonly options: RunOptions; readonly own?: Racer; readonly board?: boolean };
  workshop: Nothing;
  /** While it is `doing` something, Back leads to the same editor at rest. */
  editor: { readonly draft: OpenDraft; readonly doing?: 'performance' | 'test-play' };
  /** The editor's menu, and the question before a draft is deleted. */
  draft: { readonly draft: OpenDraft };
  discard: { readonly draft: Draft };
  name: Question;
  loading: { readonly label: string; readonly job: Job };
  play: { readonly session: Session };
  pause: { readonly session: Session };
  results: { readonly session: Session };
  debrief: { readonly reel: Reel; readonly rival?: Reel; readonly findings: Debrief };
  watch: Moment & { readonly paused?: boolean };
  try: Moment & { readonly again?: boolean };
  clip: { readonly reel: Reel; readonly clip: Clip };
}

export type ScreenName = keyof Data;

/** A screen with its data, and the place that Back leads to. Going back to the same object restores its cursor. */
export type Place<Name extends ScreenName = ScreenName> = {
  [Each in Name]: { readonly screen: Each; readonly back?: Place } & Data[Each];
}[Name];

/** The screens that need no data. */
export type PlainScreen = { [Each in ScreenName]: Nothing extends Data[Each] ? Each : never }[ScreenName];

/** What the rules have to tell the player, as ids. `words/` has the text of each. */

export type CueId =
  | 'reverse'
  | 'reverseHelp'
  | 'far'
  | 'ring'
  | 'ringHelp'
  | 'ice'
  | 'pod'
  | 'podHelp'
  | 'handsOff'
  | 'trail'
  | 'stayLow'
  | 'skimHelp'
  | 'skimDone'
  | 'brush'
  | 'brushHelp'
  | 'brushDone'
  | 'can'
  | 'canHelp'
  | 'canDone'
  | 'camp'
  | 'campNow'
  | 'campHelp'
  | 'campDone'
  | 'tooSteep'
  | 'tooLow';

/** What a lesson asks of the player now. */
export interface Cue {
  readonly id: CueId;
  /** The mask of the buttons to light on the shell. A button is lit only while pressing it helps. */
  readonly buttons: number;
}

/** Misses at one task after which a lesson says how to do it. */
export const MISSES_BEFORE_HELP = 2;

/** Why a touch in Ridge was a crash. */
export type Cause = 'dry' | 'boulder' | 'gust' | 'roof' | 'dive' | 'speed' | 'wall';

/** How a run's last life could have been saved: by what took it, or by where the laser was. */
export type Advice =
  Cause | 'ice' | 'piece' | 'curver' | 'mace' | 'shot' | 'shard' | 'behind' | 'nearly' | 'late';

/** Plays the effects of a step's events: raised by the multiplier, and thinned so that none piles up. */

import type { GameEvent } from '../game/events.ts';
import { effectOf } from './effects.ts';
import type { Mixer } from './mixer.ts';

/** Semitones for multipliers 1 to 8: a major scale, so that a streak plays a tune. */
const RISE = [0, 2, 4, 5, 7, 9, 11, 12];
/** Seconds before a skim, which comes every step, sounds again. */
const SKIM_GAP = 0.12;

type React = (mixer: Mixer, events: readonly GameEvent[], multiplier: number) => void;

export function createReactions(): React {
  let skimmedAt = Number.NEGATIVE_INFINITY;
  return ({ context, synth, effects }, events, multiplier) => {
    const now = context.currentTime;
    const rise = RISE[Math.min(multiplier, RISE.length) - 1] ?? 0;
    // Two of a kind at once would only be louder. The last is kept: it knows of a double kill.
    for (const event of new Map(events.map((each) => [each.type, each])).values()) {
      if (event.type === 'skim') {
        // A new context's clock starts again from 0, so the time since may be negative.
        if (Math.abs(now - skimmedAt) < SKIM_GAP) continue;
        skimmedAt = now;
      }
      synth.play(effectOf(event), effects, now, rise);
    }
  };
}

/** Plays the effects of a step's events: raised by the multiplier, and thinned so that none piles up. */

import type { GameEvent } from '../game/events.ts';
import { effectOf, SKIM_HISS } from './effects.ts';
import type { Mixer } from './mixer.ts';

/** Semitones for multipliers 1 to 8: a major scale, so that a streak plays a tune. Any higher would be shrill. */
const RISE = [0, 2, 4, 5, 7, 9, 11, 12];
/** Seconds without a skim after which the next one opens a new pass. */
const NEW_PASS = 0.25;
/** Seconds before an event of the same type sounds again, as some come on every step. */
const REPEAT = 0.05;
/** Seconds for which the music gives way to a razor. */
const RAZOR_HUSH = 0.25;

type React = (mixer: Mixer, events: readonly GameEvent[], multiplier: number) => void;

/** One event of each type, as two at once would only be louder: the tightest near miss, or else the last. */
function thinned(events: readonly GameEvent[]): Iterable<GameEvent> {
  const gapOf = (event: GameEvent): number => (event.type === 'near-miss' ? event.gap : 0);
  return new Map(events.toSorted((a, b) => gapOf(b) - gapOf(a)).map((event) => [event.type, event])).values();
}

/** `nextTick` gives the first time from now on that falls on a division of the music's beat. */
export function createReactions(nextTick: (now: number) => number): React {
  const playedAt = new Map<GameEvent['type'], number>();
  /** A new context's clock starts again from 0, so the difference may be negative. */
  const since = (type: GameEvent['type'], at: number): number =>
    Math.abs(at - (playedAt.get(type) ?? Number.NEGATIVE_INFINITY));

  return ({ context, synth, effects, duck }, events, multiplier) => {
    const now = context.currentTime;
    const rise = RISE[Math.min(multiplier, RISE.length) - 1] ?? 0;
    for (const event of thinned(events)) {
      const { type } = event;
      // A skim's ticks wait for the beat, so a hiss marks its start at once.
      if (type === 'skim' && since(type, now) > NEW_PASS) synth.play(SKIM_HISS, effects, now);
      const at = type === 'skim' ? nextTick(now) : now;
      if (type !== 'near-miss' && since(type, at) < REPEAT) continue;
      playedAt.set(type, at);
      synth.play(effectOf(event), effects, at, rise);
      if (type === 'near-miss' && event.grade === 'razor') duck(RAZOR_HUSH);
    }
  };
}

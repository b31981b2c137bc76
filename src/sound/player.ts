/** Plays a score in time with the audio clock, by scheduling its notes a little ahead. */

import { fade, type Mixer } from './mixer.ts';
import type { Score } from './score.ts';

/** Seconds scheduled ahead. The page can stall for nearly this long before a note is lost. */
const AHEAD = 0.4;
/** Seconds between starting and the first note, so that it is not late. */
const LEAD_IN = 0.03;
/** Milliseconds after which a faded playback is silent. */
const FADED = 150;

export interface Playback {
  /** Schedules what is due. Call it several times in each `AHEAD`. */
  advance(): void;
  /** Seconds of the score played so far, repeats included. */
  place(): number;
  stop(): void;
}

/** Starts `score`, `from` seconds in. */
export function startPlayback(mixer: Mixer, score: Score, loops: boolean, from: number): Playback {
  const { context, synth } = mixer;
  const { notes, seconds } = score;
  const origin = context.currentTime + LEAD_IN - from;
  const output = new GainNode(context);
  output.connect(mixer.music);
  const place = (): number => Math.max(from, context.currentTime - origin);
  // Counts notes through the repeats, so that every time comes from `origin` and none drifts.
  let next = Math.floor(from / seconds) * notes.length;

  function advance(): void {
    const now = place();
    for (; loops || next < notes.length; next++) {
      const note = notes[next % notes.length];
      if (!note) return;
      const at = Math.floor(next / notes.length) * seconds + note.at;
      if (at > now + AHEAD) return;
      // A note that a stall made late is dropped: catching up would play a heap at once.
      if (at >= now) synth.play(note.tones(), output, origin + at);
    }
  }

  function stop(): void {
    fade(output, 0);
    setTimeout(() => output.disconnect(), FADED);
  }

  advance();
  return { advance, place, stop };
}

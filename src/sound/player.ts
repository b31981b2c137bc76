/** Plays a song in time with the audio clock, by scheduling its notes a little ahead. */

import { fade, type Mixer } from './mixer.ts';
import { notesOf, type Song } from './score.ts';

/** Seconds scheduled ahead. The page can stall for about half this long before a note is lost. */
const AHEAD = 0.6;
/** Seconds between starting and the first note, so that it is not late. */
const LEAD_IN = 0.03;
/** Milliseconds after which a faded playback is silent. */
const FADED = 150;

export interface Playback {
  /** Schedules what is due. Call it at least twice in each `AHEAD`. */
  advance(): void;
  /** Seconds of the song played so far, repeats included. */
  place(): number;
  stop(): void;
}

/** Starts `song`, `from` seconds in. */
export function startPlayback(mixer: Mixer, song: Song, loops: boolean, from: number): Playback {
  const { context, synth } = mixer;
  const origin = context.currentTime + LEAD_IN - from;
  const output = new GainNode(context);
  output.connect(mixer.music);
  const place = (): number => Math.max(from, context.currentTime - origin);
  const notes = notesOf(song, loops, from);
  let note = notes.next().value;

  function advance(): void {
    const now = place();
    for (; note && note.at <= now + AHEAD; note = notes.next().value) {
      // A note that a stall made late is dropped: catching up would play a heap at once.
      if (note.at >= now) synth.play(note.tones(), output, origin + note.at);
    }
  }

  function stop(): void {
    fade(output, 0);
    setTimeout(() => output.disconnect(), FADED);
  }

  advance();
  return { advance, place, stop };
}

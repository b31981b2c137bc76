/** Decides which music plays: the loop that is asked for, or a jingle in front of it. Each keeps its place. */

import type { Mixer } from './mixer.ts';
import { type Playback, startPlayback } from './player.ts';
import { lengthOf, type Song } from './score.ts';

export interface Jukebox {
  loop(song: Song | undefined): void;
  jingle(song: Song | undefined): void;
  /** Keeps the music going on `mixer`, or holds it without one. Call it after each change, and on a timer. */
  update(mixer: Mixer | undefined): void;
}

interface Track {
  readonly song: Song;
  /** Seconds played. */
  place: number;
}

const trackOf = (song: Song | undefined): Track | undefined => song && { song, place: 0 };

export function createJukebox(): Jukebox {
  let loop: Track | undefined;
  let jingle: Track | undefined;
  let playing: { track: Track; mixer: Mixer; playback: Playback } | undefined;

  function update(mixer: Mixer | undefined): void {
    if (playing) playing.track.place = playing.playback.place();
    if (jingle && jingle.place >= lengthOf(jingle.song)) jingle = undefined;
    const track = jingle ?? loop;
    if (playing && (playing.track !== track || playing.mixer !== mixer)) {
      playing.playback.stop();
      playing = undefined;
    }
    if (playing) playing.playback.advance();
    else if (track && mixer) {
      playing = { track, mixer, playback: startPlayback(mixer, track.song, track === loop, track.place) };
    }
  }

  return {
    loop(song) {
      if (song !== loop?.song) loop = trackOf(song);
    },
    jingle(song) {
      jingle = trackOf(song);
    },
    update,
  };
}

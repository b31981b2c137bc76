/**
 * Plays the loop that is asked for, or a jingle in front of it, by scheduling notes a little ahead on the
 * audio clock. Every loop keeps its place for as long as the page is open, so a retry does not restart it.
 */

import {
  LAYERS,
  type Layer,
  lengthOf,
  type Note,
  notesOf,
  PLAIN,
  type Song,
  secondsPerBar,
} from './arrangement.ts';
import { addGain, fade, type Mixer } from './mixer.ts';

/** Seconds scheduled ahead. The page can stall for nearly this long before a note is lost. */
const AHEAD = 0.45;
/** Seconds between starting and the first note, so that it is not late. */
const LEAD_IN = 0.03;
/** Milliseconds after which a faded playback is silent. */
const FADED = 150;
/** Seconds between ticks while there is no music to follow. */
const FREE_TICK = 1 / 6;

export interface Music {
  /** A loop that comes back after another, or after none, takes up the bar that it was in. */
  loop(song: Song | undefined): void;
  jingle(song: Song | undefined): void;
  /** Chooses the loop's layers. Lost ones fade at once, and new ones join with the next notes scheduled. */
  setMultiplier(multiplier: number): void;
  /** Keeps the music going on `mixer`, or holds it without one. Call it after each change, and on a timer. */
  update(mixer: Mixer | undefined): void;
  /** The first time from `now` on that falls on a division of the beat, on the audio clock. */
  nextTick(now: number): number;
}

interface Track {
  readonly song: Song;
  readonly loops: boolean;
  /** Bars played, repeats included. */
  place: number;
}

interface Playback {
  readonly track: Track;
  readonly mixer: Mixer;
  /** When the song's first bar began, or would have, on the audio clock. */
  readonly origin: number;
  /** Moves the track's place on to the present. */
  keepPlace(): void;
  /** Schedules the notes that are due, in the layers that `multiplier` has reached. */
  advance(multiplier: number): void;
  stop(): void;
}

export function createMusic(): Music {
  const loops = new Map<Song, Track>();
  let loop: Track | undefined;
  let jingle: Track | undefined;
  let playing: Playback | undefined;
  let multiplier: number = PLAIN;

  function update(mixer: Mixer | undefined): void {
    playing?.keepPlace();
    if (jingle && jingle.place >= lengthOf(jingle.song)) jingle = undefined;
    const track = jingle ?? loop;
    if (playing && (playing.track !== track || playing.mixer !== mixer)) {
      playing.stop();
      playing = undefined;
    }
    if (!playing && track && mixer) playing = startPlayback(mixer, track);
    playing?.advance(jingle ? PLAIN : multiplier);
  }

  return {
    loop(song) {
      if (song === loop?.song) return;
      loop = song && (loops.get(song) ?? { song, loops: true, place: 0 });
      if (!loop) return;
      loops.set(loop.song, loop);
      loop.place = Math.floor(loop.place);
    },
    jingle(song) {
      jingle = song && { song, loops: false, place: 0 };
    },
    setMultiplier(next) {
      multiplier = next;
    },
    update,
    nextTick(now) {
      const song = playing?.track.song;
      const tick = song ? 60 / song.tempo / song.division : FREE_TICK;
      const origin = playing?.origin ?? 0;
      return origin + Math.ceil((now - origin) / tick) * tick;
    },
  };
}

function startPlayback(mixer: Mixer, track: Track): Playback {
  const { context, synth } = mixer;
  const barSeconds = secondsPerBar(track.song);
  const origin = context.currentTime + LEAD_IN - track.place * barSeconds;
  const bars = track.loops ? Number.POSITIVE_INFINITY : lengthOf(track.song);
  const output = addGain(mixer.music, 1);
  /** The output of each layer that is playing. */
  const layers = new Map<Layer, GainNode>();
  /** The notes that are read but not yet scheduled. A bar is read when it is nearly due, to spread the work. */
  let waiting: Note[] = [];
  let unread = 0;

  function schedule({ at, layer, tones }: Note): void {
    const gain = layers.get(layer) ?? addGain(output, 1);
    layers.set(layer, gain);
    synth.play(tones, gain, origin + at * barSeconds);
  }

  return {
    track,
    mixer,
    origin,
    keepPlace() {
      track.place = Math.max(track.place, (context.currentTime - origin) / barSeconds);
    },
    advance(multiplier) {
      for (const [layer, gain] of layers) {
        if (LAYERS[layer] <= multiplier) continue;
        silence(gain);
        layers.delete(layer);
      }
      const horizon = track.place + AHEAD / barSeconds;
      for (unread = Math.max(unread, Math.floor(track.place)); unread <= horizon && unread < bars; unread++) {
        waiting.push(...notesOf(track.song, unread));
      }
      for (const note of waiting) {
        // A note that a stall made late is dropped, or all the missed ones would play at once.
        if (note.at >= track.place && note.at <= horizon && LAYERS[note.layer] <= multiplier) schedule(note);
      }
      waiting = waiting.filter(({ at }) => at > horizon);
    },
    stop: () => silence(output),
  };
}

/** Fades out for good, with whatever is already scheduled on it. */
function silence(output: GainNode): void {
  fade(output, 0);
  setTimeout(() => output.disconnect(), FADED);
}

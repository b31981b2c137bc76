/** All of the game's sound, behind one object. Any call is safe at any time, also where there is no audio. */

import type { GameEvent } from '../game/events.ts';
import { CUES, type CueName } from './effects.ts';
import { type Engine, startEngine } from './engine.ts';
import { createJukebox } from './jukebox.ts';
import { type Mixer, setVolume } from './mixer.ts';
import { createReactions } from './reactions.ts';
import { JINGLES, type JingleName, LOOPS, type LoopName } from './songs/index.ts';
import { createSpeaker } from './speaker.ts';

/** Volumes run from 0 to 10. */
interface Settings {
  readonly effects: number;
  readonly music: number;
  readonly muted: boolean;
}

export interface Sound {
  /** Menus and the count-in. These sound while paused too. */
  cue(name: CueName): void;
  /** Plays an effect for each of a step's events, higher as `multiplier` goes from 1 to 8. */
  react(events: readonly GameEvent[], multiplier: number): void;
  /** Sets the engine's power, from 0 to 100. `undefined` stops it. */
  engine(power: number | undefined): void;
  /** Loops a song. Asking again for the same one changes nothing. */
  music(song: LoopName | undefined): void;
  /** Plays once, while the loop waits. */
  jingle(name: JingleName): void;
  /** Silences the music, which keeps its place, and the engine. */
  setPaused(paused: boolean): void;
  configure(settings: Settings): void;
}

/** Milliseconds between rounds of scheduling. A round of a few notes costs little more than a round of one. */
const TICK = 250;

/** The engine glides from one setting to the next, so finer ones would only be more work. */
const POWER_STEP = 10;

const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most) || 0;

export function createSound(): Sound {
  const speaker = createSpeaker(refresh);
  const jukebox = createJukebox();
  const react = createReactions();
  let volumes = { effects: 7, music: 7 };
  let paused = false;
  let asked: LoopName | undefined;
  let power: number | undefined;
  let engine: Engine | undefined;
  let mixer: Mixer | undefined;

  /** A silent channel is given no work. */
  const mixerFor = (channel: 'effects' | 'music'): Mixer | undefined =>
    volumes[channel] > 0 ? mixer : undefined;

  function driveEngine(): void {
    const output = mixerFor('effects');
    if (!output || paused || power === undefined) stopEngine();
    else if (engine) engine.setPower(power);
    else engine = startEngine(output, power);
  }

  function stopEngine(): void {
    engine?.stop();
    engine = undefined;
  }

  function applyVolumes(share: 0 | 1): void {
    if (!mixer) return;
    setVolume(mixer, 'effects', volumes.effects * share);
    setVolume(mixer, 'music', volumes.music * share);
  }

  /** Brings what is heard into line with what is asked for. */
  function refresh(): void {
    const live = speaker.mixer();
    if (live !== mixer) {
      stopEngine();
      applyVolumes(0);
      mixer = live;
      applyVolumes(1);
    }
    // A jingle belongs to its moment, so one that cannot be heard is not saved for later.
    if (!mixerFor('music')) jukebox.jingle(undefined);
    jukebox.update(paused ? undefined : mixerFor('music'));
    driveEngine();
  }

  setInterval(refresh, TICK);

  return {
    cue(name) {
      // A gamepad's presses reach the page as no event, so a cue is the only sign of them.
      speaker.wake();
      const output = mixerFor('effects');
      output?.synth.play(CUES[name], output.effects, output.context.currentTime);
    },
    react(events, multiplier) {
      const output = mixerFor('effects');
      if (output && events.length > 0) react(output, events, multiplier);
    },
    engine(next) {
      power = next === undefined ? undefined : POWER_STEP * Math.round(within(next, 100) / POWER_STEP);
      driveEngine();
    },
    music(song) {
      if (song === asked) return;
      asked = song;
      jukebox.loop(song && LOOPS[song]);
      refresh();
    },
    jingle(name) {
      jukebox.jingle(JINGLES[name]);
      refresh();
    },
    setPaused(next) {
      paused = next;
      refresh();
    },
    configure({ effects, music, muted }) {
      const most = muted ? 0 : 10;
      volumes = { effects: within(effects, most), music: within(music, most) };
      applyVolumes(1);
      refresh();
    },
  };
}

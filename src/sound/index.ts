/** All of the game's sound, behind one object. Any call is safe at any time, also where there is no audio. */

import type { GameEvent, Run } from '../game/index.ts';
import { PLAIN } from './arrangement.ts';
import { createAudioOutput } from './context.ts';
import { CUES, type CueName } from './effects.ts';
import { type Engine, startEngine } from './engine.ts';
import { type Mixer, setVolume } from './mixer.ts';
import { createMusic } from './music.ts';
import { createReactions } from './reactions.ts';
import { JINGLES, type JingleName, LOOPS, type LoopName } from './songs/index.ts';
import { type Soundtrack, soundtrackOf } from './soundtrack.ts';

/** Volumes run from 0 to 10. */
interface Settings {
  readonly effects: number;
  readonly music: number;
  readonly muted: boolean;
}

export interface Sound {
  /** Menus, the count-in and awards. These sound while paused too. */
  cue(name: CueName): void;
  /** Call it on each frame of a run. It chooses the song, its layers and the engine's note. */
  follow(run: Run): void;
  /** Plays an effect for each of the events of the step that `run` has just taken. */
  react(events: readonly GameEvent[], run: Run): void;
  /** Away from a run: loops a song, or none, and stops the engine. Asking again changes nothing. */
  music(song: LoopName | undefined): void;
  /** Plays once, while the loop waits. It ends early if a run or another loop starts. */
  jingle(name: JingleName): void;
  /** Silences the music, which keeps its place, and the engine. */
  setPaused(paused: boolean): void;
  configure(settings: Settings): void;
}

/** Milliseconds between rounds of scheduling. Short rounds keep each one's work a small part of a frame. */
const ROUND = 100;

/** The engine glides from one setting to the next, so finer ones would only be more work. */
const POWER_STEP = 10;

const within = (value: number, most: number): number => Math.min(Math.max(value, 0), most) || 0;

export function createSound(): Sound {
  const output = createAudioOutput(refresh);
  const music = createMusic();
  const react = createReactions(music.nextTick);
  let volumes = { effects: 7, music: 7 };
  let paused = false;
  let asked: Soundtrack = { song: undefined, multiplier: PLAIN };
  let engine: Engine | undefined;
  let mixer: Mixer | undefined;

  /** A silent channel is given no work. */
  const mixerFor = (channel: 'effects' | 'music'): Mixer | undefined =>
    volumes[channel] > 0 ? mixer : undefined;

  function driveEngine(): void {
    const effects = mixerFor('effects');
    if (effects && !paused && asked.power !== undefined) {
      const power = POWER_STEP * Math.round(within(asked.power, 100) / POWER_STEP);
      engine ??= startEngine(effects, power);
      engine.setPower(power);
    } else stopEngine();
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
    const live = output.mixer();
    if (live !== mixer) {
      stopEngine();
      applyVolumes(0);
      mixer = live;
      applyVolumes(1);
    }
    // A jingle belongs to its moment, so one that cannot be heard is not saved for later.
    if (!mixerFor('music')) music.jingle(undefined);
    music.update(paused ? undefined : mixerFor('music'));
    driveEngine();
  }

  function ask(next: Soundtrack): void {
    const before = asked;
    asked = next;
    if (next.song && !before.song) music.jingle(undefined);
    music.loop(next.song);
    music.setMultiplier(next.multiplier);
    // New layers can wait for the next round, but a hit must take them away at once.
    if (next.song !== before.song || next.multiplier < before.multiplier) refresh();
    else driveEngine();
  }

  function jingle(name: JingleName): void {
    music.jingle(JINGLES[name]);
    refresh();
  }

  setInterval(() => {
    output.checkClock();
    refresh();
  }, ROUND);

  return {
    cue(name) {
      // A gamepad's presses reach the page as no event, so a cue is the only sign of them.
      output.wake();
      const effects = mixerFor('effects');
      effects?.synth.play(CUES[name], effects.effects, effects.context.currentTime);
    },
    follow: (run) => ask(soundtrackOf(run)),
    react(events, run) {
      if (events.length === 0) return;
      const effects = mixerFor('effects');
      if (effects) react(effects, events, run.mode === 'classic' ? 1 : run.multiplier);
      // A trial's finish has its par's cue, and its song plays on into the next try.
      if (run.mode === 'arcade' && events.some(({ type }) => type === 'ending')) jingle('ending');
    },
    music: (name) => ask({ song: name && LOOPS[name][0], multiplier: PLAIN }),
    jingle,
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

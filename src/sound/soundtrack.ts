/** What each stage sounds like at a moment of a run: its song, that song's layers, and its engine. */

import { type ArcadeCometsRun, isBossWave, WAVES } from '../game/comets/index.ts';
import type { Run } from '../game/index.ts';
import { enginePower, sectionOf } from '../game/ridge/index.ts';
import { PLAIN, type Song } from './arrangement.ts';
import { LOOPS, type LoopName } from './songs/index.ts';

export interface Soundtrack {
  readonly song: Song | undefined;
  /** Chooses the song's layers. */
  readonly multiplier: number;
  /** From 0 to 100, while an engine runs. */
  readonly power?: number | undefined;
}

/** Endless play goes round the variations again. */
function songOf(name: LoopName, variation = 0): Song | undefined {
  return LOOPS[name][variation % LOOPS[name].length];
}

/** In Arcade the sky changes as a boss falls. */
function skyOf({ course, section, part }: ArcadeCometsRun): number {
  return course?.sky ?? Math.floor((section + (part === 'wave' ? 0 : 1)) / WAVES.bossEvery);
}

function songFor(run: Run): Song | undefined {
  if (run.mode === 'classic') return songOf(run.stage);
  if (run.stage === 'ridge') return songOf('ridge', sectionOf(run, run.section).region);
  const fighting = run.mode === 'arcade' && isBossWave(run.section) && run.part === 'wave';
  return fighting ? songOf('boss') : songOf('comets', skyOf(run));
}

export function soundtrackOf(run: Run): Soundtrack {
  return {
    song: songFor(run),
    multiplier: run.mode === 'classic' ? PLAIN : run.multiplier,
    power: run.stage === 'ridge' && !run.over ? enginePower(run) : undefined,
  };
}

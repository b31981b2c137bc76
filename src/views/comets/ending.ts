/** The ending: friends fly past in formation, under fireworks. */

import type Phaser from 'phaser';
import { COMET_ART } from '../../art/comets/comets.ts';
import { escort } from '../../art/comets/ufo.ts';
import { speckle } from '../../art/noise.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { WAVES } from '../../game/comets/tuning.ts';
import { SCREEN } from '../../game/run.ts';
import type { Effects } from '../effects.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../sprites.ts';
import type { RunPart } from '../stage-view.ts';
import { bake } from '../textures.ts';

const FIREWORKS = [COMET_ART.plain, COMET_ART.ice, COMET_ART.splitter, COMET_ART.pod] as const;
const FIREWORK_STEPS = 24;
const ESCORTS = 9;

/** Steps since the ending began, while it plays. */
export function endingTime(run: CometsRun): number | undefined {
  const playing = run.mode === 'arcade' && run.section === WAVES.count - 1 && run.rest > 0;
  return playing ? WAVES.endingRest - run.rest : undefined;
}

export function addEnding(scene: Phaser.Scene, effects: Effects): RunPart<CometsRun> {
  const sprites = addSprites(scene, DEPTH.actors + 4);
  return {
    react(run) {
      const time = endingTime(run);
      if (time === undefined || time % FIREWORK_STEPS !== 0 || time > WAVES.endingRest - 90) return;
      const { inks } = FIREWORKS[(time / FIREWORK_STEPS) % FIREWORKS.length] ?? FIREWORKS[0];
      const side = (time / FIREWORK_STEPS) % 2 ? 20 : SCREEN - 80;
      const at = { x: side + 60 * speckle(time, 1), y: 40 + 120 * speckle(time, 2) };
      effects.burst(at, { count: 56, inks, speed: 1.9, life: 80, size: 2, gravity: 0.008 });
    },
    draw(run) {
      const time = endingTime(run);
      sprites((put) => {
        if (time === undefined) return;
        const key = bake(scene, 'escort', escort);
        const lead = look.reducedMotion ? 160 : time - 50;
        for (let i = 0; i < ESCORTS; i++) {
          const rank = (i + 1) >> 1;
          const bob = look.reducedMotion ? 0 : Math.round(2 * Math.sin(time / 14 + i));
          put(key, (time >> 4) % 2, lead - 19 * rank, 196 + (i % 2 ? 7 : -7) * rank + bob);
        }
      });
    },
  };
}

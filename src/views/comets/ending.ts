/** The ending: friends come and dance round the UFO, between the laser's ends, under fireworks. */

import { baked } from '../../art/baked.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { escort } from '../../art/comets/ufo.ts';
import { speckle } from '../../art/noise.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { FINE, HALF_TURN, pointAt, ringOf, WAVES } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Effects } from '../effects.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../pictures.ts';
import type { RunPart } from '../stage-view.ts';

const FIREWORKS = [COMET_ART.plain, COMET_ART.ice, COMET_ART.splitter, COMET_ART.pod] as const;
const FIREWORK_STEPS = 20;

/** Their bearings from each end of the laser, and the steps that they take to come and to go. */
const ESCORTS = { places: [300, 600, 900, 1200, 1500], journey: 90 } as const;

/** Steps since the ending began, while it plays. */
export function endingTime(run: CometsRun): number | undefined {
  const playing = run.mode !== 'classic' && run.section === run.finish - 1 && run.part === 'rest';
  return playing ? run.clock : undefined;
}

const escortFrames = baked(escort);

const STILL = { bearing: 0, away: 0, frame: 0 };

/** `away` is 1 off the screen and 0 on the ring. */
function danceAt(time: number, bearing: number): typeof STILL {
  const left = Math.max(0, 1 - Math.min(time, WAVES.endingRest - time) / ESCORTS.journey);
  return { bearing, away: left * left, frame: (time >> 4) % 2 };
}

export function addEnding(host: Host, effects: Effects): RunPart<CometsRun> {
  const sprites = addSprites(host, DEPTH.actors + 4);
  return {
    react(run) {
      const time = endingTime(run);
      if (time === undefined || time % FIREWORK_STEPS !== 0 || time > WAVES.endingRest - 90) return;
      const { inks } = FIREWORKS[(time / FIREWORK_STEPS) % FIREWORKS.length] ?? FIREWORKS[0];
      const side = (time / FIREWORK_STEPS) % 2 ? 20 : SCREEN - 70;
      const at = { x: side + 50 * speckle(time, 1), y: 80 + 120 * speckle(time, 2) };
      effects.burst(at, { count: 52, inks, speed: 1.8, life: 90, size: 3, gravity: 0.008 });
    },
    draw(run) {
      const time = endingTime(run);
      sprites((put) => {
        if (time === undefined || run.mode === 'classic') return;
        const { bearing, away, frame } = look.reducedMotion ? STILL : danceAt(time, run.bearing);
        for (const place of ESCORTS.places) {
          for (const end of [0, HALF_TURN]) {
            const { x, y } = pointAt(
              bearing + end + place,
              Math.round((ringOf(run).radius + 140 * away) * FINE),
            );
            put(escortFrames()[frame], x, y);
          }
        }
      });
    },
  };
}

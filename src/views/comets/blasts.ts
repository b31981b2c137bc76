/** The shock rings that spread from a kill, and from a boss's death. */

import { ring } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import type { Point } from '../../collision/index.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { look } from '../look.ts';
import type { RunPart } from '../stage-view.ts';

/** Its first radius, the pixels that it grows a step, the steps that it lasts, and its inks as it ages. */
interface Shock {
  readonly radius: number;
  readonly speed: number;
  readonly life: number;
  readonly inks: readonly Ink[];
}

const KILL: Shock = { radius: 7, speed: 1, life: 10, inks: ['w', 'L', 'd'] };
const BOSS: Shock = { radius: 26, speed: 3, life: 50, inks: ['w', 'q', 'p', 'o', 'n'] };

export function createBlasts(): RunPart<CometsRun> {
  let blasts: { readonly at: Point; readonly began: number; readonly shock: Shock }[] = [];
  return {
    react({ steps }, events) {
      blasts = blasts.filter(({ began, shock }) => steps - began < shock.life);
      for (const event of events) {
        if (event.type === 'kill') blasts.push({ at: event, began: steps, shock: KILL });
        if (event.type === 'boss-down') blasts.push({ at: event, began: steps, shock: BOSS });
      }
    },
    draw({ steps }, live) {
      for (const { at, began, shock } of blasts) {
        const age = steps - began;
        const ink = shock.inks[Math.floor((shock.inks.length * age) / shock.life)] ?? 'w';
        const radius = shock.radius + (look.reducedMotion ? 0 : age * shock.speed);
        ring(live, at, radius, ink, age < shock.life / 2 ? 1 : 2);
        ring(live, at, radius - 3, ink, 3);
      }
    },
  };
}

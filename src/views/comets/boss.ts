/** Draws a boss, and the signals that tell what it will do next. */

import { baked } from '../../art/baked.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import { BOSS_ART, POSES, type Pose } from '../../art/comets/bosses.ts';
import { fillRect, line } from '../../art/draw.ts';
import { locatePoint } from '../../collision/index.ts';
import type { Boss, BossKind } from '../../game/comets/index.ts';
import { FIGHTS, FINE, pointAt, UFO } from '../../game/comets/index.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../pictures.ts';
import { drawChevron } from './comets.ts';

const bossFrames = baked((kind: BossKind) => {
  const { hull } = FIGHTS[kind];
  return BOSS_ART[kind]({ corners: hull.points, covers: (pixel) => locatePoint(pixel, hull) !== 'outside' });
});

const PIPS = 16;

const SIGNALS: Record<BossKind, (live: Bitmap, boss: Boss, time: number) => void> = {
  /** Arrows down the lane of its charge, and a pip for each pass that it takes to turn it. */
  mace(live, { phase, bearing, range, passes, hulls: [hull] }, time) {
    if (!hull) return;
    for (let ahead = 27 + ((time >> 1) % 10); ahead < range / FINE - UFO.radius - 2; ahead += 10) {
      drawChevron(live, hull.at, ahead, phase === 'guard' ? 'R' : 'n');
    }
    for (let i = 0; i < passes; i++) {
      const { x, y } = pointAt(bearing + (i - (passes - 1) / 2) * 36, range + 24 * FINE);
      fillRect(live, x - 2, y - 2, 5, 5, 'k');
      fillRect(live, x - 1, y - 1, 3, 3, 'q');
    }
  },

  /** A dial that fills until it opens, and then runs down. */
  prism(live, { phase, timer, span, hulls: [hull] }) {
    if (!hull) return;
    const share = phase === 'guard' ? 1 - timer / span : timer / span;
    for (let i = 0; i < PIPS; i++) {
      const angle = (2 * Math.PI * (i + 0.5)) / PIPS;
      const [x, y] = [
        hull.at.x + Math.round(24 * Math.sin(angle)),
        hull.at.y - Math.round(25 * Math.cos(angle)),
      ];
      if (i < share * PIPS) fillRect(live, x - 1, y - 1, 2, 2, phase === 'guard' ? 'H' : 'p');
      else fillRect(live, x, y, 1, 1, 'F');
    }
  },

  /** The arc of lightning along which the light passes. */
  twins(live, boss, time) {
    const [first = 0, second = 0] = FIGHTS.twins.bearings(boss);
    const link = (i: number) =>
      pointAt(first + 130 + i * 25, boss.range + (((i + (time >> 3)) % 3) - 1) * 2 * FINE);
    for (let i = 0; first + 130 + (i + 1) * 25 <= second - 120; i++) line(live, link(i), link(i + 1), 'e');
  },
};

function poseOf({ phase, lit }: Boss, hull: number, time: number): Pose {
  if (phase === 'roam') return 'ghost';
  if (phase === 'guard' || hull !== lit) return 'shut';
  return time % 32 < 16 ? 'open' : 'blink';
}

/** `hurt` is the hull that has just been hit, if one has. */
export function addBoss(host: Host): (boss: Boss | null, live: Bitmap, steps: number, hurt?: number) => void {
  const sprites = addSprites(host, DEPTH.actors + 2);
  return (boss, live, steps, hurt) =>
    sprites((put) => {
      if (!boss) return;
      const time = look.reducedMotion ? 0 : steps;
      const frames = bossFrames(boss.kind);
      for (const [i, { at }] of boss.hulls.entries()) {
        put(frames[POSES.indexOf(i === hurt ? 'hurt' : poseOf(boss, i, time))], at.x, at.y);
      }
      if (boss.phase !== 'roam') SIGNALS[boss.kind](live, boss, time);
    });
}

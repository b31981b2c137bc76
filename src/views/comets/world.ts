/** Everything in the field of Comets, from the sky to the laser. */

import type Phaser from 'phaser';
import type { Bitmap } from '../../art/bitmap.ts';
import { nearRing, saucer, shield, wreck } from '../../art/comets/ufo.ts';
import { ring } from '../../art/draw.ts';
import type { Point } from '../../collision/index.ts';
import { isInRing } from '../../game/comets/comets.ts';
import { CENTRE, RING, UFO } from '../../game/comets/field.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import { LIVES } from '../../game/run.ts';
import type { Effects } from '../effects.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites, type PutSprite } from '../sprites.ts';
import type { RunPart } from '../stage-view.ts';
import { bake } from '../textures.ts';
import { addBoss } from './boss.ts';
import { addComets } from './comets.ts';
import { addEnding } from './ending.ts';
import { drawLaser, GLOW } from './laser.ts';
import { answer } from './reactions.ts';
import { addSky } from './sky.ts';

/** Steps that each highlight shows. None starts again within `rest`, which keeps flashes to three a second. */
const SHOW = { near: 10, mended: 40, hurt: 3, blast: 10, rest: 20 } as const;

export function addWorld(scene: Phaser.Scene, start: CometsRun, effects: Effects): RunPart<CometsRun> {
  const [sky, comets, boss, ending] = [
    addSky(scene),
    addComets(scene),
    addBoss(scene),
    addEnding(scene, effects),
  ];
  const sprites = addSprites(scene, DEPTH.actors);
  /** The step at which each highlight last began. */
  const began = { near: -Infinity, mended: -Infinity, hurt: -Infinity };
  let blasts: (Point & { readonly step: number })[] = [];
  let hurtHull = 0;
  let glow = start.heading * GLOW;

  const showing = (run: CometsRun, what: keyof typeof began): boolean => run.steps - began[what] < SHOW[what];

  function highlight(run: CometsRun, event: GameEvent): void {
    const begin = (what: keyof typeof began): void => {
      if (run.steps - began[what] >= SHOW.rest) began[what] = run.steps;
    };
    if (event.type === 'kill') blasts.push({ x: event.x, y: event.y, step: run.steps });
    if (event.type === 'kill' && event.near) begin('near');
    if (event.type === 'pod-docked') begin('mended');
    if (event.type === 'boss-hit' && run.mode === 'arcade' && run.boss) {
      hurtHull = run.boss.hulls.findIndex(({ at }) => at.x === event.x && at.y === event.y);
      begin('hurt');
    }
  }

  function shieldFrame(run: CometsRun): number {
    if (run.mode === 'classic') return LIVES - 1;
    if (run.grace > 0) return LIVES;
    return showing(run, 'mended') ? LIVES + 1 : run.lives - 1;
  }

  function putUfo(put: PutSprite, run: CometsRun): void {
    const { x, y } = CENTRE;
    if (run.mode === 'arcade') {
      const tempted = run.comets.some((comet) => comet.passes > 0 && comet.kind !== 'pod' && isInRing(comet));
      put(
        bake(scene, 'near-ring', () => nearRing(RING.radius)),
        showing(run, 'near') ? 2 : tempted ? 1 : 0,
        x,
        y,
      );
    }
    const time = look.reducedMotion ? 0 : run.steps;
    put(
      bake(scene, 'shield', () => shield(UFO.radius)),
      run.over ? LIVES : shieldFrame(run),
      x,
      y,
    );
    if (run.over) put(bake(scene, 'wreck', wreck), 0, x, y);
    else put(bake(scene, 'saucer', saucer), Math.floor(time / 5) % 6, x, y - (Math.floor(time / 40) % 2));
  }

  function drawBlasts(live: Bitmap, run: CometsRun): void {
    for (const blast of blasts) {
      const age = run.steps - blast.step;
      ring(live, blast, 7 + age, age < 3 ? 'w' : age < 6 ? 'L' : 'd', age < 5 ? 1 : 2);
      if (age < 2) ring(live, blast, 4 + 2 * age, 'q');
    }
  }

  return {
    react(run, events) {
      glow += (run.heading * GLOW - glow) / 4;
      blasts = blasts.filter(({ step }) => run.steps - step < SHOW.blast);
      for (const event of events) {
        answer(event, effects);
        highlight(run, event);
      }
      ending.react(run, events);
    },
    draw(run, live) {
      sky(run);
      sprites((put) => putUfo(put, run));
      comets(run, live);
      if (run.mode === 'arcade') boss(run.boss, live, run.steps, showing(run, 'hurt') ? hurtHull : undefined);
      ending.draw(run, live);
      drawLaser(live, CENTRE, run.aim, glow);
      drawBlasts(live, run);
    },
  };
}

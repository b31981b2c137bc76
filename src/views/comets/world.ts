/** Everything in the field of Comets, from the sky to the laser. */

import { baked } from '../../art/baked.ts';
import { nearRing, saucer, shield, wreck } from '../../art/comets/ufo.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { CENTRE, RING, UFO } from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import { LIVES } from '../../game/run.ts';
import type { Effects } from '../effects.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites, type PutSprite } from '../pictures.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { createBlasts } from './blasts.ts';
import { addBoss } from './boss.ts';
import { addComets } from './comets.ts';
import { addEnding } from './ending.ts';
import { drawLaser, GLOW } from './laser.ts';
import { answer } from './reactions.ts';
import { addSky } from './sky.ts';

/** Steps that each highlight shows. None starts again within `rest`, which keeps flashes to three a second. */
const SHOW = { near: 10, mended: 40, hurt: 3, rest: 20 } as const;

const art = baked(() => ({
  ring: nearRing(RING.radius),
  shield: shield(UFO.radius),
  saucer: saucer(),
  wreck: wreck(),
}));

export function addWorld(layers: RunLayers, start: CometsRun, effects: Effects): RunPart<CometsRun> {
  const [sky, comets, boss] = [addSky(layers.sky), addComets(layers.world), addBoss(layers.world)];
  const ending = addEnding(layers.world, effects);
  const sprites = addSprites(layers.world, DEPTH.actors);
  /** The step at which each highlight last began. */
  const began = { near: -Infinity, mended: -Infinity, hurt: -Infinity };
  const blasts = createBlasts();
  let hurtHull = 0;
  let glow = start.heading * GLOW;

  const showing = (run: CometsRun, what: keyof typeof began): boolean => run.steps - began[what] < SHOW[what];

  function highlight(run: CometsRun, event: GameEvent): void {
    const begin = (what: keyof typeof began): void => {
      if (run.steps - began[what] >= SHOW.rest) began[what] = run.steps;
    };
    if (event.type === 'kill' && event.near) begin('near');
    if (event.type === 'pod-docked') begin('mended');
    if (event.type === 'boss-hit' && run.mode !== 'classic' && run.boss) {
      hurtHull = run.boss.hulls.findIndex(({ at }) => at.x === event.x && at.y === event.y);
      begin('hurt');
    }
  }

  function shieldFrame(run: CometsRun): number {
    if (run.over) return LIVES;
    if (run.mode === 'classic') return LIVES - 1;
    if (run.grace > 0) return LIVES;
    return showing(run, 'mended') ? LIVES + 1 : run.lives - 1;
  }

  function putUfo(put: PutSprite, run: CometsRun): void {
    const { x, y } = CENTRE;
    const time = look.reducedMotion ? 0 : run.steps;
    if (run.mode !== 'classic') put(art().ring[showing(run, 'near') ? 1 : 0], x, y);
    put(art().shield[shieldFrame(run)], x, y);
    if (run.over) put(art().wreck, x, y);
    else put(art().saucer[Math.floor(time / 5) % 6], x, y - (Math.floor(time / 40) % 2));
  }

  return {
    react(run, events) {
      glow += (run.heading * GLOW - glow) / 4;
      blasts.react(run, events);
      for (const event of events) {
        answer(run, event, effects);
        highlight(run, event);
      }
      ending.react(run, events);
    },
    draw(run, live, xray) {
      sky(run);
      sprites((put) => putUfo(put, run));
      comets(run, live, xray);
      if (run.mode !== 'classic')
        boss(run.boss, live, run.steps, showing(run, 'hurt') ? hurtHull : undefined);
      ending.draw(run, live, xray);
      if (!xray) drawLaser(live, CENTRE, run.aim, glow);
      blasts.draw(run, live, xray);
    },
  };
}

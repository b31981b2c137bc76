/** Everything in the field of Comets, from the sky to the laser. */

import { baked } from '../../art/baked.ts';
import { nearRing, saucer, shield, wreck } from '../../art/comets/ufo.ts';
import { ring } from '../../art/draw.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { CENTRE, ringOf, SCORE, UFO } from '../../game/comets/index.ts';
import { type GameEvent, hasOneLife } from '../../game/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import type { Effects } from '../effects.ts';
import { DEPTH, look } from '../look.ts';
import { addSheet, addSprites, type PutSprite } from '../pictures.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { addBoss } from './boss.ts';
import { addComets } from './comets.ts';
import { addEnding } from './ending.ts';
import { drawHeading, drawLaser } from './laser.ts';
import { createBlasts, reactTo } from './reactions.ts';
import { addSky } from './sky.ts';

/** Steps that each highlight shows. None starts again within `rest`, which keeps flashes to three a second. */
const SHOW = { near: 10, mended: 40, hurt: 3, rest: 20 } as const;

/** Steps in which the laser's wake grows again after a reversal. Any quicker, and a hot one would flash. */
const WAKE_STEPS = 14;

/** The ring, and within it a dotted circle where close begins and another where razor does. */
const rings = baked((radius: number) =>
  nearRing(radius).map((frame) => {
    const middle = { x: frame.width >> 1, y: frame.height >> 1 };
    ring(frame, middle, UFO.radius + SCORE.gaps.close, 'n', 3);
    ring(frame, middle, UFO.radius + SCORE.gaps.razor, 'F', 2);
    return frame;
  }),
);
const art = baked(() => ({
  shield: shield(UFO.radius),
  saucer: saucer(),
  wreck: wreck(),
}));

const isLost = (run: CometsRun): boolean => (run.mode === 'classic' ? run.over : run.lives === 0);

export function addWorld(layers: RunLayers, _start: CometsRun, effects: Effects): RunPart<CometsRun> {
  const [sky, comets, boss] = [addSky(layers.sky), addComets(layers.world), addBoss(layers.world)];
  const ending = addEnding(layers.world, effects);
  const sprites = addSprites(layers.world, DEPTH.actors);
  const floor = addSprites(layers.world, DEPTH.ghost - 0.1);
  // Under the comets and the words, so that its wake hides none.
  const laser = addSheet(layers.world, SCREEN, SCREEN, DEPTH.ghost + 0.1);
  /** The step at which each highlight last began. */
  const began = { near: -Infinity, mended: -Infinity, hurt: -Infinity };
  const blasts = createBlasts();
  let hurtHull = 0;
  let reversed = -Infinity;

  const showing = (run: CometsRun, what: keyof typeof began): boolean => run.steps - began[what] < SHOW[what];

  function highlight(run: CometsRun, event: GameEvent): void {
    const begin = (what: keyof typeof began): void => {
      if (run.steps - began[what] >= SHOW.rest) began[what] = run.steps;
    };
    if (event.type === 'kill' && event.near) begin('near');
    if (event.type === 'reverse') reversed = run.steps;
    if (['pod-docked', 'bargain-taken', 'mend'].includes(event.type)) begin('mended');
    if (event.type === 'boss-hit' && run.mode !== 'classic' && run.boss) {
      hurtHull = run.boss.hulls.findIndex(({ at }) => at.x === event.x && at.y === event.y);
      begin('hurt');
    }
  }

  function shieldFrame(run: CometsRun): number {
    if (isLost(run)) return LIVES;
    if (run.mode === 'classic') return LIVES - 1;
    if (run.grace > 0) return LIVES;
    if (showing(run, 'mended')) return LIVES + 1;
    return (hasOneLife(run) ? LIVES : run.lives) - 1;
  }

  function putUfo(put: PutSprite, run: CometsRun): void {
    const { x, y } = CENTRE;
    const time = look.reducedMotion ? 0 : run.steps;
    put(art().shield[shieldFrame(run)], x, y);
    if (isLost(run)) put(art().wreck, x, y);
    else put(art().saucer[Math.floor(time / 5) % 6], x, y - (Math.floor(time / 40) % 2));
  }

  return {
    react(run, events) {
      const isGraded = events.some(({ type }) => type === 'near-miss');
      blasts.react(run, events);
      for (const event of events) {
        reactTo(run, event, isGraded, effects);
        highlight(run, event);
      }
      ending.react(run, events);
    },
    draw(run, live, xray) {
      sky(run);
      floor((put) => {
        if (run.mode !== 'classic')
          put(rings(ringOf(run).radius)[showing(run, 'near') ? 1 : 0], CENTRE.x, CENTRE.y);
      });
      sprites((put) => putUfo(put, run));
      comets(run, live, xray);
      if (run.mode !== 'classic')
        boss(run.boss, live, run.steps, showing(run, 'hurt') ? hurtHull : undefined);
      ending.draw(run, live, xray);
      const beam = { pivot: CENTRE, aim: run.aim, heading: run.heading };
      if (xray) drawHeading(live, beam);
      laser.redraw((bitmap) => {
        if (xray) return;
        const grown = Math.min(1, (run.steps - reversed + 3) / WAKE_STEPS);
        drawLaser(bitmap, beam, run.mode === 'classic' ? 1 : run.multiplier, grown);
      });
      blasts.draw(run, live, xray);
    },
  };
}

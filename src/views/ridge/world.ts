/** Everything in the world of Ridge, from the sky to the plane. */

import type { RidgeRun } from '../../game/ridge/index.ts';
import type { Effects } from '../effects.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { addAirfield, celebrate } from './airfield.ts';
import { addBackdrop } from './backdrop.ts';
import { cameraOf } from './camera.ts';
import { addFixtures } from './fixtures.ts';
import { addPlane, puffExhaust } from './plane.ts';
import { react } from './reactions.ts';
import { addRock } from './rock.ts';
import { addSkim } from './skim.ts';
import { classicTerrain, terrainOf } from './terrain.ts';
import { addWeather } from './weather.ts';
import { addWreck } from './wreck.ts';

export function addWorld(layers: RunLayers, start: RidgeRun, effects: Effects): RunPart<RidgeRun> {
  const { sky, world } = layers;
  const classic = start.mode === 'classic';
  const terrain = classic ? classicTerrain() : terrainOf(start);
  const backdrop = addBackdrop(sky, start);
  const rock = addRock(world, terrain);
  const arcadeParts = classic ? [] : [addWeather(layers), addAirfield(world), addFixtures(world)];
  const skim = classic ? undefined : addSkim(layers, terrain);
  const plane = addPlane(world);
  const wreck = addWreck(world, terrain, effects.age);
  /** Where the plane last flew unharmed. */
  let intact = start.plane;

  return {
    react(run, events) {
      for (const event of events) {
        react(run, event, effects, terrain);
        if (event.type === 'crash') wreck.begin(intact);
      }
      intact = run.plane;
      plane.follow(run);
      puffExhaust(run, effects);
      if (run.mode !== 'classic') celebrate(run, effects);
    },
    draw(run, live, xray) {
      const camera = cameraOf(run);
      backdrop(run, camera.x);
      rock(camera);
      // A view that was told of no crash shows the plane whole where it struck.
      const whole = !wreck.draw(run.contact !== null, camera);
      plane.draw(run, xray ? undefined : live, camera, whole);
      if (run.mode === 'classic') return;
      for (const part of arcadeParts) part(run, camera);
      skim?.(run, live, camera, xray);
    },
  };
}

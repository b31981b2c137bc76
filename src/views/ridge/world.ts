/** Everything in the world of Ridge, from the sky to the plane. */

import type { RidgeRun } from '../../game/ridge/index.ts';
import type { Effects } from '../effects.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { addAirfield, celebrate } from './airfield.ts';
import { addBackdrop } from './backdrop.ts';
import { cameraOf } from './camera.ts';
import { addFixtures } from './fixtures.ts';
import { addPlane, puffExhaust, throwSparks } from './plane.ts';
import { answer } from './reactions.ts';
import { addRock } from './rock.ts';
import { terrainOf } from './terrain.ts';
import { addWeather } from './weather.ts';
import { addWreck } from './wreck.ts';

export function addWorld(layers: RunLayers, start: RidgeRun, effects: Effects): RunPart<RidgeRun> {
  const terrain = terrainOf(start);
  const backdrop = addBackdrop(layers.sky, start);
  const rock = addRock(layers.world, terrain);
  const arcadeParts =
    start.mode !== 'classic'
      ? [addWeather(layers), addAirfield(layers.world), addFixtures(layers.world)]
      : [];
  const plane = addPlane(layers.world);
  const wreck = addWreck(layers.world, terrain, effects.age);
  /** Where the plane last flew unharmed. */
  let intact = start.plane;

  return {
    react(run, events) {
      for (const event of events) {
        answer(run, event, effects);
        if (event.type === 'skim') throwSparks(terrain, run.plane, event.closeness, effects);
        if (event.type === 'crash') wreck.begin(intact);
      }
      intact = run.plane;
      puffExhaust(run, effects);
      if (run.mode !== 'classic') celebrate(run, effects);
    },
    draw(run, _live, xray) {
      const camera = cameraOf(run);
      // X-ray's paper hides the sky.
      if (!xray) backdrop(run, camera.x);
      rock(camera);
      if (run.mode !== 'classic') for (const part of arcadeParts) part(run, camera);
      // A replay is told of no crash, and so shows the plane whole where it struck.
      plane(run, camera, !wreck.draw(run.contact !== null, camera));
    },
  };
}

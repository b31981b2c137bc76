import { expect, test } from 'vitest';
import { createBitmap, stamp } from '../../src/art/bitmap.ts';
import { beginDrag } from '../../src/editing/ridge/drag.ts';
import { firstFlight } from '../../src/editing/ridge/flight.ts';
import { TOOLS } from '../../src/editing/ridge/strokes.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { paintTerrain, terrainOf } from '../../src/views/ridge/terrain.ts';
import { createChangingRock } from '../../src/views/workshop/ridge/rock.ts';
import { grown, growthOf, randomFlight } from '../editing/ridge/flights.ts';

test.each([0, 1, 2])(
  'rock that is kept across edits has the pixels of rock painted afresh: seed %i',
  (seed) => {
    const [random, rock] = [createRandom(seed), createChangingRock()];
    let { course } = grown(firstFlight(randomFlight(seed, 700)), growthOf(seed));
    for (const tool of Object.keys(TOOLS)) {
      const camera = roll(random, 400, 600);
      const place = () => ({ x: camera + roll(random, 0, 239), y: roll(random, 24, 223) });
      const drag = beginDrag(course, tool, place(), 240);
      for (const to of [place(), place()]) {
        drag.moveTo(to, [camera, camera + 240]);
        rock.show(drag.preview() ?? course, camera, seed === 0 ? 0 : Infinity);
      }
      course = drag.end() ?? course;
      rock.show(course, camera, Infinity);
      const [kept, fresh] = [createBitmap(240, 240), createBitmap(240, 240)];
      stamp(kept, rock.bitmap, rock.left - camera, 0);
      paintTerrain(fresh, terrainOf({ seed: 0, course }), camera);
      expect(kept.inks.filter((ink, i) => ink !== fresh.inks[i]).length, tool).toBe(0);
    }
  },
);

import { expect, test } from 'vitest';
import {
  circleHitsPolygon,
  locatePoint,
  polygonsOverlap,
  segmentsIntersect,
} from '../../../src/collision/index.ts';
import { Button } from '../../../src/game/index.ts';
import { spansAt } from '../../../src/game/ridge/columns.ts';
import { fly, pixelOf } from '../../../src/game/ridge/flight.ts';
import { HULLS, REACH, tiltOf } from '../../../src/game/ridge/hull.ts';
import { layOut, shelfOf } from '../../../src/game/ridge/layout.ts';
import { MOUNTAIN } from '../../../src/game/ridge/mountain.ts';
import { pieceOf, windAt } from '../../../src/game/ridge/terrain.ts';
import { CRATES, FINE, FLIGHT, FUEL, hardness, RANGE } from '../../../src/game/ridge/tuning.ts';
import { SCREEN } from '../../../src/game/run.ts';
import { cameraOf } from '../../../src/views/ridge/camera.ts';
import { runAt, upTo } from '../../support/ridge-runs.ts';

const SECTIONS = [...upTo(51), ...upTo(25, 1000)];
const PIECES = upTo(6).flatMap((seed) => SECTIONS.map((section) => ({ seed, ...pieceOf(seed, section) })));
const groundAt = ({ rocks }, x) => spansAt(rocks[0], x)[0].top;

test('a piece depends on its seed and its number, and on nothing made before it', () => {
  const forward = upTo(30).map((section) => layOut(5, section));
  const backward = upTo(30).map((i) => layOut(6, i) && layOut(5, 29 - i));
  expect(backward.toReversed()).toEqual(forward);
  expect(layOut(6, 3).ground).not.toEqual(forward[3].ground);
});

test('the range opens with the outline of the Classic mountain, lowered', () => {
  const piece = pieceOf(9, 0);
  for (const { x, y } of MOUNTAIN.points.filter((corner) => corner.y < 300 && corner.x < 500)) {
    const height = shelfOf(9, 0) - groundAt(piece, RANGE.shelf + x);
    expect(height).toBe(Math.trunc((260 - y) * 0.28) + 0);
  }
});

test('each region brings its own idea, and no earlier one has it', () => {
  const firstWith = (has) => Math.min(...PIECES.filter(has).map(({ section }) => Math.floor(section / 5)));
  const sheer = (piece) => upTo(630).some((x) => groundAt(piece, x) - groundAt(piece, x + 8) > 24);
  expect(firstWith((piece) => piece.section < 10 && sheer(piece))).toBe(1);
  expect(firstWith(({ rocks }) => rocks.length > 1)).toBe(2);
  expect(firstWith(({ lodes }) => lodes.length > 0)).toBe(3);
  expect(firstWith(({ gusts }) => gusts.length > 0)).toBe(4);
  expect(firstWith(({ boulders }) => boulders.length > 0)).toBe(4);
});

test('pieces meet at one height, and each checkpoint has a level shelf', () => {
  for (const piece of PIECES) {
    const { seed, section, rocks } = piece;
    const shelf = [0, 40, 80, RANGE.shelf].map((x) => groundAt(piece, x));
    expect(shelf).toEqual(Array(4).fill(shelfOf(seed, section)));
    expect(rocks[0].points).toContainEqual({ x: RANGE.section, y: shelfOf(seed, section + 1) });
  }
});

test('the roof of a cave meets itself at each seam', () => {
  const roofAt = (section, x) =>
    Math.max(
      ...pieceOf(1, section)
        .rocks[1].points.filter((p) => p.x === x)
        .map((p) => p.y),
    );
  for (const section of upTo(4, 10)) expect(roofAt(section, RANGE.section)).toBe(roofAt(section + 1, 0));
});

test('no outline crosses itself, or leaves its piece', () => {
  const faults = PIECES.flatMap(({ seed, section, rocks }) =>
    rocks.flatMap(({ points }) => {
      const corners = points.filter((p, i) => p.x !== points.at(i - 1).x || p.y !== points.at(i - 1).y);
      const edges = corners.map((p, i) => ({
        x1: corners.at(i - 1).x,
        y1: corners.at(i - 1).y,
        x2: p.x,
        y2: p.y,
      }));
      const crosses = edges.some((a, i) =>
        edges.slice(i + 2, i === 0 ? -1 : undefined).some((b) => segmentsIntersect(a, b)),
      );
      const strays = corners.some(({ x, y }) => x < 0 || x > RANGE.section || y < 0 || y > SCREEN);
      return crosses || strays ? [{ seed, section, crosses, strays }] : [];
    }),
  );
  expect(faults).toEqual([]);
});

test('every section but the runway has a camp on level ground, and a can in the air just over the ground', () => {
  for (const piece of PIECES.filter(({ section }) => section !== 25)) {
    const [camp] = piece.camps;
    for (const side of [-1, 1])
      expect(groundAt(piece, camp.x + side * (CRATES.campWidth / 2 - 1))).toBe(camp.y);
    expect(piece.cans.length).toBeGreaterThan(0);
    for (const can of piece.cans) {
      expect(groundAt(piece, can.x) - can.y).toBeLessThan(16);
      expect(piece.rocks.some((rock) => circleHitsPolygon({ ...can, radius: FUEL.canRadius }, rock))).toBe(
        false,
      );
    }
  }
});

test('endless flight keeps getting harder', () => {
  for (const [what, way] of Object.entries({
    slope: 1,
    spire: 1,
    gust: 1,
    cave: -1,
    arch: -1,
    tunnel: -1,
    squall: -1,
    can: -1,
  })) {
    const values = [24, 75, 1000].map((section) => way * hardness(what, section));
    expect(values[1], what).toBeGreaterThan(values[0]);
    expect(values[2], what).toBeGreaterThanOrEqual(values[1]);
  }
});

test('at top speed, half a second after a peak comes on screen, there is time to climb it from the deepest valley', () => {
  const rows = PIECES.flatMap(({ rocks }) => rocks[0].points.map(({ y }) => y).filter((y) => y < SCREEN));
  const [peak, valley] = [Math.min(...rows), Math.max(...rows)];
  const run = runAt(0);
  const inView = cameraOf(run).x + SCREEN - run.plane.x;
  const flight = { fineX: 0, fineY: (valley - REACH.y - 1) * FINE, speed: FLIGHT.fast, descent: 0 };
  for (let steps = 0; pixelOf(flight).x + REACH.x < inView; steps++) {
    fly(flight, steps < 30 ? Button.Right : Button.Up | Button.Left, true, 0);
  }
  expect(pixelOf(flight).y + REACH.y).toBeLessThan(peak);
});

test('at top speed, half a second after rock from above comes on screen, there is time to dive under it from the ceiling', () => {
  const inView = SCREEN - FLIGHT.screenX;
  const hanging = PIECES.flatMap(({ rocks, ...piece }) =>
    rocks
      .filter(({ bounds }) => bounds.top === 0 && bounds.left > 0)
      // Under one overhang, the plane cannot be at the ceiling when the next comes into view.
      .filter((rock, i, all) => i === 0 || all[i - 1].bounds.right < rock.bounds.left - inView)
      .map((rock) => ({ ...piece, rock })),
  );
  const struck = hanging.filter(({ seed, origin, rock }) => {
    const x = rock.bounds.left - inView;
    const flight = { fineX: x * FINE, fineY: FLIGHT.ceiling * FINE, speed: FLIGHT.fast, descent: 0 };
    for (let steps = 0; pixelOf(flight).y - REACH.y <= rock.bounds.bottom; steps++) {
      const wind = windAt(seed, origin.x + pixelOf(flight).x);
      fly(flight, steps < 30 ? Button.Right : Button.Down | Button.Left, true, wind);
      if (polygonsOverlap(HULLS[tiltOf(flight.descent)], pixelOf(flight), rock)) return true;
    }
    return false;
  });
  expect(hanging.length).toBeGreaterThan(100);
  expect(struck.map(({ seed, section }) => [seed, section])).toEqual([]);
});

test('the columns of a polygon hold all of its inside, and nothing outside it', () => {
  for (const rock of [9, 16, 21].flatMap((section) => pieceOf(2, section).rocks)) {
    const wrong = upTo(RANGE.section / 3).flatMap((i) => {
      const spans = spansAt(rock, 3 * i);
      return upTo(SCREEN).filter((y) => {
        const held = spans.some(({ top, bottom }) => top <= y && y <= bottom);
        return locatePoint({ x: 3 * i, y }, rock) === (held ? 'outside' : 'inside');
      });
    });
    expect(wrong).toEqual([]);
  }
});

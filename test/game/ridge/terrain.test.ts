import { expect, test } from 'vitest';
import { createClearance } from '../../../src/bots/ridge/clearance.ts';
import { locatePoint, polygonsOverlap } from '../../../src/collision/index.ts';
import { Button } from '../../../src/game/index.ts';
import { tiltOf } from '../../../src/game/ridge/hull.ts';
import {
  FINE,
  FLIGHT,
  fly,
  HULLS,
  pixelOf,
  RANGE,
  REACH,
  sectionOf,
  spansAt,
  windAt,
} from '../../../src/game/ridge/index.ts';
import { layOut } from '../../../src/game/ridge/layout.ts';
import { hardness } from '../../../src/game/ridge/tuning.ts';
import { SCREEN } from '../../../src/game/run.ts';
import { deadEndOf, faultOf, groundAt } from '../../support/ridge-courses.ts';
import { runAt, upTo } from '../../support/ridge-runs.ts';

/** Arcade to the ending, a lap of endless flight, and one so far on that nothing gets harder any more. */
const NUMBERS = [...upTo(51), ...upTo(25, 5000)];
const SECTIONS = upTo(5).flatMap((seed) => {
  const course = { seed };
  return NUMBERS.map((number) => ({ seed, course, ...sectionOf(course, number) }));
});
const named = (sections) => sections.map(({ seed, number }) => `seed ${seed}, section ${number}`);

test('a section depends on its seed and its number, and on nothing made before it', () => {
  const forward = upTo(30).map((section) => layOut(5, section));
  const backward = upTo(30).map((i) => layOut(6, i) && layOut(5, 29 - i));
  expect(backward.toReversed()).toEqual(forward);
});

test('even the opening differs by seed', () => {
  expect(new Set(upTo(50).map((seed) => JSON.stringify(layOut(seed, 0).ground))).size).toBe(50);
});

test('each region brings its own idea, and no earlier one has it', () => {
  const firstWith = (has) => Math.min(...SECTIONS.filter(has).map(({ number }) => Math.floor(number / 5)));
  const sheer = (section) => upTo(630).some((x) => groundAt(section, x) - groundAt(section, x + 8) > 24);
  const hanging = (rocks) => rocks.filter(({ bounds }) => bounds.top === 0);
  expect(firstWith((section) => section.number < 10 && sheer(section))).toBe(1);
  expect(firstWith(({ tunnels }) => tunnels.length > 0)).toBe(1);
  expect(firstWith(({ rocks }) => hanging(rocks).length > 0)).toBe(2);
  expect(
    firstWith(({ rocks }) => hanging(rocks).some(({ bounds }) => bounds.right - bounds.left < 300)),
  ).toBe(3);
  expect(firstWith(({ gusts }) => gusts.length > 0)).toBe(4);
  expect(firstWith(({ boulders }) => boulders.length > 0)).toBe(4);
});

test('the first region has mountains that reach the top third of the screen', () => {
  for (const seed of upTo(20)) {
    expect(
      Math.min(...upTo(5).map((number) => sectionOf({ seed }, number).rocks[0].bounds.top)),
    ).toBeLessThan(80);
  }
});

test('from the second region each section has a golden tunnel, and a roomier way past it', () => {
  const lacking = SECTIONS.filter(({ number, course, origin, tunnels }) => {
    if (number < 5 || number === 25 || (number > 25 && number % 25 < 5)) return false;
    if (tunnels.length === 0) return true;
    const { x, y } = tunnels[0][1];
    const { floor, aloft } = createClearance(course)(origin.x + x);
    const edges = [FLIGHT.ceiling - REACH.y, ...aloft.flatMap(({ top, bottom }) => [top, bottom]), floor];
    const ways = upTo(edges.length / 2).map((i) => ({
      top: edges[2 * i],
      room: edges[2 * i + 1] - edges[2 * i],
    }));
    const rich = ways.find(({ top, room }) => top < y && y < top + room);
    return !ways.some(({ room }) => room >= rich.room + 6);
  });
  expect(named(lacking)).toEqual([]);
});

test('sections meet at one height, and each flag has a level shelf', () => {
  for (const section of SECTIONS) {
    const shelf = [0, 40, RANGE.shelf].map((x) => groundAt(section, x));
    expect(shelf).toEqual(Array(3).fill(section.shelf));
    expect(section.rocks[0].points).toContainEqual({
      x: RANGE.section,
      y: sectionOf(section.course, section.number + 1).shelf,
    });
  }
});

test('the roof of a cave meets itself at each seam', () => {
  const roofAt = (number, x) =>
    Math.max(
      ...layOut(1, number)
        .aloft.at(-1)
        .filter((p) => p.x === x)
        .map((p) => p.y),
    );
  for (const number of upTo(4, 10)) expect(roofAt(number, RANGE.section)).toBe(roofAt(number + 1, 0));
});

test('every section keeps the limits of a course, and all but the runway have a camp and a can', () => {
  expect(SECTIONS.filter(faultOf).map((section) => `${named([section])}: ${faultOf(section)}`)).toEqual([]);
  expect(
    named(SECTIONS.filter(({ runway, camps, cans }) => !runway && camps.length * cans.length === 0)),
  ).toEqual([]);
});

test('every section has a way through with air to spare, endless ones too', () => {
  const blocked = SECTIONS.filter(({ seed, course, number, origin }) => {
    return seed < 2 && deadEndOf(course, runAt(number, seed).plane, origin.x + RANGE.section + RANGE.shelf);
  });
  expect(named(blocked)).toEqual([]);
});

test('endless flight keeps getting harder', () => {
  for (const [what, way] of Object.entries({
    slope: 1,
    spire: 1,
    gust: 1,
    cave: -1,
    tunnel: -1,
    can: -1,
  })) {
    const values = [24, 75, 1000].map((section) => way * hardness(what, section));
    expect(values[1], what).toBeGreaterThan(values[0]);
    expect(values[2], what).toBeGreaterThanOrEqual(values[1]);
  }
});

test('at top speed, half a second after a peak comes on screen, there is time to climb it from the valley before', () => {
  const inView = SCREEN - FLIGHT.screenX;
  const flight = { fineX: 0, fineY: SCREEN * FINE, speed: FLIGHT.fast, descent: 0 };
  for (let steps = 0; pixelOf(flight).x + REACH.x < inView; steps++) {
    fly(flight, steps < 30 ? Button.Right : Button.Up | Button.Left, true, 0);
  }
  const climbed = SCREEN - pixelOf(flight).y;
  const tooTall = SECTIONS.filter(({ rocks }) => {
    const ground = rocks[0].points.filter(({ y }) => y < SCREEN);
    return ground.some((peak) =>
      ground.some(({ x, y }) => x < peak.x && peak.x - x <= inView && y - peak.y > climbed),
    );
  });
  expect(named(tooTall)).toEqual([]);
});

test('at top speed, half a second after rock from above comes on screen, there is time to dive under it from the ceiling', () => {
  const inView = SCREEN - FLIGHT.screenX;
  const hanging = SECTIONS.flatMap(({ rocks, ...section }) =>
    rocks
      .filter(({ bounds }) => bounds.top === 0 && bounds.left > 0)
      // Under one overhang, the plane cannot be at the ceiling when the next comes into view.
      .filter((rock, i, all) => i === 0 || all[i - 1].bounds.right < rock.bounds.left - inView)
      .map((rock) => ({ ...section, rock })),
  );
  const struck = hanging.filter(({ course, origin, rock }) => {
    const x = rock.bounds.left - inView;
    const flight = { fineX: x * FINE, fineY: FLIGHT.ceiling * FINE, speed: FLIGHT.fast, descent: 0 };
    for (let steps = 0; pixelOf(flight).y - REACH.y <= rock.bounds.bottom; steps++) {
      const wind = windAt(course, origin.x + pixelOf(flight).x);
      fly(flight, steps < 30 ? Button.Right : Button.Down | Button.Left, true, wind);
      if (polygonsOverlap(HULLS[tiltOf(flight.descent)], pixelOf(flight), rock)) return true;
    }
    return false;
  });
  expect(hanging.length).toBeGreaterThan(100);
  expect(named(struck)).toEqual([]);
});

test('the columns of a polygon hold all of its inside, and nothing outside it', () => {
  for (const rock of [9, 16, 21].flatMap((section) => sectionOf({ seed: 2 }, section).rocks)) {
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

/** What the game's own Ridge terrain must keep to: sound sections in Arcade, and a way through everywhere. */

import { createClearance } from '../../src/bots/ridge/clearance.ts';
import { circleHitsPolygon, segmentsIntersect } from '../../src/collision/index.ts';
import { CRATES, FLIGHT, FUEL, RANGE, spansAt } from '../../src/game/ridge/index.ts';
import { SCREEN } from '../../src/game/run.ts';

export const groundAt = ({ rocks }, x) => spansAt(rocks[0], x)[0].top;

function crossesItself({ points }) {
  const corners = points.filter((p, i) => p.x !== points.at(i - 1).x || p.y !== points.at(i - 1).y);
  const edges = corners.map((p, i) => ({
    x1: corners.at(i - 1).x,
    y1: corners.at(i - 1).y,
    x2: p.x,
    y2: p.y,
  }));
  return edges.some((a, i) =>
    edges.slice(i + 2, i === 0 ? -1 : undefined).some((b) => segmentsIntersect(a, b)),
  );
}

/** What is wrong with one prepared section, if anything. */
export function faultOf(section) {
  const { rocks, cans, camps } = section;
  const strays = ({ bounds }) =>
    bounds.left < 0 || bounds.right > RANGE.section || bounds.top < 0 || bounds.bottom > SCREEN;
  const buried = (can) => rocks.some((rock) => circleHitsPolygon({ ...can, radius: FUEL.canRadius }, rock));
  const tilted = (camp) =>
    [-1, 1].some((side) => groundAt(section, camp.x + side * (CRATES.campWidth / 2 - 1)) !== camp.y);
  if (rocks.some(strays)) return 'rock outside its section';
  if (rocks.some(crossesItself)) return 'an outline that crosses itself';
  if (cans.some(buried)) return 'a can in rock';
  return camps.some(tilted) ? 'a camp on a slope' : undefined;
}

/** Pixels of air that a way through must leave on each side. */
const SPARE = 2;
/** The share of its rate of climb that the plane is counted on for, as it takes time to turn. */
const EFFORT = 0.8;

const band = (top, bottom) => (top > bottom ? 0n : (2n << BigInt(bottom)) - (1n << BigInt(Math.max(0, top))));

/** The column beyond which the slowest plane finds no way on from `start`, if there is one before `finish`. */
export function deadEndOf(source, start, finish) {
  const clearance = createClearance(source);
  // Bit y is set if the plane's centre can be in row y.
  let rows = band(start.y, start.y);
  let [up, down] = [0, 0];
  for (let x = start.x; x <= finish; x++) {
    const { floor, aloft, wind } = clearance(x);
    up = (up % 1) + (EFFORT * FLIGHT.climb - wind) / FLIGHT.slow;
    down = (down % 1) + (EFFORT * FLIGHT.climb + wind) / FLIGHT.slow;
    for (let row = 1; row <= up; row++) rows |= rows >> 1n;
    for (let row = 1; row <= down; row++) rows |= rows << 1n;
    rows &= band(FLIGHT.ceiling, floor - SPARE - 1);
    for (const { top, bottom } of aloft) rows &= ~band(top - SPARE, bottom + SPARE);
    if (rows === 0n) return x;
  }
  return undefined;
}

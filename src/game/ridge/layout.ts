/** Lays out one section of Arcade's course, from nothing but the seed and the section's number. */

import type { Point } from '../../collision/index.ts';
import { between, divide } from '../integers.ts';
import { createRandom, roll } from '../random.ts';
import { type Land, lifted, roughLine } from './land.ts';
import { type Landform, raise, widthOf } from './landforms.ts';
import { placeInRegion, recipeOf, regionIndex, regionOf } from './regions.ts';
import type { Layout } from './section.ts';
import { CRATES, FUEL, hardness, LANDING, RANGE } from './tuning.ts';

/** Pixels of level ground in a valley, and in one that holds a camp. */
const VALLEY = 16;
const CAMP_GROUND = CRATES.campWidth + 20;

/** The row of the level ground at a flag. The sections on either side both meet it. */
function shelfOf(seed: number, section: number): number {
  const flag = section === LANDING.section + 1 ? LANDING.section : Math.max(0, section);
  return recipeOf(flag)[0] + roll(createRandom(seed, 2 * flag + 1), -RANGE.shelfPlay, RANGE.shelfPlay);
}

/** Lays level ground, and returns its middle. */
function levelFor(land: Land, length: number): Point {
  const { x, y } = land.ground.at(-1) ?? { x: 0, y: 0 };
  land.ground.push({ x: x + length, y });
  return { x: x + divide(length, 2), y };
}

function shuffled(land: Land, landforms: readonly Landform[]): Landform[] {
  const order: Landform[] = [];
  for (const landform of landforms) order.splice(roll(land.random, 0, order.length), 0, landform);
  return order;
}

/** Landforms, each followed by a valley. One valley holds a camp, and another a can. */
function layLandforms(land: Land, nextShelf: number): void {
  const [, ...landforms] = recipeOf(land.section);
  const order = shuffled(land, landforms);
  const camp = roll(land.random, 0, order.length - 1);
  const can = (camp + roll(land.random, 1, order.length - 1)) % order.length;
  const room = RANGE.section - RANGE.shelf - CAMP_GROUND - (order.length - 1) * VALLEY;
  const shares = order.reduce((sum, landform) => sum + widthOf(landform), 0);
  for (const [i, landform] of order.entries()) {
    const from = land.ground.at(-1) ?? { x: 0, y: 0 };
    const [width, level] = [divide(room * widthOf(landform), shares), i === camp ? CAMP_GROUND : VALLEY];
    const y = between(from.y, nextShelf, width, RANGE.section - from.x) + roll(land.random, -8, 12);
    const inner = { x: from.x + width, y: Math.min(RANGE.deepestValley, y) };
    raise(land, landform, i < order.length - 1 ? inner : { x: RANGE.section - level, y: nextShelf });
    const middle = levelFor(land, level);
    if (i === camp) land.camps.push(middle);
    if (i === can) land.cans.push(lifted(middle, FUEL.canHeight));
  }
}

/** The air over a cave's floor in column `x`: little, but more toward each flag and round the fork. */
function headroom({ section, tunnels }: Land, x: number): number {
  if (x === 0 || x === RANGE.section) return RANGE.shelfHeadroom;
  const fromShelf = Math.max(0, Math.min(x - RANGE.shelf, RANGE.section - x));
  const caverns = tunnels.map((line) => {
    const fromFork = Math.max(0, (line[0]?.x ?? 0) - 20 - x, x - 20 - (line.at(-1)?.x ?? 0));
    return RANGE.cavern - divide(2 * fromFork, 3);
  });
  return Math.max(hardness('cave', section), RANGE.shelfHeadroom - divide(fromShelf, 3), ...caverns);
}

/** A toothed roof that follows the ground, with a sloping mouth at each end of the region. */
function layRoof(land: Land): void {
  const roof = land.ground.map(({ x, y }, i) => {
    const tooth = x > RANGE.shelf && x < RANGE.section && i % 2 ? roll(land.random, 4, 9) : 0;
    return { x, y: Math.max(8, y - headroom(land, x) - tooth) };
  });
  const place = placeInRegion(land.section);
  const [first, last] = [place === 0, place === RANGE.sectionsPerRegion - 1];
  const left = { x: first ? RANGE.shelf : 0, y: 0 };
  const right = { x: RANGE.section, y: 0 };
  const under = roof.filter(({ x }) => !(first && x < 2 * RANGE.shelf) && !(last && x > RANGE.section - 70));
  const mouth = first ? roughLine(land, left, under[0] ?? left, 5) : [];
  const exit = last ? roughLine(land, under.at(-1) ?? right, right, 5) : [right];
  land.aloft.push([left, ...mouth, ...under, ...exit]);
}

export function layOut(seed: number, section: number): Layout {
  const land: Land = {
    section,
    region: regionIndex(section),
    canFuel: hardness('can', section),
    random: createRandom(seed, 2 * section),
    ground: [{ x: 0, y: shelfOf(seed, section) }],
    aloft: [],
    cans: [],
    camps: [],
    boulders: [],
    gusts: [],
    tunnels: [],
  };
  const level = section < 0 || section === LANDING.section;
  levelFor(land, level ? RANGE.section : RANGE.shelf);
  if (!level) layLandforms(land, shelfOf(seed, section + 1));
  if (regionOf(section).roofed) layRoof(land);
  return land;
}

/** Lays out one section of the range, from nothing but the seed and the section's number. */

import type { Point } from '../../collision/index.ts';
import { between, clamp, divide } from '../integers.ts';
import { createRandom, roll } from '../random.ts';
import { type Land, roughLine } from './land.ts';
import { type Landform, raise, widthOf } from './landforms.ts';
import { MOUNTAIN, WORLD } from './mountain.ts';
import { noFixtures, type Plan } from './plan.ts';
import { placeInRegion, regionIndex, regionOf } from './regions.ts';
import { CRATES, FUEL, hardness, LANDING, RANGE } from './tuning.ts';

/** Pixels of level ground in a valley, and in one that holds a camp. */
const VALLEY = 16;
const CAMP_GROUND = CRATES.campWidth + 30;
const DEEPEST_VALLEY = 218;

/** The row of the level ground at a checkpoint. The sections on either side both meet it. */
export function shelfOf(seed: number, section: number): number {
  if (section <= 1) return RANGE.lowestShelf - 12;
  const afterRunway = section === LANDING.section + 1;
  const random = createRandom(seed, 2 * (afterRunway ? LANDING.section : section) + 1);
  return roll(random, RANGE.highestShelf, RANGE.lowestShelf);
}

function levelFor(land: Land, length: number): Point {
  const { x, y } = land.ground.at(-1) ?? { x: 0, y: 0 };
  land.ground.push({ x: x + length, y });
  return { x: x + divide(length, 2), y };
}

function putCan(land: Land, { x, y }: Point): void {
  land.cans.push({ x, y: y - FUEL.canHeight });
}

/** The Classic mountain's skyline, lowered, with a can in its second valley and a camp at its foot. */
function layClassic(land: Land, shelf: number): void {
  const skyline = MOUNTAIN.points.filter(({ y }) => y < WORLD.height);
  const foot = skyline[0]?.y ?? 0;
  const lower = ({ x, y }: Point): Point => ({
    x: RANGE.shelf + x,
    y: shelf + divide((Math.min(y, x === WORLD.width ? foot : y) - foot) * RANGE.classicHeight, 100),
  });
  land.ground.push(...skyline.slice(1).map(lower));
  putCan(land, lower({ x: 187, y: 282 }));
  land.camps.push({ x: RANGE.section - CRATES.campWidth / 2, y: shelf });
}

function shuffled(land: Land, landforms: readonly Landform[]): Landform[] {
  const order: Landform[] = [];
  for (const landform of landforms) order.splice(roll(land.random, 0, order.length), 0, landform);
  return order;
}

/** Landforms with valleys between them. One valley holds a camp, and the others a can. */
function layLandforms(land: Land, nextShelf: number): void {
  const order = shuffled(land, regionOf(land.section).sections[placeInRegion(land.section)] ?? []);
  const valleys = order.length - 1;
  const camp = roll(land.random, 0, valleys - 1);
  const room = RANGE.section - RANGE.shelf - CAMP_GROUND - valleys * VALLEY;
  const shares = order.reduce((sum, landform) => sum + widthOf(landform), 0);
  for (const [i, landform] of order.entries()) {
    if (i === valleys) {
      raise(land, landform, { x: RANGE.section - VALLEY, y: nextShelf });
      break;
    }
    const from = land.ground.at(-1) ?? { x: 0, y: 0 };
    const width = divide(room * widthOf(landform), shares);
    const y = between(from.y, nextShelf, width, RANGE.section - from.x) + roll(land.random, -8, 12);
    raise(land, landform, { x: from.x + width, y: Math.min(DEEPEST_VALLEY, y) });
    if (i === camp) land.camps.push(levelFor(land, CAMP_GROUND));
    else putCan(land, levelFor(land, VALLEY));
  }
  if (valleys === 1 || land.section % 3 === 0) putCan(land, { x: RANGE.section - VALLEY / 2, y: nextShelf });
}

/** A toothed roof that follows the ground, with a sloping mouth at each end of the region. */
function layRoof(land: Land): void {
  const narrowest = hardness('cave', land.section);
  const roof = land.ground.map(({ x, y }, i) => {
    const fromShelf = Math.min(x - RANGE.shelf, RANGE.section - x);
    const gap = clamp(RANGE.shelfHeadroom - divide(fromShelf, 3), narrowest, RANGE.shelfHeadroom);
    return { x, y: y - gap - (fromShelf > 0 && i % 2 ? roll(land.random, 4, 11) : 0) };
  });
  const place = placeInRegion(land.section);
  const [first, last] = [place === 0, place === RANGE.sectionsPerRegion - 1];
  const left = { x: first ? RANGE.shelf : 0, y: 0 };
  const right = { x: RANGE.section, y: 0 };
  const under = roof.filter(
    ({ x }) => !(first && x < 2 * RANGE.shelf + 20) && !(last && x > RANGE.section - 70),
  );
  const mouth = first ? roughLine(land, left, under[0] ?? left, 5) : [];
  const exit = last ? roughLine(land, under.at(-1) ?? right, right, 5) : [right];
  land.aloft.push([left, ...mouth, ...under, ...exit]);
}

/** The section's outlines and fixtures. Its `ground` is closed along the foot of the screen. */
export function layOut(seed: number, section: number): Plan {
  const [shelf, nextShelf] = [shelfOf(seed, section), shelfOf(seed, section + 1)];
  const land: Land = {
    section,
    random: createRandom(seed, 2 * section),
    ground: [{ x: 0, y: shelf }],
    aloft: [],
    region: regionIndex(section),
    roofed: regionOf(section).roofed === true,
    ...noFixtures(),
  };
  levelFor(land, RANGE.shelf);
  if (section === 0) layClassic(land, shelf);
  else if (section > 0 && section !== LANDING.section) layLandforms(land, nextShelf);
  land.ground.push({ x: RANGE.section, y: nextShelf });
  if (regionOf(section).roofed) layRoof(land);
  return land;
}

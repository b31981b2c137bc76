/** Where the land of two Ridge courses differs, so that an edit repaints no more than it has changed. */

import type { Point } from '../../../collision/index.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { CRATES } from '../../../game/ridge/index.ts';

type Line = readonly Point[];

/** The corners of both lines, from the last that they begin alike with to the first that they end alike with. */
function unlike(ours: Line, theirs: Line): Line {
  const areAlike = (i: number): boolean =>
    ours.at(i)?.x === theirs.at(i)?.x && ours.at(i)?.y === theirs.at(i)?.y;
  const shorter = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && areAlike(head)) head++;
  if (head === ours.length && head === theirs.length) return [];
  while (head + tail < shorter && areAlike(-1 - tail)) tail++;
  // A rock's ends are joined, so a change at either may reach any corner.
  if (head === 0 || tail === 0) return ours.concat(theirs);
  return [ours, theirs].flatMap((line) => line.slice(head - 1, line.length - tail + 1));
}

/** An edit leaves the lines that it has not touched the very same objects, and those it has in their order. */
function unlikeLines(ours: readonly Line[], theirs: readonly Line[], within: typeof unlike): Line {
  const [gone, come] = [
    ours.filter((line) => !theirs.includes(line)),
    theirs.filter((line) => !ours.includes(line)),
  ];
  const pairs = Array.from({ length: Math.max(gone.length, come.length) }, (_, i) =>
    within(gone[i] ?? [], come[i] ?? []),
  );
  return pairs.flat();
}

/** Floating rock stands on legs that are spaced by its whole width. */
function unlikeRocks(ours: Line, theirs: Line): Line {
  const areRoofs = [ours, theirs].every((rock) => rock.some(({ y }) => y === 0));
  return areRoofs ? unlike(ours, theirs) : ours.concat(theirs);
}

/** The first and the last column that may differ. The ground goes on for ever beyond its ends. */
export function changedBetween(ours: RidgeCourse, theirs: RidgeCourse): [left: number, right: number] {
  const endless = ({ ground }: RidgeCourse): Line => [
    { x: -Infinity, y: 0 },
    ...ground,
    { x: Infinity, y: 0 },
  ];
  const corners = [
    ...unlike(endless(ours), endless(theirs)),
    ...unlikeLines(ours.rocks, theirs.rocks, unlikeRocks),
    ...unlikeLines(ours.tunnels, theirs.tunnels, unlike),
  ];
  const camps = [...ours.camps, ...theirs.camps].filter(
    (x) => ours.camps.includes(x) !== theirs.camps.includes(x),
  );
  const columns = [
    ...corners.map(({ x }) => x),
    ...camps.flatMap((x) => [x - CRATES.campWidth, x + CRATES.campWidth]),
  ];
  return [Math.min(...columns), Math.max(...columns)];
}

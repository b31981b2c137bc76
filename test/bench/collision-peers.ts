/**
 * Each library's way to do each kind of work. An entry is `{ input, ask }`: `input` turns a query into the
 * library's own objects before the clock starts, and `ask` is timed.
 */

import { createRequire } from 'node:module';
import hao from 'point-in-polygon-hao';
import * as collision from '../../src/collision/index.ts';
import { release } from './collision-release.ts';
import { PLANE } from './collision-work.ts';

const require = createRequire(import.meta.url);
const check2d = require('check2d');
const planck = require('planck');
// Phaser's entry point needs a browser, but its geometry does not.
const Geom = require(require.resolve('phaser/package.json').replace('package.json', 'src/geom/index.js'));

const same = (query) => query;
const edgesOf = (points) => points.map((a, i) => [a, points[(i + 1) % points.length]]);

function boxOf(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  return { minX: Math.min(...xs), minY: Math.min(...ys), maxX: Math.max(...xs), maxY: Math.max(...ys) };
}

const planeAt = (at) => PLANE.map(({ x, y }) => ({ x: x + at.x, y: y + at.y }));

/** For a library with no sweep: the usual stand-in, a test of the end position. */
const atEnd = ({ input, ask }) => ({ input: ({ to }) => input(to), ask, endOnly: true });

function entriesOf({
  circlesOverlap,
  insidePolygon,
  polygon,
  polygonsOverlap,
  segmentHitsCircle,
  sweptPolygonHits,
}) {
  return {
    point(terrain) {
      const ground = polygon(terrain.points);
      return { input: same, ask: (p) => insidePolygon(p, ground) };
    },
    plane(terrain) {
      const [hull, ground] = [PLANE, terrain.points].map(polygon);
      return { input: same, ask: (at) => polygonsOverlap(hull, at, ground) };
    },
    sweep(terrain) {
      const [hull, ground] = [PLANE, terrain.points].map(polygon);
      return { input: same, ask: ({ from, to }) => sweptPolygonHits(hull, from, to, ground) };
    },
    segment: () => ({ input: same, ask: ({ s, c }) => segmentHitsCircle(s, c) }),
    circles: () => ({ input: same, ask: ({ a, b }) => circlesOverlap(a, b) }),
  };
}

/** Compiled afresh for each version of the library. Shared code would be slower for both. tsx adds calls of `__name`. */
const versionOf = (library) =>
  new Function('same', 'PLANE', '__name', `// ${Object.keys(library)}\nreturn ${entriesOf}`)(
    same,
    PLANE,
    same,
  )(library);

const { CircleToCircle, LineToCircle, LineToLine } = Geom.Intersects;
const { Contains } = Geom.Polygon;
const linesOf = (points) => edgesOf(points).map(([a, b]) => new Geom.Line(a.x, a.y, b.x, b.y));
const phaserCircle = ({ x, y, radius }) => new Geom.Circle(x, y, radius);

const phaser = {
  point(terrain) {
    const ground = new Geom.Polygon(terrain.points);
    return { input: same, ask: (p) => Contains(ground, p.x, p.y) };
  },
  plane(terrain) {
    const [ground, edges] = [new Geom.Polygon(terrain.points), linesOf(terrain.points)];
    const ask = (hull) => {
      if (Contains(ground, hull[0].x1, hull[0].y1)) return true;
      for (const side of hull) for (const edge of edges) if (LineToLine(side, edge)) return true;
      return false;
    };
    return { input: (at) => linesOf(planeAt(at)), ask };
  },
  sweep: (terrain) => atEnd(phaser.plane(terrain)),
  segment: () => ({
    input: ({ s, c }) => ({ s: new Geom.Line(s.x1, s.y1, s.x2, s.y2), c: phaserCircle(c) }),
    ask: ({ s, c }) => LineToCircle(s, c),
  }),
  circles: () => ({
    input: ({ a, b }) => ({ a: phaserCircle(a), b: phaserCircle(b) }),
    ask: ({ a, b }) => CircleToCircle(a, b),
  }),
};

/** Convex slabs in its own tree, which is far quicker for check2d than one concave polygon. */
function systemOf(terrain) {
  const system = new check2d.System();
  for (const slab of terrain.slabs()) system.createPolygon({ x: 0, y: 0 }, slab, { isStatic: true });
  return system;
}

function check2dPairs(makeBodies) {
  const system = new check2d.System();
  const input = (query) =>
    makeBodies(query).map((body) => Object.assign(body, { bbox: body.getAABBAsBBox() }));
  return { input, ask: (pair) => system.checkCollision(pair[0], pair[1]) };
}

const check2dCircle = ({ x, y, radius }) => new check2d.Circle({ x, y }, radius);

const check2dEntries = {
  point(terrain) {
    const system = systemOf(terrain);
    return {
      input: (p) => ({ p, box: boxOf([p]) }),
      ask: ({ p, box }) => system.search(box).some((slab) => check2d.pointInPolygon(p, slab)),
    };
  },
  plane(terrain) {
    const system = systemOf(terrain);
    const hull = new check2d.Polygon({ x: 0, y: 0 }, PLANE);
    const ask = ({ at, box }) => {
      hull.setPosition(at.x, at.y, false);
      hull.bbox = box;
      return system.search(box).some((slab) => system.checkCollision(hull, slab));
    };
    return { input: (at) => ({ at, box: boxOf(planeAt(at)) }), ask };
  },
  sweep: (terrain) => atEnd(check2dEntries.plane(terrain)),
  segment: () =>
    check2dPairs(({ s, c }) => [
      new check2d.Line({ x: s.x1, y: s.y1 }, { x: s.x2, y: s.y2 }),
      check2dCircle(c),
    ]),
  circles: () => check2dPairs(({ a, b }) => [a, b].map(check2dCircle)),
};

const haoEntries = {
  point({ points }) {
    const rings = [[...points, points[0]].map(({ x, y }) => [x, y])];
    // It answers 0 on the boundary.
    return { input: ({ x, y }) => [x, y], ask: (p) => hao(p, rings) !== false };
  },
};

function planckBox(points) {
  const { minX, minY, maxX, maxY } = boxOf(points);
  return new planck.AABB({ x: minX, y: minY }, { x: maxX, y: maxY });
}

const planckEntries = {
  /** Convex slabs in its own tree, and its time of impact with each one near the sweep. */
  sweep(terrain) {
    const tree = new planck.DynamicTree();
    for (const slab of terrain.slabs()) tree.createProxy(planckBox(slab), new planck.PolygonShape(slab));
    const [pair, result] = [new planck.TOIInput(), new planck.TOIOutput()];
    pair.proxyA.set(new planck.PolygonShape(PLANE), 0);
    pair.tMax = 1;
    let hit = false;
    const missesSlab = (id) => {
      pair.proxyB.set(tree.getUserData(id), 0);
      planck.TimeOfImpact(result, pair);
      hit = result.state !== planck.TOIOutputState.e_separated;
      return !hit;
    };
    const ask = ({ from, to, box }) => {
      pair.sweepA.c0.set(from);
      pair.sweepA.c.set(to);
      hit = false;
      tree.query(box, missesSlab);
      return hit;
    };
    return { input: ({ from, to }) => ({ from, to, box: planckBox([from, to].flatMap(planeAt)) }), ask };
  },
};

export const LIBRARIES = {
  ours: versionOf(collision),
  ...(release && { 'release 1.0': versionOf(release) }),
  'Phaser.Geom': phaser,
  check2d: check2dEntries,
  'point-in-polygon-hao': haoEntries,
  planck: planckEntries,
};

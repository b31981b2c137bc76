/**
 * The rows against Rapier's deterministic build. Each gives `ours` and the `other` as `{ inputs, ask }`, where `ask`
 * returns a count of hits, so that the table can show that both did the same work. `share` is the jobs in one input.
 */

import RAPIER from '@dimforge/rapier2d-deterministic-compat';
import { cast, circle, createWorld, point, polygon, turned } from '../../src/collision/index.ts';
import { createRandom, roll } from '../../src/game/random.ts';

await RAPIER.init();

/** Our units to a pixel, as the manual advises. Rapier gets the same scene in pixels. */
const UNIT = 256;
const RADIUS = 8;
/** Pixels of field for each body, along a side. There is then about one pair in touch for five bodies. */
const SPACING = 45;
/** A crowd goes this many frames out and as many back, so that its frames can repeat. */
const FRAMES = 16;
const STILL = point(0, 0);

const random = createRandom(2006);
const many = (length, make) => Array.from({ length }, (_, i) => make(i));
const between = (least, most) => roll(random, least * UNIT, most * UNIT);
const polar = (length, angle) =>
  point(Math.round(length * Math.cos(angle)), Math.round(length * Math.sin(angle)));
const anyAngle = () => roll(random, 0, 6282) / 1000;
const plus = (a, b, times = 1) => point(a.x + b.x * times, a.y + b.y * times);
const inPixels = ({ x, y }) => new RAPIER.Vector2(x / UNIT, y / UNIT);

const DISC = circle(0, 0, RADIUS * UNIT);
const HEXAGON = polygon(many(6, (i) => polar(RADIUS * UNIT, (i * Math.PI) / 3)));
const RAY = circle(0, 0, 0);

function colliderOf(shape) {
  if (!shape.points) return RAPIER.ColliderDesc.ball(shape.radius / UNIT);
  return RAPIER.ColliderDesc.convexHull(
    new Float32Array(shape.points.flatMap(({ x, y }) => [x / UNIT, y / UNIT])),
  );
}

/** The same bodies in both libraries. Rapier's are bare colliders, so that it has no dynamics to solve. */
function worldsOf(scene, describe = (collider) => collider) {
  const [world, theirs] = [createWorld(), new RAPIER.World(STILL)];
  const bodies = scene.map(({ shape, at }) => world.add(shape, at));
  const colliders = scene.map(({ shape, at }) =>
    theirs.createCollider(describe(colliderOf(shape)).setTranslation(at.x / UNIT, at.y / UNIT)),
  );
  theirs.step();
  return { world, bodies, theirs, colliders };
}

function crowdOf(count) {
  const side = Math.round(SPACING * Math.sqrt(count));
  const anywhere = () => point(between(0, side), between(0, side));
  const scene = many(count, (i) => ({ shape: i % 2 ? HEXAGON : DISC, at: anywhere() }));
  return { scene, anywhere };
}

/**
 * Each frame moves every body by up to 2 px on each axis, and finds all the pairs that touch. The frames are timed
 * as one, so that those in which an index is built anew count too.
 */
function pairsRow(count, turning) {
  const { scene } = crowdOf(count);
  const motions = scene.map(({ at }) => ({
    startX: at.x,
    startY: at.y,
    speedX: between(-2, 2),
    speedY: between(-2, 2),
    heading: roll(random, 0, 100),
  }));
  const times = many(2 * FRAMES, (frame) => Math.abs(frame - FRAMES));
  const angles = many(126, (i) => i / 20);
  const directions = angles.map((angle) => polar(4096, angle));
  const { ActiveCollisionTypes, ActiveEvents, EventQueue } = RAPIER;
  const { world, bodies, theirs, colliders } = worldsOf(scene, (collider) =>
    collider
      .setSensor(true)
      .setActiveCollisionTypes(ActiveCollisionTypes.ALL | ActiveCollisionTypes.FIXED_FIXED)
      .setActiveEvents(ActiveEvents.COLLISION_EVENTS),
  );
  // Rapier's quickest way to the pairs is to be told of those that start and end.
  const events = new EventQueue(true);
  let touching = 0;
  for (const collider of colliders) theirs.intersectionPairsWith(collider, () => (touching += 0.5));
  const [ourPlace, theirPlace] = [point(0, 0), new RAPIER.Vector2(0, 0)];

  function ourFrame(time) {
    for (let i = 0; i < count; i++) {
      const { startX, startY, speedX, speedY, heading } = motions[i];
      ourPlace.x = startX + speedX * time;
      ourPlace.y = startY + speedY * time;
      world.place(
        bodies[i],
        ourPlace,
        turning && i % 2 ? turned(HEXAGON, directions[heading + time]) : undefined,
      );
    }
    return world.pairs().length;
  }

  function theirFrame(time) {
    for (let i = 0; i < count; i++) {
      const { startX, startY, speedX, speedY, heading } = motions[i];
      theirPlace.x = (startX + speedX * time) / UNIT;
      theirPlace.y = (startY + speedY * time) / UNIT;
      colliders[i].setTranslation(theirPlace);
      if (turning && i % 2) colliders[i].setRotation(angles[heading + time]);
    }
    theirs.step(events);
    events.drainCollisionEvents((_a, _b, started) => (touching += started ? 1 : -1));
    return touching;
  }

  const playing = (frame) => ({
    inputs: [times],
    share: times.length,
    ask: (all) => all.reduce((sum, time) => sum + frame(time), 0),
  });
  return { ours: playing(ourFrame), other: playing(theirFrame) };
}

function rayRow() {
  const { scene, anywhere } = crowdOf(10_000);
  const { world, theirs } = worldsOf(scene);
  const rays = many(2048, () => ({ from: anywhere(), path: polar(600 * UNIT, anyAngle()) }));
  return {
    ours: {
      inputs: rays.map(({ from, path }) => ({ from, to: plus(from, path) })),
      ask: ({ from, to }) => Number(world.cast(RAY, from, to) !== undefined),
    },
    other: {
      inputs: rays.map(({ from, path }) => new RAPIER.Ray(inPixels(from), inPixels(path))),
      ask: (ray) => Number(theirs.castRayAndGetNormal(ray, 1, true) !== null),
    },
  };
}

/** A disc starts 40 px from a hexagon's middle, and ends anywhere within 30 px of it on each axis. */
function castRow() {
  const [hexagon] = worldsOf([{ shape: HEXAGON, at: STILL }]).colliders;
  const ball = new RAPIER.Ball(RADIUS);
  const moves = many(2048, () => ({
    from: polar(40 * UNIT, anyAngle()),
    to: point(between(-30, 30), between(-30, 30)),
  }));
  return {
    ours: { inputs: moves, ask: ({ from, to }) => Number(cast(DISC, from, to, HEXAGON) !== undefined) },
    other: {
      inputs: moves.map(({ from, to }) => ({ from: inPixels(from), path: inPixels(plus(to, from, -1)) })),
      ask: ({ from, path }) => Number(hexagon.castShape(STILL, ball, from, 0, path, 0, 1, true) !== null),
    },
  };
}

/** A disc just above 200 sloped tiles walks up to 4 px and falls 4 px, so that it meets the ground. */
function slideRow() {
  const tiles = many(200, (i) => {
    const [left, right] = [i, i + 1].map((n) => [0, 0, 8, 8, 4][n % 5] * UNIT);
    const corners = [
      point(0, left),
      point(16 * UNIT, right),
      point(16 * UNIT, 32 * UNIT),
      point(0, 32 * UNIT),
    ];
    return { shape: polygon(corners), at: point(16 * UNIT * i, 0) };
  });
  const { world, theirs } = worldsOf(tiles);
  const walker = theirs.createCollider(colliderOf(DISC).setTranslation(0, -100));
  const controller = theirs.createCharacterController(0.01);
  controller.setUp({ x: 0, y: -1 });
  theirs.step();
  const moves = many(512, () => {
    const x = between(20, 3180);
    const { time } = world.cast(DISC, point(x, -32 * UNIT), point(x, 32 * UNIT));
    return {
      from: point(x, Math.floor((time / 2 ** 24) * 64 * UNIT) - 33 * UNIT),
      step: point(between(-4, 4), 4 * UNIT),
    };
  });
  return {
    ours: {
      inputs: moves.map(({ from, step }) => ({ from, to: plus(from, step) })),
      ask: ({ from, to }) => Number(world.slide(DISC, from, to).hits.length > 0),
    },
    other: {
      inputs: moves.map(({ from, step }) => ({ from: inPixels(from), step: inPixels(step) })),
      ask({ from, step }) {
        walker.setTranslation(from);
        controller.computeColliderMovement(walker, step);
        controller.computedMovement();
        return Number(controller.numComputedCollisions() > 0);
      },
    },
  };
}

/** Each row's maker, and how many times Rapier's speed it should reach. */
export const CROWD_ROWS = {
  'pairs of 1,000 moving discs and hexagons': [() => pairsRow(1000, false), '1.5×'],
  'pairs of 10,000 moving discs and hexagons': [() => pairsRow(10_000, false), '2×'],
  'pairs of 1,000, each hexagon turned every frame': [() => pairsRow(1000, true), '1×'],
  'first hit of a 600 px ray among 10,000': [rayRow, '1×'],
  "a disc's cast on a hexagon": [castRow, '5×'],
  'slide on sloped tiles, against its character controller': [slideRow, '2×'],
};

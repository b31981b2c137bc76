import { describe, expect, test } from 'vitest';
import { inkAt } from '../../../src/art/bitmap.ts';
import { printable, textWidth, wrapText } from '../../../src/art/font.ts';
import { locatePoint } from '../../../src/collision/index.ts';
import { HULLS } from '../../../src/game/ridge/index.ts';
import { lens } from '../../../src/views/lab/figure.ts';
import {
  CAPTION,
  COLUMNS,
  FIGURE,
  overlap,
  plateFor,
  TARGETS,
  tagFor,
} from '../../../src/views/lab/layout.ts';
import { spoken, verdictOf } from '../../../src/views/lab/page.ts';
import { CIRCLES } from '../../../src/views/lab/pages/circles.ts';
import { GAP } from '../../../src/views/lab/pages/gap.ts';
import { POINTS_AND_HULL } from '../../../src/views/lab/pages/hull.ts';
import { PAGES } from '../../../src/views/lab/pages/index.ts';
import { LINE } from '../../../src/views/lab/pages/line.ts';
import { RAY, ROCK } from '../../../src/views/lab/pages/ray.ts';
import { SLIDE } from '../../../src/views/lab/pages/slide.ts';
import { TUNNEL } from '../../../src/views/lab/pages/tunnel.ts';
import { at, drawn, everywhere } from '../../support/lab.ts';

const answers = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => row.length > 2).map(([name, , hit]) => [name, hit]));

const around = ({ x, y }, reach) => ({
  x: x - reach,
  y: y - reach,
  width: 2 * reach + 1,
  height: 2 * reach + 1,
});

test("the heading's arrows overlap neither each other nor the figure", () => {
  const boxes = Object.values(TARGETS);
  for (const box of boxes) expect([...boxes, FIGURE].filter((other) => overlap(box, other))).toEqual([box]);
});

describe.each(PAGES.map((page) => [page.title, page]))('%s', (_, page) => {
  const readings = everywhere(page);

  test('has room for both verdicts', () => {
    expect(new Set(readings.map(({ hit }) => hit))).toEqual(new Set([true, false]));
  });

  test('keeps every caption to two lines that the font can print', () => {
    for (const caption of new Set(readings.map(({ caption }) => caption))) {
      expect(printable(caption)).toBe(caption);
      expect(wrapText(caption, CAPTION.width).length, caption).toBeLessThanOrEqual(2);
    }
  });

  test('keeps every row within its columns', () => {
    const rows = new Map(readings.flatMap(({ rows }) => rows).map((row) => [String(row), row]));
    const misfits = [...rows.values()].filter(
      ([name, working, hit]) =>
        printable(working) !== working ||
        COLUMNS.name + textWidth(name) >= COLUMNS.working ||
        COLUMNS.working + textWidth(working) >= (hit === undefined ? COLUMNS.end : COLUMNS.answer),
    );
    expect(misfits).toEqual([]);
  });
});

describe('circles', () => {
  test('equal squares are a hit, and one pixel more is a miss', () => {
    expect(at(CIRCLES, 62, 33).rows).toEqual([
      ['Distance²', '22² + 0² = 484'],
      ['Radii²', '(16 + 6)² = 484'],
      ['Compare', '484 ≤ 484', true],
    ]);
    expect(at(CIRCLES, 62, 34).rows[2]).toEqual(['Compare', '485 > 484', false]);
  });

  test('a screen reader hears the verdict first, and all the working', () => {
    expect(spoken(at(CIRCLES, 62, 33))).toMatch(/^HIT\. Exactly equal.* Compare: 484 ≤ 484, hit\.$/);
  });
});

describe('the side of a line', () => {
  test('the working adds up to the cross product', () => {
    for (const { rows } of everywhere(LINE)) {
      const [a, b, c, d, side] = rows[0][1]
        .replace(/−(?=\d)/g, '-')
        .match(/-?\d+/g)
        .map(Number);
      expect(a * b - c * d).toBe(side);
    }
  });

  test('the band catches a comet that stops short of the line', () => {
    expect(answers(at(LINE, 40, 21, LINE.start))).toEqual({ Band: true, Sweep: false, Bounded: false });
  });

  test('the sweep catches one that jumps the band', () => {
    expect(answers(at(LINE, 40, 30, LINE.start))).toEqual({ Band: false, Sweep: true, Bounded: true });
  });

  test('only the bounded test lets one pass beyond the beam', () => {
    const reading = at(LINE, 70, 30, { x: 70, y: 2 });
    expect(answers(reading)).toEqual({ Band: false, Sweep: true, Bounded: false });
  });

  test.each([
    ['crosses the beam', 40, 30, LINE.start, 'HIT'],
    ['leaves the beam', 38, 30, { x: 38, y: 22 }, 'HIT'],
    ['stops in the band beside the beam', 40, 21, LINE.start, 'NEAR'],
    ['crosses beyond its end', 70, 30, { x: 70, y: 2 }, 'FALSE HIT'],
    ['stops in the band beyond its end', 62, 12, LINE.start, 'FALSE HIT'],
  ])('a move that %s has its own verdict', (_, x, y, from, verdict) => {
    expect(verdictOf(at(LINE, x, y, from))).toBe(verdict);
  });

  test('the plate says HIT exactly where the bounded test does', () => {
    expect(
      everywhere(LINE).filter((reading) => (verdictOf(reading) === 'HIT') !== answers(reading).Bounded),
    ).toEqual([]);
  });

  test('the sweep shows no working until there is a move', () => {
    expect(at(LINE, LINE.start.x, LINE.start.y).rows[2]).toEqual(['Sweep', 'waits for a move']);
  });

  test('a move is said to be straight, in the working and in the figure', () => {
    const reading = at(LINE, 40, 30, LINE.start);
    expect(reading.rows[2][1]).toBe('straight from −162 to +106');
    expect(drawn(LINE, reading).tags).toContain('one straight move');
    expect(drawn(LINE, at(LINE, 40, 30)).tags).not.toContain('one straight move');
  });

  test('neither the plate nor a tag covers the comet, and a tag stays in the figure and off the plate', () => {
    const faults = everywhere(LINE).filter((reading) => {
      const comet = lens(LINE.zoom)(reading.to);
      const plate = plateFor(verdictOf(reading), comet);
      const tags = [-15, 0, 15].map((dy) =>
        tagFor('centre (−36, −20)', { x: comet.x, y: comet.y + dy }, plate, comet),
      );
      return (
        [plate, ...tags].some((box) => overlap(box, around(comet, 6))) ||
        tags.some((tag) => overlap(tag, plate) || tag.y < 0 || tag.y + tag.height > FIGURE.height)
      );
    });
    expect(faults.map(({ to }) => to)).toEqual([]);
  });
});

describe('a point in the mountain', () => {
  test("the edges shown are odd in number exactly where the library's verdict is inside", () => {
    expect(everywhere(RAY).filter(({ counted, hit }) => (counted.length % 2 === 1) !== hit)).toEqual([]);
  });

  test('the plate covers no corner, on either side', () => {
    const plates = [RAY.start, { x: 220, y: 10 }].map((shape) => plateFor('OUTSIDE', shape));
    expect(plates[0].x).toBeGreaterThan(plates[1].x);
    expect(ROCK.points.filter((corner) => plates.some((plate) => overlap(plate, around(corner, 3))))).toEqual(
      [],
    );
  });

  test("the working ends in the plate's word, and never in HIT", () => {
    const endings = everywhere(RAY).map(
      (reading) => `${verdictOf(reading)} ${spoken(reading).split(' ').at(-1)}`,
    );
    expect(new Set(endings)).toEqual(new Set(['INSIDE inside.', 'OUTSIDE outside.']));
  });

  test.each([
    ['a peak', 60, 51, '1 on the ray, adding 2', 'OUTSIDE'],
    ['a corner on a slope', 40, 91, '1 on the ray, adding 1', 'INSIDE'],
    ['a notch', 189, 60, '1 on the ray, adding 0', 'INSIDE'],
  ])('level with %s, only the edges that start there count', (_, x, y, working, verdict) => {
    const reading = at(RAY, x, y);
    expect([reading.rows[1][1], verdictOf(reading)]).toEqual([working, verdict]);
  });
});

describe('two points or the hull', () => {
  test('the peak slips between the nose and the wing tip, and the hull catches it', () => {
    expect(answers(at(POINTS_AND_HULL, 37, 19))).toEqual({ Nose: false, 'Wing tip': false, Hull: true });
  });

  test('the hull finds whatever the two points find', () => {
    const found = everywhere(POINTS_AND_HULL).filter(({ probes }) => probes.some(({ inside }) => inside));
    expect(new Set(found.map(({ hit }) => hit))).toEqual(new Set([true]));
  });
});

describe('end position or sweep', () => {
  const level = everywhere(TUNNEL).filter(({ stops }) => stops[0].y === TUNNEL.start.y);

  test('the page opens on a hit, and turning the speed up makes it tunnel', () => {
    const { x, y } = TUNNEL.start;
    expect(verdictOf(at(TUNNEL, x, y))).toBe('HIT');
    expect(at(TUNNEL, x + 13, y)).toMatchObject({ verdict: 'TUNNEL', speed: 39, stopped: false });
  });

  test.each([
    [10, 'cannot jump'],
    [33, 'Move right to speed 36'],
    [39, 'Tunnelled'],
    [44, 'Move left to speed 43'],
    [70, 'Move right to speed 71'],
  ])('at speed %i the caption says "%s"', (speed, words) => {
    expect(level.find((reading) => reading.speed === speed).caption).toContain(words);
  });

  test('at every height, a speed that a caption names does tunnel, and none up to a safe one does', () => {
    const readings = everywhere(TUNNEL);
    const tunnels = readings.filter(({ verdict }) => verdict === 'TUNNEL');
    for (const { caption, speed, stops } of readings.filter(({ stopped }) => stopped)) {
      const speeds = tunnels.filter((other) => other.stops[0].y === stops[0].y).map((other) => other.speed);
      if (caption.includes('cannot')) expect(Math.min(...speeds)).toBeGreaterThan(speed);
      else expect(speeds).toContain(Number(caption.match(/\d+/)));
    }
  });

  test('the sweep meets the spire at the same pixel at every speed', () => {
    expect(new Set(level.map(({ contact }) => JSON.stringify(contact.pixel))).size).toBe(1);
  });
});

test('a plane that touches the rock puts no black between itself and the rock', () => {
  const touching = everywhere(GAP).filter(({ hit, plane }) => hit && !at(GAP, plane.x, plane.y - 1).hit);
  expect(touching.length).toBeGreaterThan(40);
  const figure = GAP.createFigure();
  for (const reading of touching) {
    const { bitmap } = drawn(GAP, reading, figure);
    const blackened = [...bitmap.inks.keys()]
      .filter((i) => bitmap.inks[i] !== figure.backdrop.inks[i])
      .map((i) => ({ x: i % bitmap.width, y: Math.floor(i / bitmap.width) }))
      .filter(({ x, y }) => inkAt(bitmap, x, y) === 'k')
      .map(({ x, y }) => ({
        x: Math.floor(x / GAP.zoom) - reading.plane.x,
        y: Math.floor(y / GAP.zoom) - reading.plane.y,
      }));
    expect(blackened.filter((p) => locatePoint(p, HULLS[0]) === 'outside')).toEqual([]);
  }
});

test("a slide's normal is written one pixel long, also at a corner", () => {
  const written = new Set(everywhere(SLIDE).flatMap(({ hit, rows }) => (hit ? [rows[1][1]] : [])));
  expect(written.size).toBeGreaterThan(10);
  for (const working of written) {
    const [x, y] = working.match(/\d\.\d\d/g).map(Number);
    expect(Math.hypot(x, y), working).toBeCloseTo(1, 1);
  }
});

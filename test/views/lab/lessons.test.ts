import { describe, expect, test } from 'vitest';
import { printable, textWidth, wrapText } from '../../../src/art/font.ts';
import { CAPTION, COLUMNS } from '../../../src/views/lab/layout.ts';
import { spoken, verdictOf } from '../../../src/views/lab/lesson.ts';
import { CIRCLES } from '../../../src/views/lab/lessons/circles.ts';
import { POINTS_AND_HULL } from '../../../src/views/lab/lessons/hull.ts';
import { LINE } from '../../../src/views/lab/lessons/line.ts';
import { RAY } from '../../../src/views/lab/lessons/ray.ts';
import { TUNNEL } from '../../../src/views/lab/lessons/tunnel.ts';
import { PAGES } from '../../../src/views/lab/pages.ts';

const at = (lesson, x, y, from = { x, y }) => lesson.read({ from, to: { x, y } });
const answers = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => row.length > 2).map(([name, , hit]) => [name, hit]));

function everywhere(lesson) {
  const { x, y, width, height } = lesson.room;
  return Array.from({ length: width * height }, (_, i) =>
    at(lesson, x + (i % width), y + Math.floor(i / width), lesson.start),
  );
}

describe.each(PAGES.map(({ lesson }) => [lesson.title, lesson]))('%s', (_, lesson) => {
  const readings = everywhere(lesson);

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
});

describe('a point in the mountain', () => {
  test("the edges shown are odd in number exactly where the library's verdict is inside", () => {
    expect(everywhere(RAY).filter(({ counted, hit }) => (counted.length % 2 === 1) !== hit)).toEqual([]);
  });

  test.each([
    ['a peak', 60, 36, '1 on the ray, adding 2', 'OUTSIDE'],
    ['a corner on a slope', 40, 84, '1 on the ray, adding 1', 'INSIDE'],
    ['a notch', 189, 46, '1 on the ray, adding 0', 'INSIDE'],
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

  test('the sweep meets the spire at the same pixel at every speed', () => {
    expect(new Set(level.map(({ contact }) => JSON.stringify(contact.pixel))).size).toBe(1);
  });
});

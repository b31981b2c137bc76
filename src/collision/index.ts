/** Exact collision tests on integer shapes. Shapes are closed: touching is a hit. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

export interface Polygon {
  readonly points: readonly Point[];
}

function checked(name: string, value: number, least = -(2 ** 22)): number {
  if (Number.isInteger(value) && value >= least && value <= 2 ** 22) return value;
  throw new RangeError(`${name} must be an integer from ${least} to ${2 ** 22}, not ${value}`);
}

export function point(x: number, y: number): Point {
  return { x: checked('x', x), y: checked('y', y) };
}

export function circle(x: number, y: number, radius: number): Circle {
  return { ...point(x, y), radius: checked('radius', radius, 0) };
}

export function polygon(points: readonly Point[]): Polygon {
  return { points: points.map(({ x, y }) => point(x, y)) };
}

export function circlesOverlap(a: Circle, b: Circle): boolean {
  const [dx, dy, reach] = [a.x - b.x, a.y - b.y, a.radius + b.radius];
  return dx * dx + dy * dy <= reach * reach;
}

export function sideOfLine(a: Point, b: Point, p: Point): number {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x) + 0;
}

export function insidePolygon(p: Point, { points }: Polygon): boolean {
  const counted = points.filter((a, i) => {
    const b = points[(i + 1) % points.length] ?? a;
    const [top, bottom] = a.y < b.y ? [a, b] : [b, a];
    return top.y <= p.y && p.y < bottom.y && sideOfLine(top, bottom, p) < 0;
  });
  return counted.length % 2 === 1;
}

/** Compares boxes on the page, forgiving the fraction of a pixel that layout rounds away. */

const SLACK = 0.6;

function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > SLACK && down > SLACK;
}

export function within(inner, outer) {
  return (
    inner.x >= outer.x - SLACK &&
    inner.y >= outer.y - SLACK &&
    inner.x + inner.width <= outer.x + outer.width + SLACK &&
    inner.y + inner.height <= outer.y + outer.height + SLACK
  );
}

/** The pairs among named boxes that overlap, as "one and other". */
export function overlaps(boxes) {
  const named = Object.entries(boxes).filter(([, box]) => box);
  return named.flatMap(([name, box], place) =>
    named
      .slice(place + 1)
      .flatMap(([other, otherBox]) => (overlap(box, otherBox) ? `${name} and ${other}` : [])),
  );
}

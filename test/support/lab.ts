/** Reads the Lab's pages, and draws their figures, without a scene. */

/** The reading with the shape at (x, y), after a move from `from`. */
export const at = (page, x, y, from = { x, y }) => page.read({ from, to: { x, y } });

/** Every place that the page's shape can reach. */
export function placesOf({ room: { x, y, width, height } }) {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width),
    y: y + Math.floor(i / width),
  }));
}

const readings = new Map();

/** The reading at each place, after a move from the start. */
export function everywhere(page) {
  if (!readings.has(page))
    readings.set(
      page,
      placesOf(page).map(({ x, y }) => at(page, x, y, page.start)),
    );
  return readings.get(page);
}

/** A reading's figure, and the words of its tags. */
export function drawn(page, reading, figure = page.createFigure()) {
  const bitmap = { ...figure.backdrop, inks: figure.backdrop.inks.slice() };
  const tags = [];
  figure.draw({ bitmap, tick: 0, write: (text) => tags.push(text) }, reading);
  return { bitmap, tags };
}

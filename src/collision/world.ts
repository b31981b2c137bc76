/** Many bodies behind one index. Every answer is the one that a plain loop over the bodies would give. */

import { checkedSweep, hitAtStart, hitOn, landingOf } from './cast.ts';
import { boxesTouch, Crowd, type Member } from './crowd.ts';
import type { Outline } from './outline.ts';
import { overlap } from './overlap.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedShift, type Point } from './shapes.ts';
import { type Body, type BodyHit, bodyHit, type Slide, slideAmong } from './slide.ts';
import type { Sweep } from './sweep.ts';
import type { Box, Branch } from './tree.ts';

/** Only `place` changes it. */
export interface WorldBody<Tag> extends Body {
  readonly tag: Tag;
}

export interface World<Tag> {
  /** The tag is whatever the caller wants to find on the body. It may be left out if `Tag` allows `undefined`. */
  add(shape: Shape, at: Point, ...tag: undefined extends Tag ? [tag?: Tag] : [tag: Tag]): WorldBody<Tag>;
  /** Moves a body, and may give it a new shape. It keeps its place in the order of adding. */
  place(body: WorldBody<Tag>, at: Point, shape?: Shape): void;
  remove(body: WorldBody<Tag>): void;
  /** The bodies that touch each other. Each pair, and the list of them, is in the order of adding. */
  pairs(): [WorldBody<Tag>, WorldBody<Tag>][];
  /** The bodies that `mover` touches when it is shifted by `at`, in the order of adding. */
  touching(mover: Shape, at: Point): WorldBody<Tag>[];
  /** The first hit on any body. Of a tie it names the first added whose face is not hidden by another's. */
  cast(mover: Shape, from: Point, to: Point): BodyHit<WorldBody<Tag>> | undefined;
  slide(mover: Shape, from: Point, to: Point): Slide<WorldBody<Tag>>;
}

interface Entry<Tag> extends Member {
  readonly body: { shape: Shape; at: Point; readonly tag: Tag };
  readonly order: number;
  outline: Outline;
  at: Point;
}

export function createWorld<Tag = unknown>(): World<Tag> {
  const leaves = new Map<WorldBody<Tag>, Branch<Entry<Tag>>>();
  const crowd = new Crowd<Entry<Tag>>();
  let added = 0;

  function leafFor(body: WorldBody<Tag>): Branch<Entry<Tag>> {
    const leaf = leaves.get(body);
    if (!leaf) throw new RangeError('body must be one that this world added and has not removed');
    return leaf;
  }

  function meetAll(sweep: Sweep<Entry<Tag>>): void {
    const { mover, from } = sweep;
    crowd.search(
      (box) => sweep.entry(mover, from.x, from.y, box, mover.radius),
      () => sweep.budget(),
      (entry) => sweep.meet(entry),
    );
  }

  return {
    add(shape: Shape, shift: Point, tag?: Tag) {
      const outline = checkedOutline('shape', shape);
      const at = checkedShift('at', shift, outline);
      const body = { shape, at, tag: tag as Tag };
      leaves.set(body, crowd.add({ body, order: added++, outline, at, state: 'loose' }, boxOf(outline, at)));
      return body;
    },

    place(body, shift, shape) {
      const leaf = leafFor(body);
      const entry = leaf.item as Entry<Tag>;
      const outline = shape === undefined ? entry.outline : checkedOutline('shape', shape);
      const at = checkedShift('at', shift, outline);
      entry.outline = outline;
      entry.at = at;
      entry.body.at = at;
      if (shape !== undefined) entry.body.shape = shape;
      crowd.move(leaf, boxOf(outline, at));
    },

    remove(body) {
      crowd.remove(leafFor(body).item as Entry<Tag>);
      leaves.delete(body);
    },

    pairs() {
      const found: [Entry<Tag>, Entry<Tag>][] = [];
      crowd.pairs((a, b) => {
        if (touches(a.outline, a.at, b)) found.push(a.order < b.order ? [a, b] : [b, a]);
      });
      found.sort((p, q) => p[0].order - q[0].order || p[1].order - q[1].order);
      return found.map((pair) => [pair[0].body, pair[1].body]);
    },

    touching(mover, shift) {
      const outline = checkedOutline('mover', mover);
      const at = checkedShift('at', shift, outline);
      const around = boxOf(outline, at);
      const found: Entry<Tag>[] = [];
      crowd.search(
        (box) => (boxesTouch(around, box) ? 0 : 1),
        () => 0,
        (entry) => touches(outline, at, entry) && found.push(entry),
      );
      return found.sort((a, b) => a.order - b.order).map(({ body }) => body);
    },

    cast(mover, from, to) {
      const sweep = checkedSweep<Entry<Tag>>(mover, from, to);
      meetAll(sweep);
      if (sweep.stuckIn) return bodyHit(hitAtStart(sweep, sweep.stuckIn), sweep.stuckIn);
      if (sweep.touches.length === 0) return undefined;
      const face = landingOf(sweep);
      return bodyHit(hitOn(sweep, face), face.touch.obstacle);
    },

    slide: (mover, from, to) => slideAmong(checkedSweep<Entry<Tag>>(mover, from, to), meetAll),
  };
}

function boxOf({ left, top, right, bottom, radius }: Outline, { x, y }: Point): Box {
  return {
    left: left + x - radius,
    top: top + y - radius,
    right: right + x + radius,
    bottom: bottom + y + radius,
  };
}

function touches(mover: Outline, { x, y }: Point, { outline, at }: Entry<unknown>): boolean {
  return overlap(mover, { x: x - at.x, y: y - at.y }, outline);
}

/** Many bodies behind one index. Every answer is the one that a plain loop over the bodies would give. */

import { checkedSweep, hitAtStart, hitOn, landingOf } from './cast.ts';
import { Crowd, type Member } from './crowd.ts';
import type { Outline } from './outline.ts';
import { overlap } from './overlap.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedShift, type Point } from './shapes.ts';
import { type Body, type BodyHit, bodyHit, type Slide, slideAmong } from './slide.ts';
import type { Sweep } from './sweep.ts';
import { type Box, type Branch, boxesTouch } from './tree.ts';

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
  /** Its world's index, until it is removed. */
  owner: Crowd<Entry<Tag>> | undefined;
  order: number;
  outline: Outline;
  x: number;
  y: number;
}

type Leaf<Tag> = Branch<Entry<Tag>>;

/** A body's hidden way to its leaf. In a large world, looking it up in a map took a seventh of a frame. */
const LEAF = Symbol('leaf');

export function createWorld<Tag = unknown>(): World<Tag> {
  /** In the order of adding. */
  const entries = new Set<Entry<Tag>>();
  const crowd = new Crowd<Entry<Tag>>();
  let added = 0;
  /** The bodies by their `order`, unless some have come or gone since. */
  let ranked: WorldBody<Tag>[] | undefined;

  function leafFor(body: WorldBody<Tag>): Leaf<Tag> {
    const leaf = (body as { [LEAF]?: Leaf<Tag> } | undefined)?.[LEAF];
    if (leaf?.item?.owner === crowd) return leaf;
    throw new RangeError('body must be one that this world added and has not removed');
  }

  const meetAll = (sweep: Sweep<Entry<Tag>>) => crowd.search(sweep);

  return {
    add(shape: Shape, shift: Point, tag?: Tag) {
      const outline = checkedOutline('shape', shape);
      const at = checkedShift('at', shift, outline);
      const body = { shape, at, tag: tag as Tag };
      const entry = { outline, x: at.x | 0, y: at.y | 0, order: added++, body, owner: crowd, movedAt: 0 };
      Object.defineProperty(body, LEAF, { value: crowd.add(entry, boxOf(outline, at)) });
      entries.add(entry);
      ranked = undefined;
      return body;
    },

    place(body, shift, shape) {
      const leaf = leafFor(body);
      const entry = leaf.item as Entry<Tag>;
      const outline = shape === undefined ? entry.outline : checkedOutline('shape', shape);
      const at = checkedShift('at', shift, outline);
      entry.outline = outline;
      entry.x = at.x | 0;
      entry.y = at.y | 0;
      entry.body.at = at;
      if (shape !== undefined) entry.body.shape = shape;
      fit(leaf, outline, at);
      crowd.loosen(leaf);
    },

    remove(body) {
      const entry = leafFor(body).item as Entry<Tag>;
      entry.owner = undefined;
      crowd.remove(entry);
      entries.delete(entry);
      ranked = undefined;
    },

    pairs() {
      ranked ??= rank(entries);
      const [bodies, count] = [ranked, ranked.length];
      // Each pair is one number, which sorts far quicker than a pair.
      const keys: number[] = [];
      crowd.pairs((a, b) => {
        if (touches(a.outline, a, b))
          keys.push(Math.min(a.order, b.order) * count + Math.max(a.order, b.order));
      });
      const pairs: [WorldBody<Tag>, WorldBody<Tag>][] = [];
      for (const key of new Float64Array(keys).sort()) {
        const first = Math.floor(key / count);
        pairs.push([bodies[first] as WorldBody<Tag>, bodies[key - first * count] as WorldBody<Tag>]);
      }
      return pairs;
    },

    touching(mover, shift) {
      const outline = checkedOutline('mover', mover);
      const at = checkedShift('at', shift, outline);
      const around = boxOf(outline, at);
      const found: Entry<Tag>[] = [];
      crowd.search({
        costOf(box) {
          return boxesTouch(around, box) ? 0 : 1;
        },
        budget() {
          return 0;
        },
        meet(entry) {
          if (touches(outline, at, entry)) found.push(entry);
        },
      });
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

/** Closes the gaps that removals left in `order`, and returns the bodies by it. */
function rank<Tag>(entries: Set<Entry<Tag>>): WorldBody<Tag>[] {
  return [...entries].map((entry, order) => {
    entry.order = order;
    return entry.body;
  });
}

/** Sets `box` to the shape's bounds, radius included. */
function fit(box: Box, { left, top, right, bottom, radius }: Outline, { x, y }: Point): Box {
  box.left = (left + x - radius) | 0;
  box.top = (top + y - radius) | 0;
  box.right = (right + x + radius) | 0;
  box.bottom = (bottom + y + radius) | 0;
  return box;
}

function boxOf(outline: Outline, at: Point): Box {
  return fit({ left: 0, top: 0, right: 0, bottom: 0 }, outline, at);
}

function touches(mover: Outline, { x, y }: Point, other: Entry<unknown>): boolean {
  return overlap(mover, { x: x - other.x, y: y - other.y }, other.outline);
}

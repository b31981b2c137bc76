/** Many bodies behind one index. Every answer is the one that a plain loop over the bodies would give. */

import { checkedSweep, firstHit } from './cast.ts';
import { type Body, Crowd, type Member } from './crowd.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedWayOut } from './separate.ts';
import { checkedShift, type Point } from './shapes.ts';
import { type BodyHit, bodyHit, type Slide, slideAmong } from './slide.ts';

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
  separate(mover: Shape, at: Point, limit: number): Point | undefined;
}

/** A body's hidden way into the index. In a large world, looking it up in a map took a seventh of a frame. */
const MEMBER = Symbol('member');

/** A body's `at` is made when it is read. Storing a new point at every move kept the garbage collector busy. */
function atOf(this: { [MEMBER]: Member<unknown> }): Point {
  const member = this[MEMBER];
  member.at ??= { x: member.x, y: member.y };
  return member.at;
}

export function createWorld<Tag = unknown>(): World<Tag> {
  type Own = WorldBody<Tag> & { shape: Shape };
  const crowd = new Crowd<Own>();

  function memberFor(body: WorldBody<Tag>): Member<Own> {
    const member = (body as { [MEMBER]?: Member<Own> } | undefined)?.[MEMBER];
    if (member?.owner === crowd) return member;
    throw new RangeError('body must be one that this world added and has not removed');
  }

  return {
    add(shape: Shape, shift: Point, tag?: Tag) {
      const outline = checkedOutline('shape', shape);
      const body = Object.defineProperty({ shape, tag }, 'at', { get: atOf, enumerable: true }) as Own;
      const member = crowd.add(body, outline, checkedShift('at', shift, outline));
      return Object.defineProperty(body, MEMBER, { value: member });
    },

    place(body, shift, shape) {
      const member = memberFor(body);
      const outline = shape === undefined ? member.outline : checkedOutline('shape', shape);
      crowd.place(member, outline, checkedShift('at', shift, outline));
      if (shape !== undefined) member.body.shape = shape;
    },

    touching(mover, shift) {
      const outline = checkedOutline('mover', mover);
      return crowd.within(0, outline, checkedShift('at', shift, outline)).map(({ body }) => body);
    },

    cast(mover, from, to) {
      const sweep = checkedSweep<Member<Own>>(mover, from, to);
      crowd.search(sweep);
      return firstHit(sweep, bodyHit);
    },

    remove: (body) => crowd.remove(memberFor(body)),
    pairs: () => crowd.pairs(),
    slide: (mover, from, to) => slideAmong(checkedSweep(mover, from, to), crowd),
    separate: (mover, at, limit) => checkedWayOut(mover, at, crowd, limit),
  };
}

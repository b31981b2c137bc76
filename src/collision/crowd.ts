/**
 * Bodies, and their index: a tree of boxes. A body that is added or moved is loose: queries check it by itself,
 * until they have spent as long on loose bodies as mending the tree would take. Mending fits the boxes to the
 * bodies again, and builds a new tree only if bodies came or went, or the boxes have grown slack.
 */

import { bitsFor, greater, lesser } from './exact.ts';
import type { Outline } from './outline.ts';
import { overlap } from './overlap.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedEach, checkedShift, type Point, wrongKind } from './shapes.ts';
import type { Obstacle } from './sweep.ts';
import type { Box, Branch, Fork } from './tree.ts';
import { boxesTouch, fitFork, leafOf, pairsBetween, squaredGap, treeOf } from './tree.ts';

/** A shape, shifted by `at`. */
export interface Body {
  readonly shape: Shape;
  readonly at: Point;
}

/** A body as the index holds it, with a leaf whose box includes its radius. */
export interface Member<B> extends Obstacle {
  leaf: Branch<Member<B>>;
  readonly body: B;
  /** (x, y) as a point, if one has been asked for since it moved. */
  at: Point | undefined;
  /** The crowd's `mends` when it last moved. It is loose until the next. */
  movedAt: number;
  /** Its crowd, until it is removed. */
  owner: Crowd<B> | undefined;
}

/** A search of the members, in the manner of `Search`. */
export interface Probe<M> {
  costOf(box: Box): number;
  budget(): number;
  meet(member: M): void;
}

/** Mending the tree costs about as much as checking every body this many times. */
const CHECKS_PER_MEND = 8;

export class Crowd<B> {
  /** In the order of adding, which is also their `order`. Removed ones stay until the tree is mended. */
  private members: Member<B>[] = [];
  /** Their leaves, kept in the last tree's order, from which the next is quickest to build. */
  private leaves: Branch<Member<B>>[] = [];
  private loose: Member<B>[] = [];
  /** Only this many of `loose` count. Emptying the array would have it grow anew in every frame. */
  private looseCount = 0;
  private tree: Branch<Member<B>> | undefined;
  private forks: Fork<Member<B>>[] = [];
  /** The forks whose two branches touch. Every pair is found below one of these. */
  private seams: Fork<Member<B>>[] = [];
  /** What `refit` returned when the tree was new. A third more for each box is a quarter more in size. */
  private snugSize = 0;
  private mends = 0;
  /** Since the tree was last mended. */
  private removals = 0;
  private looseChecks = 0;

  add(body: B, outline: Outline, at: Point): Member<B> {
    const [leaf, order] = [leafOf<Member<B>>(outline), this.members.length];
    const member = { leaf, outline, x: 0, y: 0, at: undefined, movedAt: -1, owner: this, body, order };
    leaf.item = member;
    this.members.push(member);
    this.leaves.push(leaf);
    this.place(member, outline, at);
    return member;
  }

  place(member: Member<B>, outline: Outline, { x, y }: Point): void {
    const { leaf } = member;
    member.outline = outline;
    member.x = x | 0;
    member.y = y | 0;
    member.at = undefined;
    leaf.left = (outline.left + x - outline.radius) | 0;
    leaf.top = (outline.top + y - outline.radius) | 0;
    leaf.right = (outline.right + x + outline.radius) | 0;
    leaf.bottom = (outline.bottom + y + outline.radius) | 0;
    if (member.movedAt !== this.mends) this.loose[this.looseCount++] = member;
    member.movedAt = this.mends;
  }

  remove(member: Member<B>): void {
    member.owner = undefined;
    // So that memory follows the members that are left.
    if (2 * ++this.removals > this.members.length) this.mend();
  }

  /** Meets each member whose box costs no more than the budget, the cheaper ones first where it can. */
  search(probe: Probe<Member<B>>): void {
    this.looseChecks += this.looseCount;
    if (this.looseChecks > CHECKS_PER_MEND * this.members.length) this.mend();
    for (let i = 0; i < this.looseCount; i++) {
      const member = this.loose[i] as Member<B>;
      if (probe.costOf(member.leaf) <= probe.budget() && member.owner) probe.meet(member);
    }
    if (this.tree && probe.costOf(this.tree) <= probe.budget()) this.descend(this.tree, probe);
  }

  /**
   * The members that touch the mover or, if `far` is more than 0, whose boxes lie that near its own. They are in
   * the order of adding. If there are more than `most`, any of them may be left out.
   */
  within(far: number, mover: Outline, at: Point, most = Infinity): Member<B>[] {
    const reach = far + mover.radius;
    const found: Member<B>[] = [];
    this.search({
      costOf: (box) => squaredGap(mover, at.x, at.y, box),
      budget: () => (found.length < most ? reach * reach : -1),
      meet: (member) => (far > 0 || touches(mover, at, member)) && found.push(member),
    });
    return found.sort((a, b) => a.order - b.order);
  }

  /** The bodies that touch each other. Each pair, and the list of them, is in the order of adding. */
  pairs(): [B, B][] {
    if (this.looseCount + this.removals > 0) this.mend();
    const [members, count] = [this.members, this.members.length];
    // Each pair is one number, which sorts far quicker than a pair.
    const keys: number[] = [];
    const visit = (a: Member<B>, b: Member<B>) => {
      if (touches(a.outline, a, b)) keys.push(lesser(a.order, b.order) * count + greater(a.order, b.order));
    };
    for (const { first, second } of this.seams) pairsBetween(first, second, visit);
    const pairs: [B, B][] = [];
    for (const key of new Float64Array(keys).sort()) {
      const first = Math.floor(key / count);
      pairs.push([(members[first] as Member<B>).body, (members[key - first * count] as Member<B>).body]);
    }
    return pairs;
  }

  private descend({ item, first, second }: Branch<Member<B>>, probe: Probe<Member<B>>): void {
    if (first === undefined || second === undefined) {
      if (item?.owner && item.movedAt !== this.mends) probe.meet(item);
      return;
    }
    const firstCost = probe.costOf(first);
    const secondCost = probe.costOf(second);
    if (secondCost < firstCost && secondCost <= probe.budget()) this.descend(second, probe);
    if (firstCost <= probe.budget()) this.descend(first, probe);
    if (secondCost >= firstCost && secondCost <= probe.budget()) this.descend(second, probe);
  }

  /**
   * Fits each box to the leaves below it again. Returns the sum of the logarithms of their sizes, so that a few
   * huge boxes do not hide many small ones that have grown.
   */
  private refit(): number {
    let size = 0;
    this.seams = [];
    for (const fork of this.forks) {
      fitFork(fork);
      size += bitsFor(fork.size);
      if (boxesTouch(fork.first, fork.second)) this.seams.push(fork);
    }
    return size;
  }

  private mend(): void {
    const changed = this.removals > 0 || this.leaves.length > (this.tree ? this.forks.length + 1 : 0);
    if (changed || this.refit() > this.snugSize + this.forks.length / 3) {
      this.members = this.members.filter(({ owner }) => owner);
      for (let i = 0; i < this.members.length; i++) (this.members[i] as Member<B>).order = i;
      [this.leaves, this.forks, this.loose] = [this.leaves.filter(({ item }) => item?.owner), [], []];
      this.tree = this.leaves.length > 0 ? treeOf(this.leaves, this.forks) : undefined;
      for (const leaf of this.leaves) (leaf.item as Member<B>).leaf = leaf;
      this.snugSize = this.refit();
    }
    this.mends++;
    this.looseCount = 0;
    this.removals = 0;
    this.looseChecks = 0;
  }
}

/** Checks the argument called `bodies`. */
export function crowdOf<B extends Body>(bodies: readonly B[]): Crowd<B> {
  if (!Array.isArray(bodies)) throw wrongKind('bodies', 'an array of { shape, at }', bodies);
  const crowd = new Crowd<B>();
  checkedEach('bodies', bodies, (body: B) => {
    if (typeof body !== 'object' || body === null) throw wrongKind('', '{ shape, at }', body);
    const outline = checkedOutline('.shape', body.shape);
    crowd.add(body, outline, checkedShift('.at', body.at, outline));
  });
  return crowd;
}

export function touches(mover: Outline, { x, y }: Point, other: Obstacle): boolean {
  return overlap(mover, { x: x - other.x, y: y - other.y }, other.outline);
}

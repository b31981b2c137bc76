/**
 * A world's index: a tree of boxes over its bodies. A body that is added or moved is loose: queries check it
 * by itself, until they have spent as long on loose bodies as mending the tree would take. Mending fits the
 * boxes to the bodies again, and builds a new tree only if bodies came or went, or the boxes have grown slack.
 */

import { bitsFor, greater, lesser } from './exact.ts';
import { type Box, type Branch, boxesTouch, leafOf, opensFirst, treeOf } from './tree.ts';

/** Mending the tree costs about as much as checking every body this many times. */
const CHECKS_PER_MEND = 8;

export interface Member {
  /** The crowd's `mends` when it last moved. It is loose until the next. */
  movedAt: number;
}

const REMOVED = -1;

/** A search of the members, in the manner of `Search`. */
export interface Probe<M> {
  costOf(box: Box): number;
  budget(): number;
  meet(member: M): void;
}

type Fork<M> = Branch<M> & { readonly first: Branch<M>; readonly second: Branch<M> };

export class Crowd<M extends Member> {
  private leaves: Branch<M>[] = [];
  private loose: Branch<M>[] = [];
  /** Only this many of `loose` count. Emptying the array would have it grow anew in every frame. */
  private looseCount = 0;
  private tree: Branch<M> | undefined;
  private forks: Fork<M>[] = [];
  /** The forks whose two branches touch. Every pair is found below one of these. */
  private seams: Fork<M>[] = [];
  /** What `refit` returned when the tree was new. A third more for each box is a quarter more in size. */
  private snugSize = 0;
  private mends = 0;
  /** Since the tree was last mended. */
  private additions = 0;
  private removals = 0;
  private looseChecks = 0;

  /** Returns the member's leaf. */
  add(member: M, box: Box): Branch<M> {
    const leaf = leafOf(box, member);
    this.leaves.push(leaf);
    this.loose[this.looseCount++] = leaf;
    member.movedAt = this.mends;
    this.additions++;
    return leaf;
  }

  /** Call it after changing a leaf's box. */
  loosen(leaf: Branch<M>): void {
    const member = leaf.item as M;
    if (member.movedAt !== this.mends) this.loose[this.looseCount++] = leaf;
    member.movedAt = this.mends;
  }

  remove(member: M): void {
    member.movedAt = REMOVED;
    // So that memory follows the members that are left.
    if (2 * ++this.removals > this.leaves.length) this.mend();
  }

  /** Meets each member whose box costs no more than the budget, the cheaper ones first where it can. */
  search(probe: Probe<M>): void {
    this.looseChecks += this.looseCount;
    if (this.looseChecks > CHECKS_PER_MEND * this.leaves.length) this.mend();
    for (let i = 0; i < this.looseCount; i++) {
      const leaf = this.loose[i] as Branch<M>;
      const member = leaf.item as M;
      if (probe.costOf(leaf) <= probe.budget() && member.movedAt !== REMOVED) probe.meet(member);
    }
    if (this.tree && probe.costOf(this.tree) <= probe.budget()) this.descend(this.tree, probe);
  }

  /** Visits each pair of members whose boxes touch, once. */
  pairs(visit: (a: M, b: M) => void): void {
    if (this.looseCount + this.removals > 0) this.mend();
    for (const { first, second } of this.seams) pairsBetween(first, second, visit);
  }

  private descend({ item, first, second }: Branch<M>, probe: Probe<M>): void {
    if (first === undefined || second === undefined) {
      const { movedAt } = item as M;
      if (movedAt !== REMOVED && movedAt !== this.mends) probe.meet(item as M);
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
      const { first, second } = fork;
      fork.left = lesser(first.left, second.left);
      fork.top = lesser(first.top, second.top);
      fork.right = greater(first.right, second.right);
      fork.bottom = greater(first.bottom, second.bottom);
      size += bitsFor(fork.right - fork.left + fork.bottom - fork.top);
      if (boxesTouch(first, second)) this.seams.push(fork);
    }
    return size;
  }

  private mend(): void {
    if (this.removals > 0) this.leaves = this.leaves.filter(({ item }) => (item as M).movedAt !== REMOVED);

    if (this.additions + this.removals > 0 || this.refit() > this.snugSize + this.forks.length / 3) {
      this.tree = this.leaves.length > 0 ? treeOf(this.leaves) : undefined;
      this.forks = [];
      this.loose = [];
      if (this.tree) listForks(this.tree, this.forks);
      this.snugSize = this.refit();
    }
    this.mends++;
    this.looseCount = 0;
    this.additions = 0;
    this.removals = 0;
    this.looseChecks = 0;
  }
}

/** Lists the forks below each one before it. */
function listForks<M>(branch: Branch<M>, forks: Fork<M>[]): void {
  if (branch.first === undefined || branch.second === undefined) return;
  listForks(branch.first, forks);
  listForks(branch.second, forks);
  forks.push(branch as Fork<M>);
}

/** The two boxes touch. */
function pairsBetween<M>(a: Branch<M>, b: Branch<M>, visit: (a: M, b: M) => void): void {
  if (a.first === undefined && b.first === undefined) {
    visit(a.item as M, b.item as M);
    return;
  }
  const opened = opensFirst(a, b) ? a : b;
  const other = opened === a ? b : a;
  if (boxesTouch(opened.first as Branch<M>, other)) pairsBetween(opened.first as Branch<M>, other, visit);
  if (boxesTouch(opened.second as Branch<M>, other)) pairsBetween(opened.second as Branch<M>, other, visit);
}

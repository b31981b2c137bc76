/**
 * A world's index: a tree of boxes over its bodies. A body that is added or moved is loose: queries check it
 * by itself, until they have spent as long on loose bodies as a new tree would take.
 */

import { type Box, type Branch, leafOf, opensFirst, treeOf } from './tree.ts';

/** Building a tree costs about as much as checking every body this many times. */
const CHECKS_PER_BUILD = 16;

export interface Member {
  /** Whether the tree has it in its present place. */
  state: 'in tree' | 'loose' | 'removed';
}

export class Crowd<M extends Member> {
  private leaves: Branch<M>[] = [];
  private loose: Branch<M>[] = [];
  private tree: Branch<M> | undefined;
  /** Since the tree was built. */
  private removals = 0;
  private looseChecks = 0;

  /** Takes a loose member, and returns its leaf for `move`. */
  add(member: M, box: Box): Branch<M> {
    const leaf = leafOf(box, member);
    this.leaves.push(leaf);
    this.loose.push(leaf);
    return leaf;
  }

  move(leaf: Branch<M>, { left, top, right, bottom }: Box): void {
    leaf.left = left;
    leaf.top = top;
    leaf.right = right;
    leaf.bottom = bottom;
    const member = leaf.item as M;
    if (member.state === 'in tree') this.loose.push(leaf);
    member.state = 'loose';
  }

  remove(member: M): void {
    member.state = 'removed';
    // So that memory follows the members that are left.
    if (2 * ++this.removals > this.leaves.length) this.build();
  }

  /** Visits each member whose box costs no more than the budget, the cheaper ones first where it can. */
  search(leastCost: (box: Box) => number, budget: () => number, visit: (member: M) => void): void {
    this.looseChecks += this.loose.length;
    if (this.looseChecks > CHECKS_PER_BUILD * this.leaves.length) this.build();
    for (const leaf of this.loose) {
      if (leastCost(leaf) <= budget() && (leaf.item as M).state === 'loose') visit(leaf.item as M);
    }
    const descend = (branch: Branch<M>, cost: number): void => {
      if (cost > budget()) return;
      const { item, first, second } = branch;
      if (first === undefined || second === undefined) {
        if ((item as M).state === 'in tree') visit(item as M);
        return;
      }
      const [firstCost, secondCost] = [leastCost(first), leastCost(second)];
      if (secondCost < firstCost) descend(second, secondCost);
      descend(first, firstCost);
      if (secondCost >= firstCost) descend(second, secondCost);
    };
    if (this.tree) descend(this.tree, leastCost(this.tree));
  }

  /** Visits each pair of members whose boxes touch, once. */
  pairs(visit: (a: M, b: M) => void): void {
    if (this.loose.length + this.removals > 0) this.build();
    if (this.tree) pairsWithin(this.tree, visit);
  }

  private build(): void {
    if (this.removals > 0) this.leaves = this.leaves.filter(({ item }) => (item as M).state !== 'removed');
    for (const { item } of this.leaves) (item as M).state = 'in tree';
    this.tree = this.leaves.length > 0 ? treeOf(this.leaves) : undefined;
    this.loose = [];
    this.removals = 0;
    this.looseChecks = 0;
  }
}

export function boxesTouch(a: Box, b: Box): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

function pairsWithin<M>({ first, second }: Branch<M>, visit: (a: M, b: M) => void): void {
  if (first === undefined || second === undefined) return;
  pairsWithin(first, visit);
  pairsWithin(second, visit);
  if (boxesTouch(first, second)) pairsBetween(first, second, visit);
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

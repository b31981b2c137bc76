/**
 * A tree of boxes, over a shape's edges or a world's bodies, and the search that walks two trees together.
 * It tries the most promising pair of boxes first, and skips those that cannot beat its best so far.
 */

import { greater, lesser } from './exact.ts';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A leaf has an item. Any other branch has two smaller ones. */
export interface Branch<Item> extends Box {
  /** Its width and height together, or −1 for a leaf. Of two branches, a search opens the larger. */
  size: number;
  item: Item | undefined;
  readonly first: Branch<Item> | undefined;
  readonly second: Branch<Item> | undefined;
}

export type Fork<Item> = Branch<Item> & { readonly first: Branch<Item>; readonly second: Branch<Item> };

export function leafOf<Item>({ left, top, right, bottom }: Box, item?: Item): Branch<Item> {
  return { left, top, right, bottom, size: -1, item, first: undefined, second: undefined };
}

/**
 * The branch for the leaves from `start` up to `end`, at least one. It adds each fork to `forks`, after those below
 * it, and replaces the leaves with copies made in that order, which then lie together in memory.
 */
export function treeOf<T>(leaves: Branch<T>[], forks?: Fork<T>[], start = 0, end = leaves.length): Branch<T> {
  if (end - start === 1) {
    leaves[start] = leafOf(leaves[start] as Box, leaves[start]?.item);
    return leaves[start];
  }
  const cut = end - start === 2 ? start + 1 : halve(leaves, start, end);
  const first = treeOf(leaves, forks, start, cut);
  const second = treeOf(leaves, forks, cut, end);
  const fork = { left: 0, top: 0, right: 0, bottom: 0, size: 0, item: undefined, first, second };
  fitFork(fork);
  forks?.push(fork);
  return fork;
}

/** A midpoint split of the longer side of the box around their centres. Returns where the far half starts. */
function halve(boxes: Box[], start: number, end: number): number {
  // Centres are doubled, to keep them whole.
  let [left, top, right, bottom] = [2 ** 26, 2 ** 26, -(2 ** 26), -(2 ** 26)];
  for (let i = start; i < end; i++) {
    const box = boxes[i] as Box;
    left = lesser(left, box.left + box.right);
    right = greater(right, box.left + box.right);
    top = lesser(top, box.top + box.bottom);
    bottom = greater(bottom, box.top + box.bottom);
  }
  const wide = right - left > bottom - top;
  const middle = (wide ? left + right : top + bottom) >> 1;
  let cut = start;
  for (let i = start; i < end; i++) {
    const box = boxes[i] as Box;
    if ((wide ? box.left + box.right : box.top + box.bottom) > middle) continue;
    if (i > cut) [boxes[i], boxes[cut]] = [boxes[cut] as Box, box];
    cut++;
  }
  // A heap with one centre is cut by number.
  return cut < end ? cut : (start + end) >> 1;
}

export function fitFork<Item>(fork: Fork<Item>): void {
  const { first, second } = fork;
  fork.left = lesser(first.left, second.left);
  fork.top = lesser(first.top, second.top);
  fork.right = greater(first.right, second.right);
  fork.bottom = greater(first.bottom, second.bottom);
  fork.size = fork.right - fork.left + fork.bottom - fork.top;
}

/** The square of the distance between two boxes, with `a` shifted by (x, y). */
export function squaredGap(a: Box, x: number, y: number, b: Box): number {
  const apartX = Math.max(b.left - a.right - x, a.left + x - b.right, 0);
  const apartY = Math.max(b.top - a.bottom - y, a.top + y - b.bottom, 0);
  return apartX * apartX + apartY * apartY;
}

export function boxesTouch(a: Box, b: Box): boolean {
  // One test of four signs is quicker than four tests that the processor cannot predict.
  return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}

/** Visits each pair of leaves that touch, one from each branch. The two branches touch. */
export function pairsBetween<M>(a: Branch<M>, b: Branch<M>, visit: (a: M, b: M) => void): void {
  const { item, first, second } = a.size > b.size ? a : b;
  const other = a.size > b.size ? b : a;
  if (first === undefined) visit(item as M, other.item as M);
  if (first !== undefined && boxesTouch(first, other)) pairsBetween(first, other, visit);
  if (second !== undefined && boxesTouch(second, other)) pairsBetween(second, other, visit);
}

export interface Search<A, B> {
  /** No pair of items within these boxes costs less. */
  leastCost(a: Box, b: Box): number;
  /** The greatest cost that is still of interest. */
  budget(): number;
  visit(a: A, b: B): void;
}

/** Visits every pair of items that is within the budget when its turn comes, by branch and bound. */
export function searchPairs<A, B>(a: Branch<A>, b: Branch<B>, search: Search<A, B>): void {
  if (search.leastCost(a, b) <= search.budget()) descend(a, b, search);
}

function descend<A, B>(a: Branch<A>, b: Branch<B>, search: Search<A, B>): void {
  if (a.first === undefined && b.first === undefined) {
    search.visit(a.item as A, b.item as B);
    return;
  }
  const a1 = a.size > b.size ? (a.first as Branch<A>) : a;
  const a2 = a.size > b.size ? (a.second as Branch<A>) : a;
  const b1 = a.size > b.size ? b : (b.first as Branch<B>);
  const b2 = a.size > b.size ? b : (b.second as Branch<B>);
  const cost1 = search.leastCost(a1, b1);
  const cost2 = search.leastCost(a2, b2);
  if (cost2 < cost1 && cost2 <= search.budget()) descend(a2, b2, search);
  if (cost1 <= search.budget()) descend(a1, b1, search);
  if (cost2 >= cost1 && cost2 <= search.budget()) descend(a2, b2, search);
}

/** Whether box `a`, shifted by (x, y) and then swept by (dx, dy), comes within `reach` of `b` on both axes. */
export function boxesMeet(a: Box, x: number, y: number, dx: number, dy: number, b: Box, reach = 0): boolean {
  // From b's middle to the sweep's, and the sizes of both boxes together: all doubled.
  const apartX = a.left + a.right + 2 * x + dx - b.left - b.right;
  const width = a.right - a.left + b.right - b.left + 2 * reach;
  if (Math.abs(apartX) > width + Math.abs(dx)) return false;
  const apartY = a.top + a.bottom + 2 * y + dy - b.top - b.bottom;
  const height = a.bottom - a.top + b.bottom - b.top + 2 * reach;
  if (Math.abs(apartY) > height + Math.abs(dy)) return false;
  return Math.abs(dx * apartY - dy * apartX) <= Math.abs(dx) * height + Math.abs(dy) * width;
}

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
  readonly item: Item | undefined;
  readonly first: Branch<Item> | undefined;
  readonly second: Branch<Item> | undefined;
}

export function leafOf<Item>({ left, top, right, bottom }: Box, item: Item): Branch<Item> {
  return { left, top, right, bottom, item, first: undefined, second: undefined };
}

/** Needs at least one leaf. It reorders them, and is quickest when they are still in that order. */
export function treeOf<Item>(leaves: Branch<Item>[]): Branch<Item> {
  // Centres are doubled, to keep them whole.
  let [left, top, right, bottom] = [2 ** 26, 2 ** 26, -(2 ** 26), -(2 ** 26)];
  for (const leaf of leaves) {
    left = lesser(left, leaf.left + leaf.right);
    right = greater(right, leaf.left + leaf.right);
    top = lesser(top, leaf.top + leaf.bottom);
    bottom = greater(bottom, leaf.top + leaf.bottom);
  }
  return grow(leaves, 0, leaves.length, left, top, right, bottom);
}

/** The branch for the leaves from `start` up to `end`. It halves the region that holds their centres. */
function grow<Item>(
  leaves: Branch<Item>[],
  start: number,
  end: number,
  left: number,
  top: number,
  right: number,
  bottom: number,
): Branch<Item> {
  if (end - start === 1) return leaves[start] as Branch<Item>;
  if (end - start === 2 || (left === right && top === bottom)) {
    const half = (start + end) >> 1;
    return join(grow(leaves, start, half, 0, 0, 0, 0), grow(leaves, half, end, 0, 0, 0, 0));
  }
  const wide = right - left > bottom - top;
  const middle = (wide ? left + right : top + bottom) >> 1;
  let cut = start;
  for (let i = start; i < end; i++) {
    const leaf = leaves[i] as Branch<Item>;
    if ((wide ? leaf.left + leaf.right : leaf.top + leaf.bottom) > middle) continue;
    if (i > cut) {
      leaves[i] = leaves[cut] as Branch<Item>;
      leaves[cut] = leaf;
    }
    cut++;
  }
  const first =
    cut > start && grow(leaves, start, cut, left, top, wide ? middle : right, wide ? bottom : middle);
  const second =
    cut < end && grow(leaves, cut, end, wide ? middle + 1 : left, wide ? top : middle + 1, right, bottom);
  return first && second ? join(first, second) : ((first || second) as Branch<Item>);
}

function join<Item>(first: Branch<Item>, second: Branch<Item>): Branch<Item> {
  const left = lesser(first.left, second.left);
  const top = lesser(first.top, second.top);
  const right = greater(first.right, second.right);
  const bottom = greater(first.bottom, second.bottom);
  return { left, top, right, bottom, item: undefined, first, second };
}

export function boxesTouch(a: Box, b: Box): boolean {
  // One test of four signs is quicker than four tests that the processor cannot predict.
  return ((b.right - a.left) | (a.right - b.left) | (b.bottom - a.top) | (a.bottom - b.top)) >= 0;
}

/** Whether to open `a` rather than `b`: the larger goes first. They may not both be leaves. */
export function opensFirst(a: Branch<unknown>, b: Branch<unknown>): boolean {
  if (a.first === undefined || b.first === undefined) return b.first === undefined;
  return a.right - a.left + a.bottom - a.top > b.right - b.left + b.bottom - b.top;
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
  const opensA = opensFirst(a, b);
  const a1 = opensA ? (a.first as Branch<A>) : a;
  const a2 = opensA ? (a.second as Branch<A>) : a;
  const b1 = opensA ? b : (b.first as Branch<B>);
  const b2 = opensA ? b : (b.second as Branch<B>);
  const cost1 = search.leastCost(a1, b1);
  const cost2 = search.leastCost(a2, b2);
  if (cost2 < cost1 && cost2 <= search.budget()) descend(a2, b2, search);
  if (cost1 <= search.budget()) descend(a1, b1, search);
  if (cost2 >= cost1 && cost2 <= search.budget()) descend(a2, b2, search);
}

/** Whether box `a`, shifted by (x, y) and then swept by (dx, dy), comes within `reach` of `b` on both axes. */
export function boxesMeet(
  a: Box,
  x: number,
  y: number,
  dx: number,
  dy: number,
  b: Box,
  reach: number,
): boolean {
  // From b's middle to the sweep's, and the sizes of both boxes together: all doubled.
  const apartX = a.left + a.right + 2 * x + dx - b.left - b.right;
  const width = a.right - a.left + b.right - b.left + 2 * reach;
  if (Math.abs(apartX) > width + Math.abs(dx)) return false;
  const apartY = a.top + a.bottom + 2 * y + dy - b.top - b.bottom;
  const height = a.bottom - a.top + b.bottom - b.top + 2 * reach;
  if (Math.abs(apartY) > height + Math.abs(dy)) return false;
  return Math.abs(dx * apartY - dy * apartX) <= Math.abs(dx) * height + Math.abs(dy) * width;
}

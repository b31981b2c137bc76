/** How both stages grade a near miss, and how far each grade can raise the multiplier. */

/** From the widest to the tightest. */
export const GRADES = ['near', 'close', 'razor'] as const;
export type Grade = (typeof GRADES)[number];

export const MULTIPLIER = {
  /** The most that any near miss can raise it to. */
  steady: 8,
  /** The most that razors can raise it to. Without them it ebbs back to `steady`. */
  most: 16,
} as const;

/** The tightest grade that `gap` earns, given the most pixels that each grade allows. */
export function gradeOf(gap: number, widest: Readonly<Record<Grade, number>>): Grade | undefined {
  return GRADES.findLast((grade) => gap <= widest[grade]);
}

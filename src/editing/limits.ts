/** What no edit may do: spoil a course's form, or leave no room in a chat message for the course and its proof. */

import { type Course, checkCourse, courseId, type Fault } from '../game/index.ts';
import { base62Length } from '../replay/base62.ts';
import { packCourse } from '../replay/made-course.ts';

/** Characters. Chats allow 2,000, of which 250 are kept for a sentence, the game's address and a longer name. */
export const ROOM = {
  /** For a course and its proof. */
  link: 1750,
  /** For the course alone. The rest holds a minute of busy play. */
  course: 1200,
} as const;

/** No course or part of one is ever changed in place, and a tool, the frame and a view all ask about each move of a drag. */
export function onceEach<Part extends object, Answer>(ask: (part: Part) => Answer): (part: Part) => Answer {
  const answers = new WeakMap<Part, Answer>();
  return (part) => {
    const known = answers.get(part);
    if (known !== undefined) return known;
    const answer = ask(part);
    answers.set(part, answer);
    return answer;
  };
}

export const faultsOf = onceEach<Course, readonly Fault[]>(checkCourse);

export const idOf = onceEach(courseId);

/** About how many characters the course takes in a link. It may have faults, but must be well formed. */
export const sizeOf = onceEach((course: Course) => base62Length(packCourse(course).length));

const OF_FORM: readonly Fault['code'][] = [
  'wrong-type',
  'unknown-key',
  'out-of-range',
  'too-many',
  'bad-name',
];

/** Whether the fault leaves nothing that can be drawn and marked in place. A sky with no comets can be. */
export function spoilsForm({ code, path }: Fault): boolean {
  return OF_FORM.includes(code) || (code === 'too-few' && path[0] !== 'comets');
}

/** Why `from` may not be edited into `to`. A course that came too large may still shrink, or change its name or look. */
export function refusalOf(from: Course, to: Course): Fault['code'] | 'full' | undefined {
  const spoilt = faultsOf(to).find(spoilsForm);
  if (spoilt) return spoilt.code;
  return sizeOf(to) > Math.max(ROOM.course, sizeOf(from)) && idOf(to) !== idOf(from) ? 'full' : undefined;
}

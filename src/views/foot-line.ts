/** The one line at the foot of a run, and the order in which messages take their turn on it. */

import type { Ink } from '../art/palette.ts';
import { SCREEN } from '../game/run.ts';
import type { Host } from './layers.ts';
import { withFireNamed } from './look.ts';
import { addNotice } from './notice.ts';

/** What a stage has to say. A `warning` cannot wait. */
export interface Prompt {
  readonly text: string;
  readonly ink?: Ink;
  readonly warning?: boolean;
}

/** What the screen has to say: news, such as a medal, and a button that can be pressed. */
export interface Asides {
  readonly notice: string;
  readonly hint: string;
}

/** Returns the function that shows the most urgent message, behind whatever can hit the player. */
export function addFootLine(host: Host): (prompt: Prompt | undefined, asides: Asides) => void {
  const show = addNotice(host, SCREEN, true);
  return (prompt, { notice, hint }) => {
    if (notice && !prompt?.warning) show(notice);
    else if (prompt) show(withFireNamed(prompt.text), prompt.ink, 'd');
    else show(hint, '6', 'c');
  };
}

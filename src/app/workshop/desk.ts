/** What the editor keeps of an open draft from one scene to the next: the field, the tool in hand, and what is next. */

import { ROOM, sizeOf } from '../../editing/limits.ts';
import { type Course, createRun, type Run } from '../../game/index.ts';
import type { Recorded } from '../../game/tape.ts';
import { t } from '../../words/index.ts';
import { type App, notify } from '../app.ts';
import { open } from '../navigation.ts';
import type { Place } from '../places.ts';
import { EDITORS } from './editors.ts';
import { type OpenDraft, optionsOf } from './open-draft.ts';
import type { Caption, Desk, Field, Performance, Tool } from './stage-editor.ts';

/** A line that takes the caption's place for a while. */
export interface Remark extends Caption {
  /** Milliseconds. */
  left: number;
}

export interface Sitting {
  readonly field: Field<Course>;
  /** The tool in hand, and the variant that was last chosen of each. */
  tool?: Tool;
  readonly variants: Map<Tool, Tool>;
  /** The id of the button that the cursor is on, while it is not on the field. */
  cursor?: string;
  remark?: Remark;
  lastTest?: Recorded;
  /** What the scene that is about to open is to play. */
  performance?: Performance<Course>;
  testRun?: Run;
}

const sittings = new WeakMap<OpenDraft, Sitting>();

/** A tool's chosen variant, or the tool if it has none. */
export function variantOf({ variants }: Sitting, tool: Tool): Tool {
  return variants.get(tool) ?? tool.variants?.[0] ?? tool;
}

export function remark(app: App, sitting: Sitting, text: string, warning = false): void {
  sitting.remark = { text, warning, left: 1500 + 50 * text.length };
  app.handheld.announce(text);
}

/** A drag meets the same refusal at each move, and sounds it once. */
export function refuse(app: App, sitting: Sitting, reason: string): void {
  if (sitting.remark?.text !== reason) app.sound.cue('refuse');
  remark(app, sitting, reason, true);
}

/** Returns false, and says why, if the draft refuses the edit. */
export function edit(app: App, draft: OpenDraft, course: Course): boolean {
  const refusal = draft.edit(course);
  if (refusal) refuse(app, sittingOf(app, draft), t(`fault.${refusal}`));
  return !refusal;
}

function createDesk(app: App, draft: OpenDraft): Desk<Course> {
  const sitting = (): Sitting => sittingOf(app, draft);
  return {
    course: draft.course,
    faults: draft.faults,
    edit: (course) => edit(app, draft, course),
    fits: (course) => sizeOf(course) <= ROOM.course,
    tool() {
      const { tool } = sitting();
      return tool ? variantOf(sitting(), tool).id : '';
    },
    held: app.handheld.held,
    lastTest: () => sittings.get(draft)?.lastTest,
    perform(performance) {
      sitting().performance = performance;
      open(app, { screen: 'editor', draft, doing: 'performance', back: app.place });
    },
    cue: app.sound.cue,
    refuse: (reason) => refuse(app, sitting(), reason),
    tell: (text) => remark(app, sitting(), text),
  };
}

export function sittingOf(app: App, draft: OpenDraft): Sitting {
  const known = sittings.get(draft);
  if (known) return known;
  const field = EDITORS[draft.course().stage].createField(createDesk(app, draft));
  const sitting = { field, tool: field.tools[0], variants: new Map() };
  sittings.set(draft, sitting);
  return sitting;
}

/** A course with a fault cannot be played, so the cursor goes to the fault. */
export function testPlay(app: App, editor: Place<'editor'>, from: 'start' | 'cursor'): void {
  const { draft } = editor;
  const sitting = sittingOf(app, draft);
  draft.settle();
  const [fault] = draft.faults();
  if (fault) {
    sitting.cursor = undefined;
    sitting.field.goTo(fault);
    refuse(app, sitting, t(`fault.${fault.code}`));
    return;
  }
  if (from === 'start') notify(app, t('editor.prove'));
  const partWay = from === 'cursor' ? sitting.field.runFromCursor() : undefined;
  sitting.testRun = partWay ?? createRun(optionsOf(draft.course()));
  open(app, { screen: 'editor', draft, doing: 'test-play', back: editor });
}

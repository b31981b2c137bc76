/** Ridge's field in the editor: turns fingers and the d-pad into strokes, and keeps the last flight's trail. */

import type { Point } from '../../../collision/index.ts';
import { beginDrag, type Drag } from '../../../editing/ridge/drag.ts';
import { EMPTY_SKY, runFrom, startBefore, type Trail, trailOf } from '../../../editing/ridge/flight.ts';
import { placeOfFault, type Stretch } from '../../../editing/ridge/land.ts';
import { isFull, TOOLS, type ToolId } from '../../../editing/ridge/strokes.ts';
import { HOLD } from '../../../editing/ridge/things.ts';
import { Button } from '../../../game/buttons.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { FLIGHT } from '../../../game/ridge/index.ts';
import { SCREEN } from '../../../game/run.ts';
import type { Recorded } from '../../../game/tape.ts';
import { addField } from '../../../views/workshop/ridge/field.ts';
import { t } from '../../../words/index.ts';
import type { Desk, Field } from '../stage-editor.ts';
import { type Cursor, extentOf, glide, moveTo, nudge, placeOf, scrollTo } from './cursor.ts';
import { createFlying } from './flying.ts';
import { landShown, remembering } from './shown.ts';
import { toolsWith } from './tools.ts';

const BUTTONS = { up: Button.Up, down: Button.Down, left: Button.Left, right: Button.Right } as const;

/** Pixels from an outline within which a finger takes hold of it. Further off, it scrolls. */
const FINGER_REACH = 2 * HOLD;

export function createField(desk: Desk<RidgeCourse>): Field<RidgeCourse> {
  const cursor: Cursor = { x: 0, y: 0, camera: 0 };
  let drag: Drag | undefined;
  /** The world's column under a finger that is scrolling. */
  let anchor: number | undefined;
  let byFinger = false;
  let flown: { readonly trail: Trail; readonly crashed: boolean; readonly test?: Recorded } = {
    trail: [],
    crashed: false,
  };

  const extentIn = remembering(extentOf);
  const extent = (): Stretch => extentIn(desk.course());
  const land = () => landShown(desk.course(), cursor.camera, drag);
  const gripAt = remembering((course: RidgeCourse, id: ToolId, x: number, y: number) =>
    id === 'erase' ? undefined : TOOLS[id](course, { x, y }, SCREEN)?.holds,
  );
  const tool = (): ToolId => desk.tool() as ToolId;
  const faults = (): Point[] => desk.faults().map((fault) => placeOfFault(desk.course(), fault));

  function lastFlight(): typeof flown {
    const test = desk.lastTest();
    if (test && test !== flown.test && test.tape.buttons.length > 0)
      flown = {
        trail: trailOf(test.tape),
        crashed: test.run.over && !('cleared' in test.run && test.run.cleared),
        test,
      };
    return flown;
  }

  const startHere = () => startBefore(desk.course(), placeOf(cursor), lastFlight().trail);
  const flying = createFlying(desk, startHere, (trail) => {
    flown = { trail, crashed: false, test: desk.lastTest() };
  });

  function carryOn(): void {
    const before = drag?.preview();
    drag?.moveTo(placeOf(cursor), [cursor.camera, cursor.camera + SCREEN]);
    if (!before && drag?.preview()) desk.cue(tool() === 'erase' ? 'back' : 'move');
  }

  function begin(reach: number): void {
    drag = beginDrag(desk.course(), tool(), placeOf(cursor), reach);
    carryOn();
  }

  function end(): void {
    const course = drag ? drag.end() : desk.course();
    [drag, anchor] = [undefined, undefined];
    if (course) desk.edit(course);
    else if (isFull(desk.course(), tool())) desk.refuse(t('fault.too-many'));
    else desk.refuse(t(tool() === 'erase' ? 'ridgeEditor.nothing' : 'ridgeEditor.noRoom'));
  }

  function grip(): Point | undefined {
    const { x, y } = placeOf(cursor);
    if (drag || byFinger) return drag?.grip();
    return gripAt(land().shown, tool(), x, y);
  }

  const field: Field<RidgeCourse> = {
    tools: toolsWith(flying.commands),
    begin: flying.begin,
    addView(scene) {
      const draw = addField(scene, runFrom(EMPTY_SKY, { ...EMPTY_SKY.start, fuel: 0 }));
      [drag, anchor, cursor.heldFor] = [undefined, undefined, undefined];
      return (milliseconds) => {
        glide(cursor, desk.held(), milliseconds, drag !== undefined, extent());
        if (!drag) scrollTo(cursor, cursor.camera, extent());
        carryOn();
        const marks = { faults: faults(), cursor: placeOf(cursor), grip: grip() };
        const whole = { course: desk.course(), camera: cursor.camera, extent: extent() };
        draw({ ...whole, ...land(), ...lastFlight(), ...marks });
      };
    },
    touch({ x, y, phase }) {
      byFinger = true;
      if (phase === 'down') end();
      if (anchor !== undefined) scrollTo(cursor, anchor - x, extent());
      if (phase !== 'cancel') Object.assign(cursor, { x: cursor.camera + x, y });
      if (phase === 'down') begin(FINGER_REACH);
      if (phase === 'down' && !drag) anchor = cursor.x;
      if (phase === 'down' || phase === 'move') return;
      carryOn();
      end();
    },
    scrub({ x, phase }) {
      const [left, right] = extent();
      const column = left + (x * (right - left)) / SCREEN;
      if (phase === 'cancel') return;
      scrollTo(cursor, column - SCREEN / 2, extent());
      cursor.x = cursor.camera + SCREEN / 2;
    },
    press(control, repeat) {
      byFinger = false;
      if (control === 'fire') begin(SCREEN);
      else if (!repeat) nudge(cursor, BUTTONS[control], drag !== undefined, extent());
      carryOn();
    },
    release: end,
    caption() {
      const at = grip() ?? placeOf(cursor);
      const isNear = ({ x, y }: Point): boolean => Math.hypot(x - at.x, y - at.y) <= HOLD;
      const fault = desk.faults()[faults().findIndex(isNear)];
      if (fault) return { text: t(`fault.${fault.code}`), warning: true };
      const near = drag ? land().slopes.filter(isNear) : [];
      const crashes = near.some((slope) => slope.crashes);
      return (
        near[0] && { text: t(crashes ? 'ridgeEditor.crashes' : 'ridgeEditor.scrapes'), warning: crashes }
      );
    },
    place() {
      const { x, y } = placeOf(cursor);
      const seconds = Math.round((10 * (x - desk.course().start.x)) / FLIGHT.cruise) / 10;
      return t('ridgeEditor.place', { seconds, height: SCREEN - y });
    },
    goTo(fault) {
      const { start } = desk.course();
      const at = fault ? placeOfFault(desk.course(), fault) : { x: start.x + FLIGHT.cruise, y: start.y };
      scrollTo(cursor, at.x - SCREEN / 2 - 3, extent());
      moveTo(cursor, at, extent());
    },
    runFromCursor() {
      const from = startHere();
      return from.x === desk.course().start.x ? undefined : runFrom(desk.course(), from);
    },
  };
  field.goTo();
  return field;
}

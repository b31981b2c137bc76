/**
 * Fingers and the mouse, on the shell's controls and on the screen. Each is a source of its own, and
 * stays with the part that it came down on however far it drifts.
 */

import { CONTROLS, type Control } from '../../game/buttons.ts';
import { SCREEN } from '../../game/run.ts';
import { inOverlay } from '../overlay.ts';
import { part } from '../parts.ts';
import { directionsAt } from './directions.ts';

/** As a share of the way from the d-pad's centre to its edge. */
const DPAD_DEAD_ZONE = 0.16;

/** A finger or the mouse on the screen, in whole game pixels. A drag may leave the screen. */
export interface Touch {
  phase: 'down' | 'move' | 'up' | 'cancel';
  x: number;
  y: number;
}

export interface TouchWiring {
  hold(source: string, controls: readonly Control[]): void;
  /** Hears each touch first, and returns true if it takes that touch for itself. */
  intercept(event: PointerEvent): boolean;
  /** Hears every finger that comes down on the screen or leaves it. */
  touchScreen(source: string, down: boolean): void;
  /** Follows the first of those fingers. */
  point(pointer: Touch): void;
}

/** What one finger does at each phase of its touch. */
type Grip = (phase: Touch['phase'], event: PointerEvent) => void;

const isDown = (phase: Touch['phase']): boolean => phase === 'down' || phase === 'move';

/** Where an event is on an element, from 0 at its top left to 1 at its bottom right. */
function placeOn(element: Element, event: PointerEvent): { x: number; y: number } {
  const box = element.getBoundingClientRect();
  return { x: (event.clientX - box.x) / box.width, y: (event.clientY - box.y) / box.height };
}

function controlAt(target: EventTarget | null): Control | undefined {
  const name = target instanceof Element && target.closest('[data-button]')?.getAttribute('data-button');
  return CONTROLS.find((control) => control === name);
}

/** Starts listening, and returns the function that lets go of every finger. */
export function listenToTouch({ hold, intercept, touchScreen, point }: TouchWiring): () => void {
  const [shell, dpad, screen] = [part('console'), part('dpad'), part('screen')];
  const fingers = new Map<number, { grip: Grip; last: PointerEvent }>();
  let pointing = false;

  function gripDpad(source: string): Grip {
    let held: Control[] = [];
    return (phase, event) => {
      const { x, y } = placeOn(dpad, event);
      held = isDown(phase) ? directionsAt(2 * x - 1, 2 * y - 1, DPAD_DEAD_ZONE, held) : [];
      hold(source, held);
    };
  }

  function gripScreen(source: string): Grip {
    const first = !pointing;
    return (phase, event) => {
      if (phase !== 'move') touchScreen(source, phase === 'down');
      if (!first) return;
      pointing = isDown(phase);
      const { x, y } = placeOn(screen, event);
      point({ phase, x: Math.floor(x * SCREEN), y: Math.floor(y * SCREEN) });
    };
  }

  function gripOf({ target, pointerId }: PointerEvent): Grip | undefined {
    const source = `finger ${pointerId}`;
    if (target instanceof Node && dpad.contains(target)) return gripDpad(source);
    if (target instanceof Node && screen.contains(target)) return gripScreen(source);
    const control = controlAt(target);
    return control && ((phase) => hold(source, isDown(phase) ? [control] : []));
  }

  function follow(phase: Touch['phase'], event: PointerEvent): void {
    const finger = fingers.get(event.pointerId);
    if (!finger) return;
    // A cancelled pointer has no position of its own.
    if (phase !== 'cancel') finger.last = event;
    if (!isDown(phase)) fingers.delete(event.pointerId);
    finger.grip(phase, finger.last);
  }

  shell.addEventListener('pointerdown', (event) => {
    // The cancelled `touchstart` below would leave a page in a frame without the focus, and so without keys.
    window.focus();
    if (event.button !== 0) return;
    follow('cancel', event);
    const grip = gripOf(event);
    if (!grip || intercept(event)) return;
    fingers.set(event.pointerId, { grip, last: event });
    grip('down', event);
  });
  window.addEventListener('pointermove', (event) => follow('move', event));
  window.addEventListener('pointerup', (event) => follow('up', event));
  window.addEventListener('pointercancel', (event) => follow('cancel', event));

  shell.addEventListener('click', (event) => {
    // Voice control and some screen readers click a button without ever pointing at it.
    const control = controlAt(event.target);
    if (!control || event.detail !== 0) return;
    hold('click', [control]);
    hold('click', []);
  });
  // A button that kept the focus would be clicked by Space or Enter, once those are mapped to nothing.
  shell.addEventListener('mouseup', () => shell.querySelector<HTMLElement>('[data-button]:focus')?.blur());
  // A text field keeps the focus through a click beside it, or the next letters would work the controls.
  shell.addEventListener('mousedown', (event) => {
    if (inOverlay(document.activeElement) && !inOverlay(event.target)) event.preventDefault();
  });
  // CSS stops scrolling and zooming, but not the long-press menu or the magnifier of iOS.
  for (const gesture of ['contextmenu', 'touchstart']) {
    shell.addEventListener(
      gesture,
      (event) => event.cancelable && !inOverlay(event.target) && event.preventDefault(),
      { passive: false },
    );
  }

  return () => {
    for (const { last } of fingers.values()) follow('cancel', last);
  };
}

/** The shell on the page: keeps its parts where the layout wants them, and shows what is pressed. */

import { CONTROLS, type Control } from '../../game/buttons.ts';
import { clamp } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import { BITS, type Device } from '../input/held-controls.ts';
import type { KeyChoices } from '../input/keys.ts';
import { inOverlay } from '../overlay.ts';
import { part } from '../parts.ts';
import { showKeys } from './keycaps.ts';
import { showLabels } from './labels.ts';
import { layOut } from './layout.ts';

interface ShellSettings {
  keys: KeyChoices;
  leftHanded: boolean;
  reducedMotion: boolean;
}

export interface Shell {
  screen: HTMLElement;
  /** The device that the player most likely has in hand, before they have used any. */
  firstDevice: Device;
  configure(settings: ShellSettings): void;
  showControl(control: Control, down: boolean): void;
  /** Lights the controls in this mask of `Button` bits, to show the player what to press. 0 lights none. */
  light(buttons: number): void;
  /** Shows the controls in this mask as pressed, without their being input. 0 ends that. */
  showButtons(buttons: number): void;
  showDevice(device: Device): void;
  announce(text: string): void;
}

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // An embedding page may forbid it, and then the key does nothing.
  change?.catch(() => {});
}

/** Calls `changed` whenever the pixel ratio does: on zooming, or on moving to another monitor. */
function watchPixelRatio(changed: () => void): void {
  const listener = (): void => {
    changed();
    watchPixelRatio(changed);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', listener, { once: true });
}

export function createShell(first: ShellSettings): Shell {
  const shell = part('console');
  const safeArea = part('safe-area');
  const thumbs = matchMedia('(pointer: coarse)');
  let leftHanded = false;
  let lit = 0;
  let shown = 0;
  const held = new Set<Control>();
  let page = shell.getBoundingClientRect();

  /** An on-screen keyboard may shorten the page. The console then keeps its shape, and slides up to show the field. */
  function makeWayForKeyboard(): boolean {
    const field = document.activeElement;
    shell.style.top = shell.style.height = '';
    const { width, height } = shell.getBoundingClientRect();
    if (!(thumbs.matches && field && inOverlay(field) && width === page.width && height < page.height))
      return false;
    shell.style.height = `${page.height}px`;
    const { top, bottom } = field.getBoundingClientRect();
    shell.style.top = `${clamp(height - bottom, -top, 0)}px`;
    return true;
  }

  function arrange(): void {
    if (makeWayForKeyboard()) return;
    page = shell.getBoundingClientRect();
    const { form, unit, corner, keyRows, boxes } = layOut({
      page,
      safe: safeArea.getBoundingClientRect(),
      ratio: devicePixelRatio,
      inHand: thumbs.matches,
      leftHanded,
    });
    Object.assign(shell.dataset, { form, keyRows, stand: thumbs.matches ? 'hand' : 'desk' });
    shell.style.setProperty('--unit', `${unit}px`);
    shell.style.setProperty('--corner', `${corner}px`);
    shell.style.setProperty('--pixel', `${boxes.screen.width / SCREEN}px`);
    for (const [id, box] of Object.entries({ ...boxes, overlay: boxes.screen })) {
      const element = part(id);
      element.hidden = !box;
      if (!box) continue;
      const { x: left, y: top, width, height } = box;
      for (const [side, pixels] of Object.entries({ left, top, width, height })) {
        element.style.setProperty(side, `${pixels}px`);
      }
    }
  }

  function configure(settings: ShellSettings): void {
    leftHanded = settings.leftHanded;
    shell.classList.toggle('still', settings.reducedMotion);
    showLabels();
    showKeys(settings.keys);
    arrange();
  }

  function mark(control: Control, state: 'down' | 'lit', on: boolean): void {
    shell.querySelector(`[data-button="${control}"]`)?.classList.toggle(state, on);
  }

  function showPressed(control: Control): void {
    mark(control, 'down', held.has(control) || (shown & BITS[control]) !== 0);
  }

  function showDevice(device: Device): void {
    shell.dataset.device = device;
  }

  const firstDevice = thumbs.matches ? 'touch' : 'keyboard';
  showDevice(firstDevice);
  configure(first);
  const resizes = new ResizeObserver(arrange);
  for (const measure of [safeArea, part('safe-corner')]) resizes.observe(measure);
  thumbs.addEventListener('change', arrange);
  watchPixelRatio(arrange);

  return {
    screen: part('screen'),
    firstDevice,
    configure,
    showDevice,
    showControl(control, down) {
      if (down) held.add(control);
      else held.delete(control);
      showPressed(control);
    },
    showButtons(buttons) {
      if (buttons === shown) return;
      shown = buttons;
      CONTROLS.forEach(showPressed);
    },
    light(buttons) {
      if (buttons === lit) return;
      lit = buttons;
      for (const control of CONTROLS) mark(control, 'lit', (buttons & BITS[control]) !== 0);
    },
    // A new node each time, so that the same words are said again.
    announce: (text) => part('announcer').replaceChildren(text),
  };
}

/**
 * The dialog for text that the browser will not let the game copy or paste by itself. It covers the screen but is
 * not modal, so that the shell's buttons and a gamepad can work it.
 */

import type { Control } from '../game/buttons.ts';
import { t } from '../words/index.ts';
import { onEnterOrEscape } from './overlay.ts';
import { part } from './parts.ts';

/** Closes the dialog that is open. */
let dismiss: (() => void) | undefined;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

const button = (textContent: string, onclick: () => void): HTMLElement =>
  create('button', { textContent, onclick });

const buttons = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('#overlay dialog button')];

/** Presses the button that has the focus, or else the first. */
function confirm(): void {
  const all = buttons();
  (all.find((each) => each === document.activeElement) ?? all[0])?.click();
}

const close = (): void => dismiss?.();

function open(line: string, body: HTMLElement[], actions: HTMLElement[], closed?: () => void): void {
  close();
  const dialog = create('dialog', {
    onkeydown: (event) => onEnterOrEscape(event, confirm, close),
    // Elsewhere, a paste opens a link.
    onpaste: (event) => event.stopPropagation(),
    oncancel: close,
  });
  // Android's Back then closes it, also on the title, where it would leave the game.
  dialog.setAttribute('closedby', 'closerequest');
  const row = create('div');
  row.append(...actions);
  const heading = create('p', { id: 'dialog-line', textContent: line });
  heading.setAttribute('aria-live', 'polite');
  dialog.append(heading, ...body, row);
  for (const named of [dialog, ...body]) named.setAttribute('aria-labelledby', 'dialog-line');
  part('overlay').append(dialog);
  dialog.show();
  dismiss = () => {
    dismiss = undefined;
    // This gives the focus back to where it was.
    dialog.close();
    dialog.remove();
    closed?.();
  };
}

/** Gives the dialog a press that would otherwise work the menu behind it. Returns false if none is open. */
export function pressInDialog(control: Control): boolean {
  if (!dismiss) return false;
  if (control === 'back') close();
  else if (control === 'fire' || control === 'start') confirm();
  else
    buttons()
      .at(control === 'up' || control === 'left' ? 0 : -1)
      ?.focus();
  return true;
}

export function showLine(line: string): void {
  open(line, [], [button(t('dialog.close'), close)]);
}

export function showToCopy(line: string, text: string): void {
  const area = create('textarea', { value: text, readOnly: true });
  function select(): void {
    area.focus();
    area.setSelectionRange(0, text.length);
    area.scrollTop = 0;
  }
  function copy(): void {
    select();
    // Unlike `navigator.clipboard`, this works over plain HTTP and in a frame. It needs a key or a tap.
    const copied = document.execCommand('copy');
    part('dialog-line').textContent = t(copied ? 'dialog.copied' : 'dialog.copyByHand');
    buttons().at(-1)?.focus();
    if (!copied) select();
  }
  open(line, [area], [button(t('dialog.copy'), copy), button(t('dialog.close'), close)]);
  select();
}

/** What the player pastes or types, or undefined if they cancel. */
export function askForText(): Promise<string | undefined> {
  return new Promise((resolve) => {
    function accept(text: string): void {
      resolve(text || undefined);
      close();
    }
    const area = create('textarea', { spellcheck: false });
    // Taken from the event, since laying out a chat of some megabytes would freeze the page.
    area.addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text/plain');
      if (!text) return;
      event.preventDefault();
      accept(text);
    });
    const actions = [button(t('dialog.ok'), () => accept(area.value)), button(t('dialog.cancel'), close)];
    open(t('dialog.pasteHere'), [area], actions, () => resolve(undefined));
  });
}

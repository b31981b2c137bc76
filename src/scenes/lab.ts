/** The Lab: the game's collision tests, one idea to a page. */

import type { Control } from '../game/buttons.ts';
import { addPage } from '../views/page.ts';
import type { App } from './app.ts';
import { Screen } from './screen.ts';

export class LabScreen extends Screen {
  constructor(app: App) {
    super('lab', app);
  }

  protected open(): void {
    addPage(this, 'Lab');
  }

  press(control: Control): void {
    if (control === 'back') this.go('title');
  }
}

/** The medals, won and still to win. */

import { medalPicture } from '../art/medals.ts';
import { MEDALS } from '../progress/medals.ts';
import type { Row } from '../views/menu.ts';
import { addPage } from '../views/page.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen, pageLayout } from './menu-screen.ts';

export class MedalsScreen extends MenuScreen {
  constructor(app: App) {
    super('medals', app);
  }

  protected build(): Menu {
    const { medals } = this.app.store.get();
    const rows = MEDALS.map(({ id, name, feat }): Row => {
      const won = medals.includes(id);
      return { label: name, icon: medalPicture(id, won), dim: !won, note: won ? `Won: ${feat}` : feat };
    });
    const name = `Medals ${rows.filter(({ dim }) => !dim).length}/${rows.length}`;
    addPage(this, name);
    return { name, ...pageLayout(26, 2), rows: () => rows, back: ['Title', () => this.go('title')] };
  }
}

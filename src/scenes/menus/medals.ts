/** The medals of each stage, won and still to win. */

import type { App } from '../../app/app.ts';
import { STAGE_FACTS } from '../../app/stage-facts.ts';
import { medalPicture } from '../../art/medals.ts';
import { STAGES } from '../../game/run.ts';
import { MEDALS } from '../../progress/medals.ts';
import type { Row } from '../../views/menu.ts';
import { addCaption, addPage, addRowName, BODY } from '../../views/page.ts';
import { pictureTile } from '../../views/tiles.ts';
import { inGrid, type Menu, MenuScreen, NOTE_BOX } from '../menu-screen.ts';

const SHELF = { x: BODY.x + 7, columns: 6, width: 35, height: 29 } as const;
const SHELF_PITCH = 73;

const tally = (rows: readonly Row[]): string => `${rows.filter(({ dim }) => !dim).length}/${rows.length}`;

export class MedalsScreen extends MenuScreen {
  constructor(app: App) {
    super('medals', app);
  }

  protected build(): Menu {
    const { medals } = this.app.store.get();
    const shelves = STAGES.map((stage, i) => {
      const top = BODY.y + 6 + i * SHELF_PITCH;
      const tiles = MEDALS.filter((medal) => medal.stage === stage).map(({ id, name, feat }): Row => {
        const won = medals.includes(id);
        const face = pictureTile(medalPicture(id, won));
        return { label: name, value: won ? 'won' : 'not yet won', face, dim: !won, note: feat };
      });
      addCaption(this, top, STAGE_FACTS[stage].name.toUpperCase(), tally(tiles));
      return inGrid({ ...SHELF, y: top + 11 }, tiles);
    });
    const rows = shelves.flat().sort((a, b) => (a.box?.x ?? 0) - (b.box?.x ?? 0));
    const name = `Medals ${tally(rows)}`;
    addPage(this, name);
    const onRow = addRowName(this, NOTE_BOX.y - 10);
    return { name, noteBox: NOTE_BOX, rows: () => rows, onRow, back: ['Title', () => this.go('title')] };
  }
}

/** The medals of each stage, won and still to win. */

import type { App } from '../../app/app.ts';
import { stageName } from '../../app/run-words.ts';
import { medalPicture } from '../../art/medals.ts';
import { MULTIPLIER } from '../../game/grades.ts';
import { STAGES } from '../../game/run.ts';
import { MEDALS } from '../../progress/medals.ts';
import { inGrid, type Row } from '../../views/menu.ts';
import { addCaption, addPage, addRowName, BODY, NOTE_BOX } from '../../views/page.ts';
import { pictureTile } from '../../views/tiles.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const SHELF = { x: BODY.x + 7, columns: 6, width: 35, height: 29 } as const;
const SHELF_PITCH = 73;

const tally = (rows: readonly Row[]): string => `${rows.filter(({ dim }) => !dim).length}/${rows.length}`;

export class MedalsScreen extends MenuScreen<'medals'> {
  constructor(app: App) {
    super('medals', app);
  }

  protected build(): Menu {
    const { medals } = this.app.store.get();
    const shelves = STAGES.map((stage, i) => {
      const top = BODY.y + 6 + i * SHELF_PITCH;
      const tiles = MEDALS.filter((medal) => medal.stage === stage).map(({ id }): Row => {
        const won = medals.includes(id);
        const face = pictureTile(medalPicture(id, won));
        return {
          id,
          label: t(`medal.${id}.name`),
          value: t(won ? 'medals.won' : 'medals.notWon'),
          face,
          dim: !won,
          note: t(`medal.${id}.feat`, MULTIPLIER),
        };
      });
      addCaption(this, top, stageName(stage).toUpperCase(), tally(tiles));
      return inGrid({ ...SHELF, y: top + 11 }, tiles);
    });
    const rows = shelves.flat().sort((a, b) => (a.box?.x ?? 0) - (b.box?.x ?? 0));
    const name = `${t('medals.heading')} ${tally(rows)}`;
    addPage(this, name);
    const onRow = addRowName(this, NOTE_BOX.y - 10);
    return { name, noteBox: NOTE_BOX, rows: () => rows, onRow };
  }
}

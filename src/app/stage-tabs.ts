/** The tabs at the top of a page that shows one stage at a time. */

import { STAGES } from '../game/run.ts';
import { inGrid, type Row, row } from '../views/menu.ts';
import { BODY } from '../views/page.ts';
import { tabTile } from '../views/tiles.ts';
import { type App, chooseStage } from './app.ts';
import { open } from './navigation.ts';

const TABS = { x: BODY.x + 4, y: BODY.y + 3, columns: 2, width: 108, height: 15 } as const;

export function stageTabs(app: App): Row[] {
  const tabs = STAGES.map((stage) => {
    const tab = row(`stage.${stage}`, () => {
      chooseStage(app, stage);
      open(app, app.place);
    });
    return { ...tab, face: tabTile(tab.label, stage === app.stage) };
  });
  return inGrid(TABS, tabs);
}

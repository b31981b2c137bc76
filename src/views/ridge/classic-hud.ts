/** The HUD of Classic Ridge: crossings, crashes, speed, and a strip with the whole range and the plane on it. */

import { paint, stamp } from '../../art/bitmap.ts';
import { fillRect } from '../../art/draw.ts';
import { insidePolygon } from '../../collision/index.ts';
import { type ClassicRidgeRun, MOUNTAIN, SPEED, WORLD } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { addGauge, addHudSheet, addHudText, MARGIN, onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import type { Hud, RunLayers } from '../stage-view.ts';
import { addDashboard, SECOND_ROW } from './dashboard.ts';

/** World pixels to one of the strip's. */
const SCALE = { x: 5, y: 15 } as const;
const STRIP = { width: WORLD.width / SCALE.x, height: WORLD.height / SCALE.y } as const;
const SPEED_X = 84;

function addStrip(host: Host): (x: number, y: number) => void {
  const solid = (x: number, y: number): boolean =>
    insidePolygon({ x: x * SCALE.x + 2, y: (y + 1) * SCALE.y - 1 }, MOUNTAIN);
  const range = paint(STRIP.width, STRIP.height, (x, y) =>
    solid(x, y) ? (solid(x, y - 1) ? 'B' : 'D') : 'b',
  );
  const sheet = addHudSheet(host, SCREEN - MARGIN - STRIP.width, 2, STRIP.width, STRIP.height);
  return onChange((x, y) =>
    sheet.redraw((bitmap) => {
      stamp(bitmap, range, 0, 0);
      fillRect(bitmap, x - 2, y, 5, 1, 'w');
      fillRect(bitmap, x - 2, y - 1, 1, 1, 'R');
    }),
  );
}

export function addClassicHud({ hud }: RunLayers): Hud<ClassicRidgeRun> {
  addDashboard(hud);
  const crossings = addHudText(hud, MARGIN, MARGIN);
  const crashes = addHudText(hud, MARGIN, SECOND_ROW, { ink: 'g' });
  addHudText(hud, SPEED_X, MARGIN, { ink: '6' }).set(t('ridge.speed'));
  const speed = addGauge(hud, SPEED_X, SECOND_ROW, 44);
  const strip = addStrip(hud);
  let hasSteered = false;
  return {
    react(run) {
      hasSteered ||= run.held !== 0;
    },
    draw(run) {
      crossings.set(t('ridge.crossings', { total: run.score }));
      crashes.set(t('ridge.crashes', { total: run.crashes }));
      speed(run.speed / SPEED.most, 'L');
      strip(Math.floor(run.plane.x / SCALE.x), Math.floor(run.plane.y / SCALE.y));
    },
    prompt: ({ score }) => (hasSteered || score > 0 ? undefined : { text: t('ridge.classicHint') }),
  };
}

/** The HUD of Arcade Ridge: a dashboard above the plane's ceiling, a banner and a prompt. */

import { fillRect } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import { planeIcons } from '../../art/ridge/plane.ts';
import { crate } from '../../art/ridge/props.ts';
import { clamp } from '../../game/integers.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import { CRATES, FUEL, isLowOnFuel, isUpHigh, LANDING, RANGE, REGIONS } from '../../game/ridge/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import { addMultiplier } from '../heat.ts';
import {
  addBanner,
  addGauge,
  addHudSheet,
  addHudText,
  addIcons,
  addPrompt,
  addScore,
  MARGIN,
  onChange,
} from '../hud.ts';
import type { Host } from '../layers.ts';
import type { RunLayers, RunPart } from '../stage-view.ts';
import { bannerOf, promptOf } from './captions.ts';
import { addDashboard, SECOND_ROW } from './dashboard.ts';
import { beatOf } from './fixtures.ts';

/** The column where the two bars begin, and the pixels that each region has on the route. */
const BARS = { x: 104, region: 16 } as const;
const ROUTE = REGIONS.length * BARS.region;
const REGION_INKS: readonly Ink[] = ['C', 'L', 'G', 'o', 'e'];

/** The way to the airfield, region by region, with the plane's place on it. Endless flight goes round again. */
function addRoute(host: Host): (x: number) => void {
  const sheet = addHudSheet(host, BARS.x, SECOND_ROW, ROUTE + 7, 7);
  const draw = onChange((flown: number) =>
    sheet.redraw((bitmap) => {
      for (let x = 0; x < ROUTE; x++) {
        const ink = x < flown ? (REGION_INKS[Math.floor(x / BARS.region)] ?? 'w') : 'c';
        if ((x + 1) % BARS.region > 0) fillRect(bitmap, x + 1, 2, 1, 3, ink);
      }
      for (let i = 0; i < 9; i += 2)
        fillRect(bitmap, ROUTE + 1 + 2 * (i % 3), 2 * Math.floor(i / 3), 2, 2, 'w');
      for (let i = 0; i < 3; i++) fillRect(bitmap, flown + i, 1 + i, 1, 5 - 2 * i, 'w');
      fillRect(bitmap, flown - 1, 0, 1, 7, 'w');
    }),
  );
  const length = LANDING.section * RANGE.section;
  return (x) => {
    const lap = x < length + RANGE.section ? x : x % length;
    draw(clamp(Math.floor((lap * ROUTE) / length), 1, ROUTE - 3));
  };
}

function placeName(section: number): string {
  if (section === LANDING.section) return 'LAND';
  return section < LANDING.section ? `${section + 1}/${LANDING.section}` : `${section + 1}`;
}

export function addArcadeHud({ hud, captions }: RunLayers): RunPart<ArcadeRidgeRun> {
  addDashboard(hud);
  const [score, multiplier] = [addScore(hud), addMultiplier(hud)];
  const fuelLabel = addHudText(hud, BARS.x - 3, MARGIN, { align: 'right' });
  const fuel = addGauge(hud, BARS.x, MARGIN, ROUTE + 7);
  const place = addHudText(hud, BARS.x - 3, SECOND_ROW, { align: 'right', ink: '6' });
  const route = addRoute(hud);
  const x = SCREEN - MARGIN - 39;
  const planes = addIcons(hud, {
    frames: planeIcons,
    most: LIVES,
    x,
    y: MARGIN,
    pitch: 14,
  });
  const crates = addIcons(hud, {
    frames: crate,
    most: CRATES.most,
    x: x + 2,
    y: SECOND_ROW,
    pitch: 14,
  });
  // The banner's small line needs a panel against clouds and sun.
  const [banner, bannerLine] = [addBanner(captions, 34), addPrompt(captions, 52)];
  const prompt = addPrompt(captions, SCREEN - 20);

  return {
    react() {},
    draw(run) {
      const low = isLowOnFuel(run);
      score(run.score);
      multiplier(run.multiplier, run.steps);
      fuelLabel.set('FUEL', low ? (beatOf(run) ? 'w' : 'R') : '6');
      fuel(run.fuel / FUEL.tank, low ? 'R' : isUpHigh(run) ? 'o' : 'p');
      place.set(placeName(run.section));
      route(run.plane.x);
      planes(run.lives);
      crates(run.crates);
      const [heading, line] = bannerOf(run);
      banner(heading);
      bannerLine(line, 'w');
      prompt(...promptOf(run));
    },
  };
}

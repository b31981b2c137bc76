/** The HUD of Ridge under Arcade's rules: a dashboard above the plane's ceiling, a banner and a prompt. */

import { fillRect } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import { planeIcons } from '../../art/ridge/plane.ts';
import { crate } from '../../art/ridge/props.ts';
import { clamp } from '../../game/integers.ts';
import {
  type ArcadeRidgeRun,
  CRATES,
  FUEL,
  isLowOnFuel,
  RANGE,
  REGIONS,
  sectionAt,
} from '../../game/ridge/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { addMultiplier } from '../heat.ts';
import {
  addBanner,
  addGauge,
  addHudSheet,
  addHudText,
  addIcons,
  addPrompt,
  addScore,
  HIGH_BANNER,
  MARGIN,
  onChange,
} from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import type { Hud, RunLayers } from '../stage-view.ts';
import { bannerOf, promptOf } from './captions.ts';
import { addDashboard, SECOND_ROW } from './dashboard.ts';
import { beatOf } from './fixtures.ts';

/** The column where the two bars begin, and the pixels that each region has on the route. */
const BARS = { x: 107, region: 16 } as const;
const ROUTE = REGIONS.length * BARS.region;
const REGION_INKS: readonly Ink[] = ['C', 'L', 'G', 'o', 'e'];
const ICONS = { x: SCREEN - MARGIN - 39, pitch: 14 } as const;

/** The way to the finish, with the plane's place on it. Arcade's is split by region, and goes round again. */
function addRoute(host: Host, { course, finish }: ArcadeRidgeRun): (x: number) => void {
  const sheet = addHudSheet(host, BARS.x, SECOND_ROW, ROUTE + 7, 7);
  const draw = onChange((flown: number) =>
    sheet.redraw((bitmap) => {
      for (let x = 0; x < ROUTE; x++) {
        const ink = course ? 'L' : (REGION_INKS[Math.floor(x / BARS.region)] ?? 'w');
        if (course || (x + 1) % BARS.region > 0) fillRect(bitmap, x + 1, 2, 1, 3, x < flown ? ink : 'c');
      }
      for (let i = 0; i < 9; i += 2)
        fillRect(bitmap, ROUTE + 1 + 2 * (i % 3), 2 * Math.floor(i / 3), 2, 2, 'w');
      for (let i = 0; i < 3; i++) fillRect(bitmap, flown + i, 1 + i, 1, 5 - 2 * i, 'w');
      fillRect(bitmap, flown - 1, 0, 1, 7, 'w');
    }),
  );
  return (x) => {
    const lap = x < finish + RANGE.section ? x : x % finish;
    draw(clamp(Math.floor((lap * ROUTE) / finish), 1, ROUTE - 3));
  };
}

function placeName({ course, finish, section }: ArcadeRidgeRun): string {
  const last = sectionAt(finish);
  if (course) return t('ridge.goal');
  if (section === last) return t('ridge.land');
  return section < last ? `${section + 1}/${last}` : `${section + 1}`;
}

/** The tank, in the cans' green. Arrows on it show when fuel is being earned, or burnt faster than at cruise. */
function addFuel(host: Host): (run: ArcadeRidgeRun) => void {
  const label = addHudText(host, BARS.x - 3, MARGIN, { align: 'right' });
  const gauge = addGauge(host, BARS.x, MARGIN, ROUTE + 7);
  const trend = addHudText(host, 0, MARGIN, { align: 'centre' });
  return (run) => {
    const { fuelRate, scraping } = run;
    const [low, share] = [isLowOnFuel(run), run.fuel / FUEL.tank];
    const drains = fuelRate < -1 || scraping > 0;
    label.set(t('ridge.fuel'), low ? (beatOf(run) ? 'w' : 'R') : '6');
    gauge(share, low ? 'R' : 'C');
    trend.set(drains ? '◀◀' : fuelRate > 0 ? '▶▶' : '', 'w');
    trend.moveTo(BARS.x + clamp(Math.ceil(share * (ROUTE + 5)) + 7, 7, ROUTE), MARGIN);
  };
}

export function addArcadeHud({ hud, captions }: RunLayers, start: ArcadeRidgeRun): Hud<ArcadeRidgeRun> {
  addDashboard(hud);
  const [score, multiplier, fuel] = [addScore(hud), addMultiplier(hud), addFuel(hud)];
  const place = addHudText(hud, BARS.x - 3, SECOND_ROW, { align: 'right', ink: '6' });
  const route = addRoute(hud, start);
  const most = start.mode === 'arcade' ? LIVES : 1;
  const planesX = ICONS.x + (LIVES - most) * ICONS.pitch;
  const planes = addIcons(hud, { ...ICONS, frames: planeIcons, most, x: planesX, y: MARGIN });
  const crates = addIcons(hud, { ...ICONS, frames: crate, most: CRATES.most, x: ICONS.x + 2, y: SECOND_ROW });
  // The banner's small line needs a panel against clouds and sun.
  const [banner, bannerLine] = [
    addBanner(captions, HIGH_BANNER),
    addPrompt(captions, HIGH_BANNER + 18, DEPTH.notes),
  ];

  return {
    react() {},
    prompt: promptOf,
    draw(run) {
      score(run.score);
      multiplier(run.multiplier, run.steps);
      fuel(run);
      place.set(placeName(run));
      route(run.plane.x);
      planes(run.lives);
      crates(run.crates);
      const [heading, line] = bannerOf(run);
      banner(heading);
      bannerLine(line, 'w');
    },
  };
}

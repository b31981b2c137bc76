/** The HUD of Comets. It keeps to the top, since comets come from every side. */

import { stamp } from '../../art/bitmap.ts';
import { shieldIcons } from '../../art/comets/ufo.ts';
import { fillRect } from '../../art/draw.ts';
import type { Box } from '../../art/panel.ts';
import { type ArcadeCometsRun, type Boss, type CometsRun, FIGHTS } from '../../game/comets/index.ts';
import { LIVES, SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import type { Effects } from '../effects.ts';
import { addMultiplier } from '../heat.ts';
import {
  addBanner,
  addGauge,
  addHudSheet,
  addHudText,
  addScore,
  HIGH_BANNER,
  HUD_CORNER,
  MARGIN,
  onChange,
} from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import type { Hud, RunLayers } from '../stage-view.ts';
import { addBargains } from './bargain.ts';
import { createCaptions } from './captions.ts';

const ICON_PITCH = 10;
const PIP_PITCH = 5;
const GAUGE_WIDTH = 52;
const CLASSIC_PROMPT_STEPS = 240;

/** The corners that the HUD fills, which no mark may cover. */
export const HUD_BOXES: readonly Box[] = [HUD_CORNER, { x: SCREEN - 62, y: 0, width: 62, height: 32 }];

/** A boss's name at the top, over a pip for each hit that it takes. A boss that passes there goes in front. */
function addBossBar(host: Host): (boss: Boss | null) => void {
  const name = addHudText(host, SCREEN / 2, MARGIN, { align: 'centre', ink: 'q' });
  const sheet = addHudSheet(host, 0, MARGIN + 9, SCREEN, 7);
  sheet.image.setDepth(DEPTH.notes);
  const pips = onChange((health: number, full: number) =>
    sheet.redraw((bitmap) => {
      for (let i = 0; i < full; i++) {
        const x = ((SCREEN - full * PIP_PITCH) >> 1) + i * PIP_PITCH;
        fillRect(bitmap, x, 0, PIP_PITCH + 1, 7, 'k');
        fillRect(bitmap, x + 1, 1, PIP_PITCH - 1, 5, i < health ? 'R' : '2');
        if (i < health) fillRect(bitmap, x + 1, 1, PIP_PITCH - 1, 1, 'q');
      }
    }),
  );
  return (boss) => {
    name.set(boss ? t(`boss.${boss.kind}.name`) : '');
    pips(boss?.health ?? 0, boss ? FIGHTS[boss.kind].health : 0);
  };
}

/** The wave's number, and an icon for each shield that the run can have. */
function addWaveAndShields(host: Host): (run: ArcadeCometsRun) => void {
  const wave = addHudText(host, SCREEN - MARGIN, MARGIN, { align: 'right', ink: '7' });
  const [whole, spent] = shieldIcons();
  const width = LIVES * ICON_PITCH;
  const sheet = addHudSheet(host, SCREEN - MARGIN - width + 1, MARGIN + 9, width, whole.height);
  const shields = onChange((lives: number, most: number) =>
    sheet.redraw((bitmap) => {
      for (let i = 0; i < most; i++)
        stamp(bitmap, i < lives ? whole : spent, width - (most - i) * ICON_PITCH, 0);
    }),
  );
  return ({ section, finish, lives, terms }) => {
    wave.set(t(section < finish ? 'comets.waveOf' : 'comets.wave', { wave: section + 1, last: finish }));
    shields(lives, terms.shields);
  };
}

/** How far a written course or the lesson has come. */
function addProgress(host: Host): (run: ArcadeCometsRun) => void {
  const gauge = addGauge(host, SCREEN - MARGIN - GAUGE_WIDTH, MARGIN, GAUGE_WIDTH);
  return ({ mode, clock, length, section, part, finish }) => {
    const done = section + (part === 'rest' ? 1 : 0);
    gauge(mode === 'lesson' ? done / finish : Math.min(1, clock / Math.max(1, length)), 'L');
  };
}

function addArcadeHud(
  { hud, captions }: RunLayers,
  start: ArcadeCometsRun,
  effects: Effects,
): Hud<ArcadeCometsRun> {
  const [score, multiplier, bossBar] = [addScore(hud), addMultiplier(hud), addBossBar(hud)];
  const long = start.mode === 'arcade';
  const corner = long ? addWaveAndShields(hud) : addProgress(hud);
  const bargains = addBargains(hud, MARGIN + (long ? 19 : 9));
  const [high, low] = [addBanner(captions, HIGH_BANNER), addBanner(captions, 180)];
  const words = createCaptions();

  return {
    react: words.react,
    prompt: words.prompt,
    draw(run) {
      score(run.score);
      multiplier(run.multiplier, run.steps);
      corner(run);
      bargains(run);
      bossBar(run.boss);
      // A razor's plate takes the banner's place.
      const banner = effects.namesRazor() ? undefined : words.banner(run);
      (banner?.low ? low : high)(banner?.heading ?? '', banner?.line);
      (banner?.low ? high : low)('');
    },
  };
}

export function addHud(layers: RunLayers, start: CometsRun, effects: Effects): Hud<CometsRun> {
  if (start.mode !== 'classic') return addArcadeHud(layers, start, effects);
  const kills = addScore(layers.hud);
  return {
    react() {},
    draw: ({ score }) => kills(score),
    prompt: ({ steps }) => (steps < CLASSIC_PROMPT_STEPS ? { text: t('cue.reverse') } : undefined),
  };
}

/** What the HUD says in both stages: a standing word, a trial's next par, the lead in a race, and a lesson's cue. */

import { LINE_HEIGHT, textWidth, wrapText } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel, fillRounded } from '../art/panel.ts';
import type { Run } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { nextPar, type Par, type Pars } from '../game/trials.ts';
import { formatNumber, t } from '../words/index.ts';
import { HUD_CORNER, MARGIN, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, withFireNamed } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText, fitted, type Label } from './text.ts';

type Line = readonly [text: string, ink: Ink];

const NO_LINE: Line = ['', 'w'];
const PAR_INKS: Record<Par, Ink> = { bronze: 'o', silver: '7', gold: 'p', ace: 'H' };

function parLine(pars: Pars, score: number): Line {
  const par = nextPar({ pars }, score);
  return par ? [t(`status.${par}`, { points: pars[par] }), PAR_INKS[par]] : [t('status.aceWon'), 'w'];
}

/** The arrow tells ahead from behind in any palette. */
function leadLine(lead: number, name: string): Line {
  const named = (margin: string): string => (name ? t('status.versus', { margin, name }) : margin);
  if (lead === 0) return [named(t('status.tied')), '7'];
  return lead > 0 ? [named(`↑ +${formatNumber(lead)}`), 'D'] : [named(`↓ −${formatNumber(-lead)}`), 'g'];
}

/** One line on a black tag. An empty one hides it. */
function addTag(host: Host, side: 'left' | 'right'): (...line: Line) => void {
  const y = HUD_CORNER.height + 1;
  const sheet = addSheet(host, SCREEN, LINE_HEIGHT, DEPTH.notes);
  const label = addText(host, 0, 0, '', { depth: DEPTH.notes });
  return onChange((text: string, ink: Ink) => {
    const box = { x: 0, y: 0, width: textWidth(text) + 4, height: LINE_HEIGHT };
    const x = side === 'left' ? MARGIN - 2 : SCREEN - MARGIN + 2 - box.width;
    label.set(text, ink);
    label.moveTo(x + 2, y + 2);
    sheet.image.setPosition(x, y).setVisible(text !== '');
    sheet.redraw((bitmap) => fillRounded(bitmap, box, 'k'));
  });
}

/** One row: the lead at the left, and at the right `tag` or else the par. Returns the function that updates it. */
export function addStatus(
  host: Host,
  run: Run,
  tag?: string,
): (ghost: Run | undefined, name: string) => void {
  const pars = run.mode === 'classic' ? undefined : run.pars;
  const [left, right] = [addTag(host, 'left'), addTag(host, 'right')];
  const show = onChange((score: number, rival: number | undefined, name: string) => {
    const aim: Line = tag ? [tag, 'L'] : pars ? parLine(pars, score) : NO_LINE;
    const [lead, ink] = rival === undefined ? NO_LINE : leadLine(score - rival, name);
    right(...aim);
    left(fitted(lead, SCREEN - 4 * MARGIN - textWidth(aim[0])), ink);
  });
  return (ghost, name) => show(run.score, ghost?.score, name);
}

const CUE = { width: 216, pitch: 18, lines: 2, padding: 7 } as const;

/** A lesson's words, large, in a panel round the screen's `row`. Whatever can hit the player passes in front. */
export function addCue(host: Host, row: number): (words: string) => void {
  const most = CUE.lines * CUE.pitch;
  const sheet = addSheet(host, SCREEN, most + 2 * CUE.padding, DEPTH.notes);
  const room = { x: 0, y: row - most / 2, width: SCREEN, height: most };
  const style = { align: 'centre', scale: 2, ink: 'q', depth: DEPTH.notes, room } as const;
  let labels: Label[] = [];
  return onChange((words: string) => {
    const lines = wrapText(withFireNamed(words), CUE.width / 2);
    const half = Math.max(...lines.map(textWidth)) + CUE.padding;
    const height = lines.length * CUE.pitch + 2 * CUE.padding - 3;
    const top = row - (height >> 1);
    sheet.image.setY(top).setVisible(words !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height }, 'p'),
    );
    for (const { object } of labels) object.destroy();
    labels = lines.map((line, i) =>
      addText(host, SCREEN / 2, top + CUE.padding + i * CUE.pitch, line, style),
    );
  });
}

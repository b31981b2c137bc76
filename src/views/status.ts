/** What the HUD says in both stages: a standing word, a trial's next par, the lead in a race, and a lesson's cue. */

import { LINE_HEIGHT, textWidth, wrapText } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel, fillRounded } from '../art/panel.ts';
import { cueOf, type Run, TRIALS } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { nextPar, type Par, type Trial } from '../game/trials.ts';
import { HUD_CORNER, MARGIN, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, withFireNamed } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText, grouped } from './text.ts';

type Line = readonly [text: string, ink: Ink];

const PAR_INKS: Record<Par, Ink> = { bronze: 'o', silver: '7', gold: 'p', ace: 'H' };
const MOST_LINES = 3;

function parLine(trial: Trial, score: number): Line {
  const par = nextPar(trial, score);
  return par ? [`${par.toUpperCase()} ${grouped(trial.pars[par])}`, PAR_INKS[par]] : ['★ ACE', 'w'];
}

/** The arrow tells ahead from behind in any palette. */
function leadLine(lead: number): Line {
  if (lead === 0) return ['= LEVEL', '7'];
  return lead > 0 ? [`↑ +${grouped(lead)}`, 'D'] : [`↓ −${grouped(-lead)}`, 'g'];
}

/** One line on a black tag. An empty one hides it. */
function addTag(host: Host, y: number): (...line: Line) => void {
  const sheet = addSheet(host, SCREEN / 2, LINE_HEIGHT, DEPTH.notes);
  const label = addText(host, MARGIN, y + 2, '', { depth: DEPTH.notes });
  sheet.image.setPosition(MARGIN - 2, y);
  return onChange((text: string, ink: Ink) => {
    const box = { x: 0, y: 0, width: textWidth(text) + 4, height: LINE_HEIGHT };
    label.set(text, ink);
    sheet.image.setVisible(text !== '');
    sheet.redraw((bitmap) => fillRounded(bitmap, box, 'k'));
  });
}

/** The lines under the multiplier. Returns the function that updates them, given the ghost if there is one. */
export function addStatus(host: Host, run: Run, tag?: string): (ghost: Run | undefined) => void {
  const trial = TRIALS.find(({ id }) => run.mode === 'trial' && id === run.trial);
  const tags = Array.from({ length: MOST_LINES }, (_, i) =>
    addTag(host, HUD_CORNER.height + i * LINE_HEIGHT),
  );
  const show = onChange((score: number, rival: number | undefined) => {
    const lines: Line[] = [];
    if (tag) lines.push([tag, 'L']);
    if (trial) lines.push(parLine(trial, score));
    if (rival !== undefined) lines.push(leadLine(score - rival));
    for (const [i, showTag] of tags.entries()) showTag(...(lines[i] ?? ['', 'w']));
  });
  return (ghost) => show(run.score, ghost?.score);
}

const CUE = { scale: 2, width: 108, pitch: 18, lines: 2, padding: 7 } as const;

/** A lesson's words, large, in a panel round the screen's `row`. Whatever can hit the player passes in front. */
export function addCue(host: Host, row: number): (run: Run) => void {
  const sheet = addSheet(host, SCREEN, CUE.lines * CUE.pitch + 2 * CUE.padding, DEPTH.notes);
  const style = { align: 'centre', scale: CUE.scale, ink: 'q', depth: DEPTH.notes } as const;
  const labels = Array.from({ length: CUE.lines }, () => addText(host, 0, 0, '', style));
  const show = onChange((words: string) => {
    const lines = wrapText(withFireNamed(words), CUE.width);
    const half = Math.max(...lines.map(textWidth)) + CUE.padding;
    const height = lines.length * CUE.pitch + 2 * CUE.padding - 3;
    const top = row - (height >> 1);
    sheet.image.setY(top).setVisible(words !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height }, 'p'),
    );
    for (const [i, label] of labels.entries()) {
      label.set(lines[i] ?? '');
      label.moveTo(SCREEN / 2, top + CUE.padding + i * CUE.pitch);
    }
  });
  return (run) => show(cueOf(run)?.words ?? '');
}

/** One record, day or trial: its picture and facts, and what can be done with it. */

import type { App } from '../../app/app.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY } from '../../views/page.ts';
import { addFacts, FACTS, type Fact } from '../../views/stage-card.ts';
import { type Menu, MenuScreen, pageLayout } from '../menu-screen.ts';

export interface Card {
  readonly heading: string;
  readonly picture: Bitmap;
  readonly facts: readonly Fact[];
  /** At most four. */
  readonly rows: readonly Row[];
  readonly back: Menu['back'];
}

export class CardScreen extends MenuScreen {
  private card!: Card;

  constructor(app: App) {
    super('card', app);
  }

  show(card: Card): void {
    this.card = card;
    this.cursor = 0;
    this.go('card');
  }

  protected build(): Menu {
    const { heading, picture, facts, rows, back } = this.card;
    this.app.sound.music('title');
    addFacts(this, addPage(this, heading), picture, facts);
    const spoken = facts.map(({ name, value }) => [name, value].filter(Boolean).join(' '));
    const top = FACTS.y + FACTS.height + 4 - BODY.y;
    return { name: [heading, ...spoken].join('. '), ...pageLayout(19, top), rows: () => rows, back };
  }
}

/** Closes the screen `from`, and opens the card. */
export function openCard(from: MenuScreen, card: Card): void {
  from.game.scene.getScene<CardScreen>('card').show(card);
}

/** A row that does something with a replay, or says why there is none. */
export function replayRow(
  label: string,
  note: string,
  replay: string | undefined,
  use: (replay: string) => void,
): Row {
  if (replay) return { label, note, choose: () => use(replay) };
  return { label, dim: true, note: 'No replay of this run is kept.' };
}

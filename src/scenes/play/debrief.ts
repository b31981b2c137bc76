/** Where a run's points went: a graph, one piece of advice, and the places that cost most, to watch or to try. */

import type { App } from '../../app/app.ts';
import type { Reel } from '../../app/places.ts';
import { racerName } from '../../app/race-words.ts';
import { rivalName } from '../../app/review.ts';
import { countsOf, earningsOf, timeOf } from '../../app/run-words.ts';
import type { Advice, CostlyPlace } from '../../progress/debrief/index.ts';
import { ADVICE_BOX, addEarnings, addGraph, buttonFace, type Graph, ROWS } from '../../views/debrief.ts';
import { addLayer } from '../../views/layers.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, addParagraph } from '../../views/page.ts';
import { formatList, formatNumber, sentences, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const EARNED = 'debrief.earned';

function adviceInWords({ id, values, step = 0 }: Advice): string {
  return t(`debrief.advice.${id}`, { ...values, time: timeOf(step) });
}

function nameOfPlace({ run }: Reel, { worst: { kind, step } }: CostlyPlace): string {
  const what = kind === 'hit' ? t(`debrief.place.hit.${run.stage}`) : t(`debrief.place.${kind}`);
  return `${timeOf(step)}  ${what}`;
}

export class DebriefScreen extends MenuScreen<'debrief'> {
  constructor(app: App) {
    super('debrief', app);
  }

  protected build(): Menu {
    const { reel, findings } = this.place;
    const [graph, advice, earnings] = [this.graph(), adviceInWords(findings.advice), earningsOf(reel.run)];
    const [curves, table] = [addLayer(this), addLayer(this)];
    this.app.sound.music(undefined);
    addPage(this, t('debrief.heading'));
    const point = addGraph(curves, graph);
    addEarnings(table, earnings);
    addParagraph(this, ADVICE_BOX, { ink: 'q', align: 'centre' })(advice);
    const rows = [
      ...findings.places.flatMap((place, i) => this.rowsOf(place, i)),
      row(EARNED, undefined, {
        dim: false,
        note: formatList(earnings.map(([name, points]) => `${name} ${formatNumber(points)}`)),
        box: { x: ROWS.x, y: ROWS.y + 3 * ROWS.pitch, width: ROWS.width, height: ROWS.pitch },
      }),
    ];
    const scores = [graph.own, graph.rival].map((each) => each && `${each.name} ${formatNumber(each.score)}`);
    return {
      name: sentences(
        t('debrief.heading'),
        ...scores,
        formatList(graph.counts.map(({ text }) => text)),
        advice.replace(/\.$/, ''),
      ),
      rows: () => rows,
      onRow: ({ id }) => {
        const showsTable = id === EARNED && rows.length > 1;
        curves.setVisible(!showsTable);
        table.setVisible(showsTable);
        point(findings.places[Number.parseInt(id, 10)]?.column);
      },
    };
  }

  private graph(): Graph {
    const { reel, rival, findings } = this.place;
    return {
      own: { name: racerName(reel.racer), score: reel.run.score, columns: findings.own },
      rival: rival && { name: rivalName(reel, rival), score: rival.run.score, columns: findings.rival ?? [] },
      marks: findings.marks,
      counts: countsOf(reel),
    };
  }

  /** Their ids begin with the place's number. */
  private rowsOf(place: CostlyPlace, index: number): Row[] {
    const { reel, rival } = this.place;
    const moment = { reel, rival, from: place.from, lag: place.lag };
    const line = { y: ROWS.y + index * ROWS.pitch, height: ROWS.pitch };
    const width = ROWS.width - ROWS.button;
    return [
      {
        id: `${index} watch`,
        label: nameOfPlace(reel, place),
        value: `−${formatNumber(place.cost)}`,
        note: t('course.watch'),
        box: { ...line, x: ROWS.x, width },
        choose: () => this.go({ screen: 'watch', ...moment }),
      },
      row('try.heading', () => this.go({ screen: 'try', ...moment }), {
        id: `${index} try`,
        box: { ...line, x: ROWS.x + width, width: ROWS.button },
        face: buttonFace(t('try.button')),
      }),
    ];
  }
}

/** The Workshop's list: a new course for each stage, then the player's drafts, those received, and the examples. */

import type { App } from '../../app/app.ts';
import { racerName } from '../../app/race-words.ts';
import { stageName } from '../../app/run-words.ts';
import { editDraft, newDraft } from '../../app/workshop/drafts.ts';
import { EDITORS } from '../../app/workshop/editors.ts';
import { courseIn, optionsOf } from '../../app/workshop/open-draft.ts';
import { baked } from '../../art/baked.ts';
import type { Course, Stage } from '../../game/index.ts';
import { wrap } from '../../game/integers.ts';
import { STAGES } from '../../game/run.ts';
import { bestsOn, scoreOf } from '../../progress/bests.ts';
import { copyKey, draftsOf, MOST_DRAFTS } from '../../progress/drafts.ts';
import { type Contest, type Racer, receivedOf, rivalRacer, rivalsIn } from '../../progress/rivals.ts';
import type { Draft } from '../../progress/save.ts';
import { courseKey, decodeReplay, runId } from '../../replay/index.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY, NOTE_BOX } from '../../views/page.ts';
import { coursePicture } from '../../views/stages.ts';
import { addText } from '../../views/text.ts';
import { type CourseLine, courseFace, newPicture, ROW_HEIGHT } from '../../views/workshop/list.ts';
import { formatList, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LAYOUT = { x: BODY.x + 4, y: BODY.y + 4, width: BODY.width - 11, pitch: ROW_HEIGHT, lines: 6 } as const;

const DRAFT_INKS = { draft: 'p', proved: 'D', unsaved: 'g' } as const;

/** Only the rows on the open page have their pictures painted. */
function courseRow(
  id: string,
  course: Course | undefined,
  line: Partial<CourseLine>,
  choose: () => void,
): Row {
  const label = line.label ?? (course?.name || t('course.unnamed'));
  const picture = baked(() => course && coursePicture(course));
  const face = courseFace({ picture, label, detail: '', ink: 'U', ...line });
  return { id, label, detail: line.detail, face, choose };
}

export class WorkshopScreen extends MenuScreen<'workshop'> {
  constructor(app: App) {
    super('workshop', app);
  }

  protected build(): Menu {
    const { store, sound } = this.app;
    store.refresh();
    const drafts = draftsOf(store.get());
    const received = receivedOf(store.get()).flatMap((contest) => this.receivedRow(contest));
    const examples = STAGES.flatMap((stage) => EDITORS[stage].examples)
      .flatMap((text) => this.exampleRow(text))
      .filter(({ id }) => !received.some((other) => other.id === id));
    const rows = [
      ...STAGES.map((stage) => this.newRow(stage, drafts.length)),
      ...drafts.map((draft) => this.draftRow(draft)),
      ...received,
      ...examples,
    ];
    sound.music('title');
    addPage(this, t('workshop.heading'));
    return {
      name: t('workshop.heading'),
      layout: LAYOUT,
      noteBox: { ...NOTE_BOX, height: 0 },
      rows: () => rows,
      ...(rows.length > LAYOUT.lines && this.paging(rows)),
    };
  }

  /** Left and Right turn the list's pages, and so does a tap on their count. */
  private paging(rows: readonly Row[]): Partial<Menu> {
    const pages = Math.ceil(rows.length / LAYOUT.lines);
    const pageOf = (id?: string): number => Math.floor(rows.findIndex((row) => row.id === id) / LAYOUT.lines);
    const count = addText(this, BODY.x + BODY.width - 2, 11, '', { align: 'right', ink: 'p' });
    const turn = (by: number): void =>
      this.setCursor(rows[wrap(pageOf(this.chosenId()) + by, pages) * LAYOUT.lines]?.id ?? '');
    return {
      turn: [t('hint.page'), turn],
      onRow: ({ id }) => count.set(t('workshop.page', { page: pageOf(id) + 1, pages })),
    };
  }

  private newRow(stage: Stage, count: number): Row {
    const detail = count < MOST_DRAFTS ? t(`workshop.new.${stage}.detail`) : t('workshop.noRoom');
    const line = { label: t(`workshop.new.${stage}`), detail, picture: () => newPicture(stage) };
    return courseRow(stage, undefined, line, () => newDraft(this.app, EDITORS[stage].blank()));
  }

  /** A second tab may have left two copies of one draft. The cursor follows the later. */
  private draftRow(draft: Draft): Row {
    const course = courseIn(draft);
    const isFirst = draftsOf(this.app.store.get()).find(({ id }) => id === draft.id) === draft;
    const id = isFirst ? draft.id : copyKey(draft);
    if (!course) {
      const line = { label: t('workshop.damaged'), detail: t('workshop.damaged.detail'), ink: 'g' } as const;
      return courseRow(id, course, line, () => this.go({ screen: 'discard', draft }));
    }
    const state = this.app.store.blocked() ? 'unsaved' : draft.proof ? 'proved' : 'draft';
    const detail = t(`workshop.${state}`, { stage: stageName(course.stage) });
    return courseRow(id, course, { detail, ink: DRAFT_INKS[state] }, () =>
      editDraft(this.app, course, draft),
    );
  }

  private receivedRow(contest: Contest): Row[] {
    const { course, stage } = contest.options;
    const names = formatList(rivalsIn(contest).map(racerName));
    const about = names ? t('workshop.received', { names }) : stageName(stage);
    return course ? [this.cardRow(course, about)] : [];
  }

  private exampleRow(text: string): Row[] {
    const replay = decodeReplay(text);
    const { options, score, speed } = replay;
    const proof = { id: runId(replay), name: t('workshop.bot'), score, speed, cleared: true, replay: text };
    const detail = t('workshop.example', { stage: stageName(options.stage) });
    return options.course ? [this.cardRow(options.course, detail, rivalRacer(proof))] : [];
  }

  private cardRow(course: Course, about: string, focus?: Racer): Row {
    const options = optionsOf(course);
    const score = scoreOf(bestsOn(this.app.store.get(), options));
    const detail = score === undefined ? about : t('workshop.best', { about, score });
    return courseRow(courseKey(options), course, { detail }, () =>
      this.go({ screen: 'course', options, focus }),
    );
  }
}

/** `near-miss standings`: finds every replay in a chat's export, and prints each course's board. */

import { isRanked, isSlowed, rankRuns, type Standing, standingOf } from '../progress/ranking.ts';
import { courseKey, findReplays, MOST_NAME_CHARACTERS, Refusal } from '../replay/index.ts';
import { courseFields, describeCourse, type Proof, proveRuns, remarksOn, runFields } from './proofs.ts';
import { BadInput, readText } from './read-text.ts';

type Row = Standing & { readonly proof: Proof };

/** Enough of a refused replay to search the chat for. */
const SHOWN_CHARACTERS = 40;

/** Each replay once, however many of the files have it. */
async function replaysIn(files: readonly string[]): Promise<Set<string>> {
  const replays = new Set<string>();
  for (const file of files) for (const replay of findReplays(await readText(file))) replays.add(replay);
  if (replays.size === 0) {
    const names = files.map((file) => (file === '-' ? 'the input' : file)).join(', ');
    throw new BadInput(`there is no replay in ${names}. A zipped export must be unzipped first`);
  }
  return replays;
}

/** Slowed runs count their places afresh, and runs with the same result share one. */
function placeOf(row: Row, board: readonly Row[]): number {
  const rivals = board.filter((each) => isSlowed(each) === isSlowed(row));
  return 1 + rivals.findIndex(({ score, cleared }) => score === row.score && cleared === row.cleared);
}

function tableOf(board: readonly Row[]): string[] {
  const width = board.reduce((widest, { score }) => Math.max(widest, String(score).length), 0);
  const slowed = board.find(isSlowed);
  return board.flatMap((row) => {
    const cells = [
      String(placeOf(row, board)).padStart(3),
      (row.name ?? '(no name)').padEnd(MOST_NAME_CHARACTERS),
      String(row.score).padStart(width),
      remarksOn(row.proof).join(', '),
    ];
    return [...(row === slowed ? ['  slowed:'] : []), cells.join('  ').trimEnd()];
  });
}

function print(board: readonly Row[], json: boolean): void {
  const { options } = (board[0] as Row).proof.replay;
  const runs = board.map((row) => ({ place: placeOf(row, board), ...runFields(row.proof) }));
  if (json) console.log(JSON.stringify({ ...courseFields(options), runs }));
  else console.log([describeCourse(options), ...tableOf(board), ''].join('\n'));
}

/** Prints the boards, and names on standard error what is left out. Returns how many runs were refused. */
export async function standings(files: readonly string[], { json = false }): Promise<number> {
  const courses = new Map<string, Row[]>();
  let [refused, unranked] = [0, 0];
  for (const text of await replaysIn(files)) {
    for (const proof of proveRuns(text)) {
      if (proof instanceof Refusal) {
        refused += 1;
        console.error(`near-miss: "${text.slice(0, SHOWN_CHARACTERS)}…": ${proof.message}`);
      } else if (isRanked(proof.replay.options)) {
        const key = courseKey(proof.replay.options);
        const rows = courses.get(key) ?? [];
        rows.push({ ...standingOf(proof.replay, proof.run), proof });
        courses.set(key, rows);
      } else unranked += 1;
    }
  }
  for (const key of [...courses.keys()].sort()) print(rankRuns(courses.get(key) ?? []), json);
  if (unranked > 0) console.error(`near-miss: lessons and runs that began part-way, left out: ${unranked}`);
  return refused;
}

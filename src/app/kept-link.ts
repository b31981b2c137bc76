/**
 * Keeps a link that this version cannot read, for as long as the tab lasts. An installed copy answers first and
 * updates itself afterwards, so a link from a later release would be refused just before it could be followed.
 */

import { decodeReplay, findLink, type Link, Refusal } from '../replay/index.ts';

const KEY = 'near-miss-link';

function mayBeNewer(link: Link): boolean {
  if (link.opens !== 'challenge') return link.opens === 'title' && link.problem !== undefined;
  try {
    decodeReplay(link.replays[0] ?? '');
    return false;
  } catch (error) {
    return error instanceof Refusal && error.reason === 'newer';
  }
}

/** The link at `address`; or, where that has none, a kept one that has become readable. */
export function linkAt(address: string, storage: () => Storage): Link {
  const link = findLink(address);
  try {
    if (mayBeNewer(link)) {
      storage().setItem(KEY, address);
      return link;
    }
    const kept = findLink(storage().getItem(KEY) ?? '');
    if (link.opens === 'title' && mayBeNewer(kept)) return link;
    storage().removeItem(KEY);
    return link.opens === 'title' ? kept : link;
  } catch {
    // Where storage is blocked there is no installed copy to wait for.
    return link;
  }
}

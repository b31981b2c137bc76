/** Why a link or a replay cannot be opened, as the player is told it. */

import type { Refusal } from '../replay/index.ts';

export const refusalWords = (refusal: Refusal): string => refusal.message;

export const problemWords = (problem: string): string => problem;

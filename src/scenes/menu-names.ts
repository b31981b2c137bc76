/** The names of the menu screens, as `window.nearMiss.screen` gives them. */

export type MenuName =
  | 'title'
  | 'stages'
  | 'trials'
  | 'calendar'
  | 'waiting'
  | 'card'
  | 'practice'
  | 'help'
  | 'records'
  | 'medals'
  | 'lab'
  | 'settings'
  | 'keys';

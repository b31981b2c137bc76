/** Every menu screen. Each gives its own name, one of `MenuName`, as its scene's key. */

import { CalendarScreen } from './menus/calendar.ts';
import { CardScreen } from './menus/card.ts';
import { HelpScreen } from './menus/help.ts';
import { KeysScreen } from './menus/keys.ts';
import { LabScreen } from './menus/lab.ts';
import { MedalsScreen } from './menus/medals.ts';
import { PracticeScreen } from './menus/practice.ts';
import { RecordsScreen } from './menus/records.ts';
import { SettingsScreen } from './menus/settings.ts';
import { StagesScreen } from './menus/stages.ts';
import { TitleScreen } from './menus/title.ts';
import { TrialsScreen } from './menus/trials.ts';
import { WaitingScreen } from './menus/waiting.ts';

export const MENU_SCREENS = [
  TitleScreen,
  StagesScreen,
  TrialsScreen,
  CalendarScreen,
  WaitingScreen,
  CardScreen,
  PracticeScreen,
  HelpScreen,
  RecordsScreen,
  MedalsScreen,
  LabScreen,
  SettingsScreen,
  KeysScreen,
];

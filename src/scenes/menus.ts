/** Every menu screen. Each gives its own name, one of `MenuName`, as its scene's key. */

import { CalendarScreen } from './calendar.ts';
import { CardScreen } from './card.ts';
import { HelpScreen } from './help.ts';
import { KeysScreen } from './keys.ts';
import { LabScreen } from './lab.ts';
import { MedalsScreen } from './medals.ts';
import { PracticeScreen } from './practice.ts';
import { RecordsScreen } from './records.ts';
import { SettingsScreen } from './settings.ts';
import { StagesScreen } from './stages.ts';
import { TitleScreen } from './title.ts';
import { TrialsScreen } from './trials.ts';
import { WaitingScreen } from './waiting.ts';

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

/** Every scene but the title. This part of the script, with the stages' views and art, loads just after it. */

import type Phaser from 'phaser';
import type { App } from '../app/app.ts';
import type { Place } from '../app/places.ts';
import { BoardScreen } from './menus/board.ts';
import { CalendarScreen } from './menus/calendar.ts';
import { CourseScreen } from './menus/course.ts';
import { HelpScreen } from './menus/help.ts';
import { InstallScreen } from './menus/install.ts';
import { KeysScreen } from './menus/keys.ts';
import { LabScreen } from './menus/lab.ts';
import { NameScreen } from './menus/name.ts';
import { PracticeScreen } from './menus/practice.ts';
import { QrScreen } from './menus/qr.ts';
import { RecordsScreen } from './menus/records.ts';
import { RivalsScreen } from './menus/rivals.ts';
import { ScoresScreen } from './menus/scores.ts';
import { SettingsScreen } from './menus/settings.ts';
import { StagesScreen } from './menus/stages.ts';
import { TrialsScreen } from './menus/trials.ts';
import { WaitingScreen } from './menus/waiting.ts';
import { DebriefScreen } from './play/debrief.ts';
import { DemoScene } from './play/demo.ts';
import { LessonScreen } from './play/lesson.ts';
import { LoadingScreen } from './play/loading.ts';
import { PauseScreen } from './play/pause.ts';
import { PlayScreen } from './play/play.ts';
import { ResultsScreen } from './play/results.ts';
import { RunScene, runSceneOf } from './play/run.ts';
import { TrialScreen } from './play/trial.ts';
import { TryScreen } from './play/try.ts';
import { WatchScreen } from './play/watch.ts';

const SCREENS = [
  BoardScreen,
  CalendarScreen,
  CourseScreen,
  DebriefScreen,
  HelpScreen,
  InstallScreen,
  KeysScreen,
  LabScreen,
  LessonScreen,
  LoadingScreen,
  NameScreen,
  PauseScreen,
  PlayScreen,
  PracticeScreen,
  QrScreen,
  RecordsScreen,
  ResultsScreen,
  RivalsScreen,
  ScoresScreen,
  SettingsScreen,
  StagesScreen,
  TrialScreen,
  TrialsScreen,
  TryScreen,
  WaitingScreen,
  WatchScreen,
];

export function addScenes(game: Phaser.Game, app: App): void {
  // The demo and the player's run come first, to be drawn under the screens.
  for (const scene of [new DemoScene(), new RunScene(app), ...SCREENS.map((Each) => new Each(app))])
    game.scene.add('', scene);
  game.scene.bringToTop('title');
  app.revision++;
}

/** The demo plays under the title, and the player's run lies under play and pause. */
export function showBackdrops(game: Phaser.Game, place: Place): void {
  if (place.screen !== 'title') game.scene.stop('demo');
  else if (!game.scene.isActive('demo')) game.scene.start('demo');
  runSceneOf(game).show(place.screen === 'play' || place.screen === 'pause' ? place.session : undefined);
}

/** Aliases in `LevelModules.json`. The last two are the ordinary victory and loss, which every battle has. */
export const STANDARD_MODULES = [
  'StandardIntro',
  'DefaultSunDropper',
  'ZombiesDeadWinCon',
  'DefaultZombieWinCondition',
];

/**
 * What a level may hold that bears on no rule: words, art and sound, and the player's side, for which a script stands.
 * Whatever is neither read nor listed here is named in a note.
 */
export const HARMLESS = {
  file: ['version'],
  entry: ['uid'],
  definition: [
    'Name',
    'Description',
    'WrittenBy',
    'LevelNumber',
    'IsDangerRoom',
    'MusicType',
    'StartingSun',
    'DisablePeavine',
    'Loot',
    'NormalPresentTable',
    'ShinyPresentTable',
    'VictoryModule',
  ],
  sharedModules: STANDARD_MODULES,
  moduleClasses: ['SeedBankProperties', 'SunDropperProperties', 'StandardLevelIntroProperties'],
  portal: ['SpawnEffectAnimID', 'SpawnSoundID'],
  zombieType: [
    'TypeName',
    'ResourceGroups',
    'AudioGroups',
    'AnimRigClass',
    'PopAnim',
    'BoardAlmanac',
    'RecommendPlants',
    'HomeWorld',
  ],
  /** One number is read from each of the last two. */
  zombieSheet: [
    'ArtCenter',
    'AttackRect',
    'Cost',
    'GroundTrackName',
    'ShadowOffset',
    'ZombieStats',
    'HitRect',
    'GridExtents',
  ],
  plainLevel: ['draws', 'lootRecords', 'explanation'],
};

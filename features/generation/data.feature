@chapter:2
Feature: Game data
  The catalog lists the worlds, the portal families and the zombie types, and the `catalog` command prints it. A type's
  fields have the game's own names, but for `HitWidth`, the width of its hit box, and `ExtentY`, its `GridExtents.Y`.

  A setting is written by its field name with its default in brackets, as in `BossInterval` (5). A request's `settings`
  replace settings by name, a list as a whole. Its `gameData` stands for a mod: a world or a type keeps the fields that
  the mod does not name, a new type takes the defaults, and a portal family is replaced whole.

  @DATA-01 @documented
  Rule: Each of the 16 worlds supplies a basic type, a flag type and a pool
    There are 16 standard worlds. Each supplies a basic type, a flag type and an ordered pool of further types, as the
    catalog lists them. Four worlds add one designer each, which runs on the filled rosters: `eighties` adds Jam, `dino`
    adds Dinosaur, `modern` adds Modern's portals, and `steam` adds Steam's smoke holes and pipes.

    Source: 01-before-the-first-zombie, "The common inputs", revision a3bd049.
    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.
    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.
    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.
    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:worlds
    Scenario: The standard worlds
      When the worlds are looked up
      Then the worlds are beach, cowboy, dark, dino, egypt, eighties, future, iceage, kongfu, lostcity, modern, pirate, renai, skycity, steam, tale, in any order

    @case:world
    Scenario Outline: What <case> supplies
      When the world <case> is looked up
      Then the basic type is <basic>
      And the flag type is <flag>
      And the designer is <designer>
      And the pool is <pool>

      Examples:
        | case     | basic        | flag            | designer | pool                                                                                                                                                                                                                                                                                                                                             |
        | beach    | beach        | beach_flag      | none     | beach_armor1, beach_armor2, beach_fem_armor1, beach_fem_armor2, beach_snorkel, beach_surfer, beach_octopus, beach_fisherman, beach_gargantuar_danger                                                                                                                                                                                             |
        | cowboy   | cowboy       | cowboy_flag     | none     | chicken_farmer, piano, cowboy_armor1, cowboy_armor2, poncho, prospector, west_bull, cowboy_gargantuar_danger                                                                                                                                                                                                                                     |
        | dark     | dark         | dark_flag       | none     | dark_armor1, dark_armor2, dark_armor3, dark_wizard, dark_juggler, dark_king, dark_imp_dragon, dark_gargantuar_danger                                                                                                                                                                                                                             |
        | dino     | dino         | dino_flag       | dinosaur | dino_armor1, dino_armor2, dino_armor3, dino_imp, dino_gargantuar_danger, dino_bully                                                                                                                                                                                                                                                              |
        | egypt    | mummy        | mummy_flag      | none     | camel_onehump, explorer, mummy_armor1, mummy_armor2, pharaoh, ra, tomb_raiser, egypt_gargantuar_danger                                                                                                                                                                                                                                           |
        | eighties | eighties     | eighties_flag   | jam      | eighties_armor1, eighties_armor2, eighties_punk, eighties_mc, eighties_glitter, eighties_imp, eighties_gargantuar_danger, eighties_breakdancer, eighties_arcade, eighties_boombox                                                                                                                                                                |
        | future   | future       | future_flag     | none     | mech_cone, future_protector, future_armor1, future_armor2, football_mech, disco_mech, future_jetpack, future_gargantuar_danger                                                                                                                                                                                                                   |
        | iceage   | iceage       | iceage_flag     | none     | iceage_armor1, iceage_armor2, iceage_armor3, iceage_hunter, iceage_imp, iceage_dodo, iceage_troglobite, iceage_weaselhoarder, iceage_gargantuar_danger                                                                                                                                                                                           |
        | kongfu   | kongfu_basic | kongfu_flag     | none     | kongfu_basic_armor1, kongfu_basic_armor2, kongfu_qigong, kongfu_hammer, kongfu_monk_cone, kongfu_monk_bucket, kongfu_monk_basic, kongfu_torch, kongfu_basic_armor3, kongfu_drink, kongfu_strong_bronze, kongfu_magic_bronze, kongfu_agile_bronze, kongfu_monk_imp, kongfu_monk_drink, kongfu_monk_blade, kongfu_monk_torch, kongfu_monk_nunchaku |
        | lostcity | lostcity     | lostcity_flag   | none     | lostcity_armor1, lostcity_armor2, lostcity_imp, lostcity_excavator, lostcity_jane, lostcity_bug, lostcity_bug_armor1, lostcity_bug_armor2, lostcity_impporter, lostcity_relichunter, lostcity_crystalskull, lostcity_gargantuar_danger                                                                                                           |
        | modern   | tutorial     | tutorial_flag   | modern   | tutorial_armor1, tutorial_armor2, tutorial_imp, tutorial_gargantuar_danger, modern_newspaper, modern_balloon, modern_allstar, modern_superfanimp                                                                                                                                                                                                 |
        | pirate   | pirate       | pirate_flag     | none     | barrelroller, cannon, pirate_armor1, pirate_armor2, pirate_captain, seagull, swashbuckler, pirate_gargantuar_danger                                                                                                                                                                                                                              |
        | renai    | renai_worker | renai_flag      | none     | renai_armor1, renai_armor2, renai_perfumer, renai_ballet, renai_gliding, renai_gargantuar_danger                                                                                                                                                                                                                                                 |
        | skycity  | skycity      | skycity_flag    | none     | skycity_armor1, skycity_armor2, skycity_armor3, skycity_battleplane, skycity_gargantuar, skycity_twinsplane, skycity_electric, invisible_plane, air_missile_launcher                                                                                                                                                                             |
        | steam    | steam_worker | steam_flag      | steam    | steam_armor1, steam_armor2, steam_imp, steam_gargantuar_danger, steam_stove, steam_gentleman, steam_coal_miner                                                                                                                                                                                                                                   |
        | tale     | fairy_tale   | fairy_tale_flag | none     | fairy_tale_armor1, fairy_tale_armor2, fairy_tale_imp, fairy_tale_witch, fairy_tale_gargantuar, fairy_tale_armed_gargantuar, fairy_tale_knight                                                                                                                                                                                                    |

    @case:designer
    Scenario Outline: A late level of <case> has <extras> beside its rosters
      Given any seed
      When <case> level 101 is generated
      Then the designer's additions are <extras>

      Examples:
        | case     | extras          |
        | egypt    | none            |
        | eighties | music           |
        | dino     | dinosaurs       |
        | modern   | portals         |
        | steam    | smoke and pipes |

    @case:modded-pool
    Scenario: A mod replaces a world's pool, and the world keeps its basic type
      Given a mod makes the egypt pool piano, poncho, seagull and cannon
      And any seed
      When egypt level 1 is generated
      Then the selected types are mummy, piano, poncho, seagull and cannon, in any order

  @DATA-02 @documented
  Rule: A type is one cell high and hasty unless it says otherwise
    A type takes up one cell and can rush, unless its data says otherwise. One that omits `GridExtents` has (1, 1), so
    its `ExtentY` is 1. One that omits `HastyOnStart` has true.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.
    Source: 06-timing-and-completion, "Initial approach speed is a separate option", revision a3bd049.

    @case:fields
    Scenario Outline: <type> <what>
      When the type <type> is looked up
      Then the type's ExtentY is <extent>
      And the type's HastyOnStart is <hasty>

      Examples:
        | case      | type            | what                     | extent | hasty |
        | omitted   | mummy           | declares neither field   | 1      | yes   |
        | tall      | invisible_plane | declares its extents     | 3      | yes   |
        | not-hasty | cannon          | declares it is not hasty | 1      | no    |

    @case:new-type
    Scenario: A type that a mod adds with neither field
      Given a mod adds the type plain
      When the type plain is looked up
      Then the type's ExtentY is 1
      And the type's HastyOnStart is yes

  @DATA-03 @inferred
  Rule: The other omitted numbers have fixed defaults
    A field that a type's data leaves out takes a fixed default. The defaults are `Hitpoints` 270, `HelmHitpoints` 0,
    `EatDPS` 100, `Speed` 0.16, `WavePointCost` 100, `Weight` 4000, `HitWidth` 42 and `CanSpawnPlantFood` false.

    Rests on: Decompiler listings of another build.

    @case:new-type
    Scenario: A type that declares nothing
      Given a mod adds the type blank
      When the type blank is looked up
      Then the type's Hitpoints is 270
      And the type's HelmHitpoints is 0
      And the type's EatDPS is 100
      And the type's Speed is 0.16
      And the type's WavePointCost is 100
      And the type's Weight is 4000
      And the type's HitWidth is 42
      And the type's CanSpawnPlantFood is no

    @case:catalog
    Scenario Outline: <type> <what>
      When the type <type> is looked up
      Then the type's <field> is <value>

      Examples:
        | case      | type                    | what                             | field         | value |
        | no-helmet | mummy                   | omits its helmet                 | HelmHitpoints | 0     |
        | no-bite   | air_missile_launcher    | omits its bite                   | EatDPS        | 100   |
        | zero      | egypt_gargantuar_danger | declares 0, which is no omission | EatDPS        | 0     |

    @case:one-field-changed
    Scenario: A changed type keeps what it declared, and does not fall back on the defaults
      Given a mod gives mummy_armor1 the Hitpoints 500
      When the type mummy_armor1 is looked up
      Then the type's Hitpoints is 500
      And the type's HelmHitpoints is 370
      And the type's Weight is 3000

  @DATA-04 @assumed
  Rule: A type is small, can be launched and can win, and is a Gargantuar by its class
    Unless its data says otherwise, a type is small, plants can launch it, and it can make the player lose. That is, an
    omitted `SizeType` is `small`, and an omitted `CanBeLaunchedByPlants` or `CanTriggerZombieWin` is true. A type is a
    Gargantuar when its `ZombieClass` contains the word `Gargantuar`. Where the game's sheets declare an alias twice, as
    for the five `tutorial` types of Modern, the first declaration counts, and it is the one in the catalog.

    Rests on: Our choice. The analysis uses these fields and tests the class, but gives neither their defaults nor a
    list of the Gargantuar classes.

    @case:omitted
    Scenario: The beach zombie declares none of the three
      When the type beach is looked up
      Then the type's SizeType is small
      And the type's CanBeLaunchedByPlants is yes
      And the type's CanTriggerZombieWin is yes

    @case:new-type
    Scenario: Nor does a type that a mod adds with no fields
      Given a mod adds the type plain
      When the type plain is looked up
      Then the type's SizeType is small
      And the type's CanBeLaunchedByPlants is yes
      And the type's CanTriggerZombieWin is yes

    @case:gargantuar
    Scenario Outline: Whether the class <class> is a Gargantuar
      When the type <type> is looked up
      Then the type's ZombieClass is <class>
      And the type <gargantuar> a Gargantuar

      Examples:
        | case   | type                     | class                   | gargantuar |
        | plain  | egypt_gargantuar_danger  | ZombieGargantuar        | is         |
        | middle | future_gargantuar_danger | ZombieGargantuarMech    | is         |
        | end    | skycity_gargantuar       | ZombieSkyCityGargantuar | is         |
        | big    | kongfu_strong_bronze     | ZombieStrongBronze      | is not     |

    @case:declared-twice
    Scenario: Modern's cone zombie is the one declared first
      When the type tutorial_armor1 is looked up
      Then the type's HelmHitpoints is 370
      And the type's WavePointCost is 200
      And the type's HitWidth is 32

  @DATA-05 @documented
  Rule: The server can replace the shared settings
    The server can replace the settings that all worlds share, so the online game may differ from the numbers given
    here. Those numbers are the `bundled` profile: what the game holds before the server says anything. A setting that a
    request names wins over its profile's.

    Source: 01-before-the-first-zombie, "The common inputs", revision a3bd049.
    Source: 04-zombie-strength, "Resolve the entity level, then look up its row", revision a3bd049.

    @case:profile
    Scenario Outline: The <case> profile
      When the profile <case> is looked up
      Then the profile's MinWaveCount is <least>
      And the profile's WaveAddInterval is <interval>
      And the profile's MaxWaveCount is 15
      And the profile's health multipliers are <health>

      Examples:
        | case    | least | interval | health          |
        | bundled | 6     | 5        | 1, 2, 3, 4.5, 5 |

      @inferred
      Examples: As DATA-09 gives it
        | case     | least | interval | health                                      |
        | gameplay | 5     | 10       | 1, 2, 3, 5, 15, 50, 250, 1000, 5000, 100000 |

    @case:on-top @inferred
    Scenario: A setting of the request wins over the profile's
      Given the setting MinWaveCount is 8
      When the profile gameplay is looked up
      Then the profile's MinWaveCount is 8
      And the profile's WaveAddInterval is 10

    @case:level-49
    Scenario: Under the gameplay settings level 49 has 9 waves, not 15
      Given the setting MinWaveCount is 5
      And the setting WaveAddInterval is 10
      When the waves of level 49 are planned
      Then the level has 9 waves

    @case:whole-level
    Scenario: A generated level follows a replaced setting
      Given the setting WaveAddInterval is 10
      And any seed
      When egypt level 21 is generated
      Then the level has 8 waves

  @DATA-06 @inferred
  Rule: The lawn's cells are 64 wide and 76 high
    The lawn is a grid of cells, each 64 wide and 76 high. Columns start at `X = 200`, so a point is in column
    `⌊(X − 200) / 64⌋`, whose centre is at `232 + 64·column`. Rows start at `Y = 160`, so it is in row
    `⌊(Y − 160) / 76⌋`. Off the lawn the same formulas go on.

    Rests on: Decompiler listings of another build. They agree with the positions that the analysis gives.

    @case:cells
    Scenario Outline: The point (<x>, <y>)
      When the cell at X <x> and Y <y> is looked up
      Then the cell is:
        | row   | column   | centreX  |
        | <row> | <column> | <centre> |

      Examples:
        | case   | x     | y     | row | column | centre |
        | corner | 200   | 160   | 0   | 0      | 232    |
        | inside | 263.5 | 235.5 | 0   | 0      | 232    |
        | next   | 264   | 236   | 1   | 1      | 296    |
        | last   | 775.5 | 539.5 | 4   | 8      | 744    |
        | past   | 776   | 540   | 5   | 9      | 808    |
        | before | 199.5 | 159.5 | -1  | -1     | 168    |

  @DATA-07 @assumed
  Rule: The gameplay profile keeps the bundled attack multipliers
    The attack multipliers of the online game are unknown, so its profile keeps the bundled ones. The ten rows of the
    `gameplay` profile have 1, 2, 3, 4.5 and 5, and then five times 1, which is what the bundled profile gives for a
    missing row.

    Rests on: Our choice. Players report only the final damage, which does not determine the multiplier.

    @case:attack
    Scenario: Only the health multipliers grow
      When the profile gameplay is looked up
      Then the profile's attack multipliers are 1, 2, 3, 4.5, 5, 1, 1, 1, 1, 1

  @DATA-08 @assumed
  Rule: A type without a class is a basic zombie
    A type that a mod adds without a `ZombieClass` has the class `ZombieBasic`.

    Rests on: Our choice, as the analysis does not cover mods.

    @case:no-class
    Scenario: The name alone makes no Gargantuar
      Given a mod adds the type my_gargantuar
      When the type my_gargantuar is looked up
      Then the type's ZombieClass is ZombieBasic
      And the type is not a Gargantuar

  @DATA-09 @inferred
  Rule: The gameplay profile has fewer waves and tougher zombies
    The online game, as players report it, has fewer waves and far tougher zombies than the bundled one. This `gameplay`
    profile differs in three settings: `MinWaveCount` is 5, `WaveAddInterval` is 10, and `ZombieLevelStats` has ten
    rows, with the health multipliers 1, 2, 3, 5, 15, 50, 250, 1000, 5000 and 100000.

    Rests on: Later revisions of the analysis, which adopt what players report.
    Source: 01-before-the-first-zombie, "How many waves?", revision 58ada55.
    Source: 04-zombie-strength, "The Endless gameplay reference", revision 41c7a4d.

    @case:rest
    Scenario: The wave counts and the health differ, and the points do not
      When the profile gameplay is looked up
      Then the profile's MinWaveCount is 5
      And the profile's WaveAddInterval is 10
      And the profile's health multipliers are 1, 2, 3, 5, 15, 50, 250, 1000, 5000, 100000
      And the profile's StartingPoints is 100
      And the profile's BasePointIncrementPerLevel is 5

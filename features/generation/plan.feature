@chapter:3
Feature: The wave plan
  Before any zombie is chosen, the displayed level alone fixes how many waves there are, which are flag waves, and how
  many points each may spend. All of this chapter's arithmetic is on whole numbers.

  @PLAN-01 @documented
  Rule: Levels run from 1 to 149
    The displayed level is the stored progress plus one, and every formula takes the displayed level. The first level
    is 1 and the last is 149.

    Source: 01-before-the-first-zombie, "The common inputs", revision a3bd049.

    @case:ends
    Scenario Outline: Level <case> is planned as <case>, not as the progress <progress>
      When the waves of level <case> are planned
      Then wave 2 has a budget of <budget>

      Examples:
        | case | progress | budget |
        | 1    | 0        | 135    |
        | 149  | 148      | 875    |

  @PLAN-02 @documented
  Rule: Every fifth level is a Boss level
    A level divisible by `BossInterval` (5) loads a Boss file instead of an ordinary one. That leaves 120 ordinary
    levels and 29 Boss levels. Operations on a whole level refuse a Boss level; the others apply their formulas to it.

    Source: 01-before-the-first-zombie, "The common inputs", revision a3bd049.
    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:boss
    Scenario Outline: Level <case> <is> a Boss level
      When the waves of level <case> are planned
      Then the level <is> a Boss level

      Examples:
        | case | is     |
        | 1    | is not |
        | 4    | is not |
        | 5    | is     |
        | 6    | is not |
        | 10   | is     |
        | 145  | is     |
        | 149  | is not |

    @case:interval
    Scenario Outline: With an interval of 7, level <case> <is> a Boss level
      Given the setting BossInterval is 7
      When the waves of level <case> are planned
      Then the level <is> a Boss level

      Examples:
        | case | is     |
        | 5    | is not |
        | 14   | is     |

  @PLAN-03 @documented
  Rule: A level gains a wave every five levels, up to 15
    A level starts with 6 waves and gains one every five levels, until it has 15. Its number of waves is `N =
    min(MaxWaveCount (15), MinWaveCount (6) + WaveAddEach (1) · ⌊L / WaveAddInterval (5)⌋)`. The first ordinary level
    with 15 waves is 46.

    Source: 01-before-the-first-zombie, "How many waves?", revision a3bd049.

    @case:count
    Scenario Outline: Level <case> has <waves> waves
      When the waves of level <case> are planned
      Then the level has <waves> waves

      Examples:
        | case | waves |
        | 1    | 6     |
        | 4    | 6     |
        | 5    | 7     |
        | 6    | 7     |
        | 44   | 14    |
        | 46   | 15    |
        | 51   | 15    |
        | 149  | 15    |

    @case:settings
    Scenario Outline: Three more waves every ten levels give level <case> <waves> waves
      Given the setting MinWaveCount is 2
      And the setting WaveAddEach is 3
      And the setting WaveAddInterval is 10
      And the setting MaxWaveCount is 20
      When the waves of level <case> are planned
      Then the level has <waves> waves

      Examples:
        | case | waves |
        | 9    | 2     |
        | 29   | 8     |
        | 71   | 20    |

    @case:whole-level
    Scenario Outline: Generated level <case> has the planned <waves> waves
      Given any seed
      When egypt level <case> is generated
      Then the level has <waves> waves

      Examples:
        | case | waves |
        | 44   | 14    |
        | 51   | 15    |

  @PLAN-04 @documented
  Rule: Base points grow by the same step from wave to wave
    Each wave has more points than the one before, by a step that grows with the level. Wave index `w` has the base
    points `P = StartingPoints (100) + (BasePointIncrementPerWave (30) + BasePointIncrementPerLevel (5) · L) · w`. The
    first wave has 100 at every level, and the later ones keep growing with the level after the number of waves has
    reached its cap.

    Source: 01-before-the-first-zombie, "The underlying progression", revision a3bd049.

    @case:first-level
    Scenario: Level 1 grows by 35 a wave
      When the waves of level 1 are planned
      Then the base points are 100, 135, 170, 205, 240 and 275

    @case:points
    Scenario Outline: Wave <wave> of level <level> has <points> points
      When the waves of level <level> are planned
      Then wave <wave> has a budget of <points>

      Examples:
        | case       | level | wave | points |
        | first-wave | 149   | 1    | 100    |
        | at-cap     | 46    | 14   | 3480   |
        | past-cap   | 149   | 14   | 10175  |

    @case:settings
    Scenario: Each of the three settings has its place
      Given the setting StartingPoints is 1000
      And the setting BasePointIncrementPerWave is 100
      And the setting BasePointIncrementPerLevel is 1
      When the waves of level 3 are planned
      Then the base points are 1000, 1103, 1206, 1309, 1412 and 1515

    @case:whole-level
    Scenario: A generated level's budgets grow past the cap on its waves
      Given any seed
      When egypt level 149 is generated
      Then wave 1 has a budget of 100
      And wave 14 has a budget of 10175

  @PLAN-05 @documented
  Rule: Every world takes its points from the shared sheet
    The point settings come from the shared sheet in every world. Modern, Renai, Steam and Tale declare a local
    increment of 20 (`localWaveIncrement` in the catalog), which is never read.

    Source: 01-before-the-first-zombie, "The common inputs", revision a3bd049.

    @case:planned
    Scenario Outline: The plan of <case> grows by 30 + 5, not 20 + 5
      When the waves of <case> level 1 are planned
      Then the budgets are 100, 135, 170, 205, 240 and 687

      Examples:
        | case   |
        | modern |
        | renai  |
        | steam  |
        | tale   |

    @case:whole-level
    Scenario: A generated Renai level has the shared budgets
      Given any seed
      When renai level 1 is generated
      Then the budgets are 100, 135, 170, 205, 240 and 687

  @PLAN-06 @documented
  Rule: The waves form one, two or three groups
    A level's waves are divided into groups, and a full group ends with a flag wave. There is 1 group when `N < 7`, 2
    when `N < 12`, and otherwise 3. The flag spacing `s` is `N` divided by the number of groups, rounded up.

    Source: 01-before-the-first-zombie, "Flag boundaries and the final wave", revision a3bd049.

    @case:spacing
    Scenario Outline: <case> waves have a flag spacing of <spacing>
      When the waves of level <level> are planned
      Then the flag spacing is <spacing>

      Examples:
        | case | level | spacing |
        | 6    | 1     | 6       |
        | 7    | 6     | 4       |
        | 8    | 11    | 4       |
        | 9    | 16    | 5       |
        | 10   | 21    | 5       |
        | 11   | 26    | 6       |
        | 12   | 31    | 4       |
        | 13   | 36    | 5       |
        | 14   | 41    | 5       |
        | 15   | 46    | 5       |

    @case:whole-level
    Scenario: A generated level has the planned spacing
      Given any seed
      When egypt level 26 is generated
      Then the flag spacing is 6

  @PLAN-07 @documented
  Rule: A flag wave has 2.5 times its base points
    A flag wave may spend 2.5 times its base points, rounded down. A wave is a flag wave when its one-based number is a
    multiple of the flag spacing `s`, and its budget is then `⌊2.5·P⌋`. Any other wave but the last has the budget `P`.

    Source: 01-before-the-first-zombie, "Flag boundaries and the final wave", revision a3bd049.

    @case:flags
    Scenario Outline: The flag waves of level <case> are <waves>
      When the waves of level <case> are planned
      Then the flag waves are <waves>

      Examples:
        | case | waves        |
        | 1    | 6            |
        | 11   | 4 and 8      |
        | 31   | 4, 8 and 12  |
        | 46   | 5, 10 and 15 |

    @case:rounded-down
    Scenario: 2.5 times 355 is rounded down
      When the waves of level 11 are planned
      Then wave 3 has a budget of 270
      And wave 4 has a budget of 887

    @case:whole-level
    Scenario: A generated level has the planned flag waves
      Given any seed
      When egypt level 11 is generated
      Then the flag waves are 4 and 8
      And wave 4 has a budget of 887

  @PLAN-08 @documented
  Rule: The final wave is boosted, flag wave or not
    The last wave is the final wave, and is boosted like a flag wave. Its budget is `⌊2.5·P⌋` even when its group is
    short, so that it is not a flag wave.

    Source: 01-before-the-first-zombie, "Flag boundaries and the final wave", revision a3bd049.

    @case:short-group
    Scenario Outline: The final wave of level <case> is no flag wave
      When the waves of level <case> are planned
      Then the flag waves are <flags>
      And the final wave is <final>
      And wave <final> has a budget of <budget>

      Examples:
        | case | flags    | final | budget |
        | 6    | 4        | 7     | 1150   |
        | 41   | 5 and 10 | 14    | 7887   |

    @case:whole-level
    Scenario: A generated level boosts its final wave
      Given any seed
      When egypt level 6 is generated
      Then the flag waves are 4
      And the final wave is 7
      And wave 7 has a budget of 1150

  @PLAN-09 @documented
  Rule: A wave that is both flag and final is multiplied once
    A flag wave and the final wave each get 2.5 times their base points. A wave that is both still gets 2.5 times,
    not 6.25.

    Source: 01-before-the-first-zombie, "Flag boundaries and the final wave", revision a3bd049.

    @case:once
    Scenario Outline: The last wave of level <level> ends a full group
      When the waves of level <level> are planned
      Then wave <wave> has a budget of <budget>

      Examples:
        | case | level | wave | budget |
        | 1    | 1     | 6    | 687    |
        | 46   | 46    | 15   | 9350   |

    @case:whole-level
    Scenario: A generated level multiplies it once
      Given any seed
      When egypt level 11 is generated
      Then wave 8 has a budget of 1737

  @PLAN-10 @documented
  Rule: A boost does not carry over
    The wave after a flag wave continues the progression of base points, as if the flag wave had had no boost.

    Source: 01-before-the-first-zombie, "Flag boundaries and the final wave", revision a3bd049.

    @case:after-flag
    Scenario: After 700 points at the flag, wave 5 has 280 + 60
      When the waves of level 6 are planned
      Then wave 4 has a budget of 700
      And wave 5 has a budget of 340
      And wave 6 has a budget of 400

    @case:whole-level
    Scenario: A generated level falls back after its flag wave
      Given any seed
      When egypt level 6 is generated
      Then wave 5 has a budget of 340

  @PLAN-11 @documented
  Rule: The flag zombie is a separate action, and is free
    A flag wave or the final wave can get a separate action that spawns the world's flag type. It is not among the
    wave's instructions, and it costs nothing from the budget.

    Source: 01-before-the-first-zombie, "What this plan covers", revision a3bd049.

    @case:where
    Scenario: Only a flag or final wave can have the world's flag zombie
      Given 3 tries with any seeds
      When dark level 6 is generated
      Then the waves with a flag zombie are among 4 and 7
      And the flag zombies are among dark_flag

    @case:free
    Scenario: The roster spends the whole budget, although the flag type costs 400
      Given the setting ZombieTypeCount is 0
      And any seed
      When dark level 1 is generated
      Then wave 6 buys dark, dark, dark, dark, dark and dark

  @PLAN-12 @inferred
  Rule: Every flag or final wave gets one flag zombie, last
    Every flag wave and the final wave gets exactly one flag zombie. Its action comes after the wave's other actions.
    It takes no draw for its level, and Jam never replaces it.

    Rests on: The site's reference model, which gives each such wave one flag zombie outside its roster, and decompiler
    listings of another build.

    @case:every
    Scenario Outline: The flag zombies of <world> level <level>
      Given 3 tries with any seeds
      When <world> level <level> is generated
      Then the waves with a flag zombie include <waves>
      And every flag zombie is <type>

      Examples:
        | case       | world    | level | waves        | type          |
        | final-only | egypt    | 6     | 4 and 7      | mummy_flag    |
        | jam        | eighties | 51    | 5, 10 and 15 | eighties_flag |

    @case:no-level-draw
    Scenario: Fourteen zombies take a purchase and a level each, and the flag zombie nothing
      Given the setting ZombieTypeCount is 0
      And every draw is 0
      When egypt level 2 is generated
      Then the materializer stream gave 28 values

    @case:last @assumed
    Scenario: The flag zombie is created after the roster and the portals
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
      And wave 1 brings the flag zombie mummy_flag
      And wave 1 opens an egypt portal in row 4, column 6
      When the battle runs for 18 seconds
      Then the events include, in this order:
        | event          | zombie |
        | created        | 1.1    |
        | portal-created |        |
        | created        | 1.flag |

  @PLAN-13 @assumed
  Rule: The flag zombie has level 1
    The flag zombie has level 1, whatever the displayed level and the levels of the wave's other zombies.

    Rests on: Our choice. The analysis gives the flag zombie no level.

    @case:level
    Scenario: A flag zombie of level 1 comes with a roster of level 5
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  | level |
        | 1    | mummy | 5     |
      And the displayed level is set to 41
      And wave 1 brings the flag zombie mummy_flag
      When the battle runs for 18 seconds
      Then the events are:
        | event   | zombie | level |
        | created | 1.1    | 5     |
        | created | 1.flag | 1     |

@chapter:10
Feature: Steam setup
  A level of the steam world has smoke holes and pipes on its lawn. This chapter places them; the chapters on smoke
  and pipes run them. Rows and columns are zero-based.

  "15 → 30 over levels 1..100" grows linearly from 15 at level 1 to 30 at level 100, and stays there. Counts are
  rounded down. That times and damage are rounded down too, and that any of this takes draws, is STEAM-06.

  @STEAM-01 @documented
  Rule: Up to three smoke holes
    Smoke holes appear one by one as the level rises. There are 0 → 3 over levels 1..100, rounded down. The count first
    reaches 1, 2 and 3 at levels 34, 67 and 100. Level 100 is a Boss level, so play first meets three holes at level
    101.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:count
    Scenario Outline: Smoke holes at level <level>
      Given any seed
      When the Steam board of level <level> is planned
      Then the level has <count> smoke holes

      Examples:
        | case | level | count |
        | 1    | 1     | 0     |
        | 33   | 33    | 0     |
        | 34   | 34    | 1     |
        | 66   | 66    | 1     |
        | 67   | 67    | 2     |
        | 99   | 99    | 2     |
        | 100  | 100   | 3     |
        | 149  | 149   | 3     |

    @case:whole-level
    Scenario: Every level 66 has one hole
      Given 2 tries with any seeds
      When steam level 66 is generated
      Then the level has 1 smoke holes

  @STEAM-02 @documented
  Rule: Up to five pipes
    Pipes appear one by one as the level rises. There are 0 → 5 over levels 1..100, rounded down. The count first
    reaches 1, 2, 3, 4 and 5 at levels 21, 41, 61, 81 and 100.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:count
    Scenario Outline: Pipes at level <level>
      Given any seed
      When the Steam board of level <level> is planned
      Then the level has <count> pipes

      Examples:
        | case | level | count |
        | 20   | 20    | 0     |
        | 21   | 21    | 1     |
        | 40   | 40    | 1     |
        | 41   | 41    | 2     |
        | 60   | 60    | 2     |
        | 61   | 61    | 3     |
        | 80   | 80    | 3     |
        | 81   | 81    | 4     |
        | 99   | 99    | 4     |
        | 100  | 100   | 5     |
        | 149  | 149   | 5     |

    @case:whole-level
    Scenario: Every level 99 has four pipes
      Given 2 tries with any seeds
      When steam level 99 is generated
      Then the level has 4 pipes

  @STEAM-03 @documented
  Rule: Holes and pipes have fixed places
    Smoke holes stand in column 5, in consecutive rows from row 1. Pipes have their entrance in column 6 and their exit
    in column 4, in consecutive rows from row 0. Rows and columns count from 0.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:places
    Scenario Outline: The board of level <level>
      Given any seed
      When the Steam board of level <level> is planned
      Then the hole rows are <holes>, in any order
      And every hole column is 5
      And the pipe rows are <pipes>, in any order
      And every pipe's entrance column is 6
      And every pipe's exit column is 4

      Examples:
        | case | level | holes   | pipes         |
        | 34   | 34    | 1       | 0             |
        | 101  | 101   | 1, 2, 3 | 0, 1, 2, 3, 4 |

    @case:whole-level
    Scenario: Every level 67 has the same board
      Given 2 tries with any seeds
      When steam level 67 is generated
      Then the hole rows are 1 and 2, in any order
      And every hole column is 5
      And the pipe rows are 0, 1 and 2, in any order
      And every pipe's entrance column is 6
      And every pipe's exit column is 4

  @STEAM-04 @documented
  Rule: Smoke starts later as the level rises
    The higher the level, the longer a hole waits before its first roar. This start time is 15 → 30 seconds over levels
    1..100. It rises with the level, although the game's `Min` field holds 30 and its `Max` field 15.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:start
    Scenario Outline: The start time at level <level>
      Given any seed
      When the Steam board of level <level> is planned
      Then every hole's start time is <least> to <most>

      Examples:
        | case | level | least | most  |
        | 36   | 36    | 20    | 20.31 |
        | 99   | 99    | 29    | 30    |
        | 149  | 149   | 30    | 30    |

    @case:whole-level
    Scenario: At level 101 smoke starts after 30 seconds, not 15
      Given 2 tries with any seeds
      When steam level 101 is generated
      Then every hole's start time is 30

  @STEAM-05 @documented
  Rule: Smoke and blocked pipes do 30 to 100 damage
    Smoke and blocked pipes do more harm as the level rises. The damage of a hole's smoke, and the damage a second to a
    plant that blocks a pipe, are both 30 → 100 over levels 1..100.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:damage
    Scenario Outline: The damage at level <level>
      Given any seed
      When the Steam board of level <level> is planned
      Then every hole's damage is <least> to <most>
      And every pipe's damage is <least> to <most>

      Examples:
        | case | level | least | most |
        | 36   | 36    | 54    | 55   |
        | 99   | 99    | 99    | 99.3 |
        | 149  | 149   | 100   | 100  |

    @case:whole-level
    Scenario: The damage in a whole level 51
      Given 2 tries with any seeds
      When steam level 51 is generated
      Then every hole's damage is 65 to 66
      And every pipe's damage is 65 to 66

  @STEAM-06 @inferred
  Rule: Every Steam value is an interpolation, and spends its draws
    Every value of Steam's setup is a whole number, and spends two draws although it leaves nothing to chance. Each goes
    through INTERP-01, with level bounds 1..100, ranges of one value, and draws from `global`. The order is: the hole
    count, the pipe count, the smoke damage, each hole's start time and column (5 → 5), the pipe damage, and each pipe's
    entrance (6 → 6) and exit (4 → 4). That makes `8 + 4·holes + 4·pipes` draws.

    Rests on: Decompiler listings of another build.

    @case:whole-numbers
    Scenario: Level 51 rounds 22.58 and 65.35 down
      Given any seed
      When the Steam board of level 51 is planned
      Then every hole's start time is 22
      And every hole's damage is 65
      And every pipe's damage is 65

    @case:draws
    Scenario Outline: Level <level> spends <draws> draws
      Given every global draw is 0
      When the Steam board of level <level> is planned
      Then the global stream gave <draws> values

      Examples:
        | case | level | draws |
        | 1    | 1     | 8     |
        | 21   | 21    | 12    |
        | 34   | 34    | 16    |
        | 101  | 101   | 40    |

  @STEAM-07 @assumed
  Rule: Steam is set up after the rosters and before loot
    Steam's holes and pipes are set up once the rosters are filled, and before loot is planned. So loot's draws from the
    `global` stream come after Steam's.

    Rests on: Our choice. The analysis says only that Steam's setup is a later one, and another build runs it first.

    @case:before-loot
    Scenario: At level 1, the ninth global draw is loot's first
      Given these loot records, with no other entry due:
        | entry | D |
        | Gold3 | 1 |
      And every draw is 0
      And the global draws are 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0
      When steam level 1 is generated
      Then the loot kinds are gold, gold, gold

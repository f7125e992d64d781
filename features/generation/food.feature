@chapter:11
Feature: Plant food
  Generation gives each wave a quota of plant food, with draws from the `designer` stream. In battle, the quota is
  handed to the wave's zombies, which drop it.

  A list of plant-food waves names a wave once for each unit of its quota. A list of carriers numbers the zombies from
  1.

  @FOOD-01 @documented
  Rule: A random row says how many plant-food draws the level gets
    A level gets one plant-food draw, and from level 40 on it may get two, as a random row of a table decides. The rows
    of `FlagWaveSetupList`, as (`MinLevel`, `FlagCount`), are (1, 1), (5, 1), (15, 1), (30, 1), (40, 2) and (50, 2).
    Take all the rows with `MinLevel ≤ L`, in that order, and draw one by its index, `U(number of those rows)`. It need
    not be the latest. Its `FlagCount` is the number of plant-food draws (FOOD-02). Despite its name, it has no effect
    on the flag waves.

    Source: 07-plant-food-and-loot, "What “eligible setup row” means", revision a3bd049.

    @case:row
    Scenario Outline: At level <level>, a draw of <draw> picks a row with FlagCount <total>
      Given every designer draw is <draw>
      When the plant food of level <level> is planned
      Then the plant-food total is <total>

      Examples:
        | case       | level | draw | total |
        | 39         | 39    | 4    | 1     |
        | 40         | 40    | 4    | 2     |
        | first-row  | 41    | 0    | 1     |
        | second-row | 41    | 1    | 1     |
        | third-row  | 41    | 2    | 1     |
        | fourth-row | 41    | 3    | 1     |
        | 49         | 49    | 5    | 1     |
        | 50         | 50    | 5    | 2     |
        | six-rows   | 54    | 6    | 1     |

    @case:whole-level
    Scenario: Every level 39 has one plant food
      Given 5 tries with any seeds
      When egypt level 39 is generated
      Then the plant-food total is 1

  @FOOD-02 @documented
  Rule: Each draw gives one plant food up to level 54, and none after it
    Each plant-food draw gives one unit up to level 54, and none after it, because the game takes the least value of all
    the rows reached so far. The rows of `PlantfoodSetupList`, as (`MinLevel`, `MinPlantfoodPerFlagWave`,
    `MaxPlantfoodPerFlagWave`), are (1, 1, 1), (5, 2, 2), (15, 2, 2), (30, 1, 1), (50, 1, 1) and (55, 0, 0). Over all
    the rows with `MinLevel ≤ L`, `a` is the least `MinPlantfoodPerFlagWave` and `b` is the least
    `MaxPlantfoodPerFlagWave`: the minimum both times, and not the latest row's value. Each plant-food draw gives
    `a + U(b − a + 1)`, and the level's plant food is their sum.

    Source: 07-plant-food-and-loot, "What “eligible setup row” means", revision a3bd049.

    @case:minimum
    Scenario Outline: One draw at level <level> gives <total>
      Given every designer draw is 0
      When the plant food of level <level> is planned
      Then the plant-food total is <total>

      Examples:
        | case | level | total |
        | 1    | 1     | 1     |
        | 6    | 6     | 1     |
        | 16   | 16    | 1     |
        | 54   | 54    | 1     |
        | 55   | 55    | 0     |
        | 149  | 149   | 0     |

    @case:range
    Scenario Outline: With rows of 2..9 and 4..5 the range is 2..5, and a draw of <draw> gives <total>
      Given the setting PlantfoodSetupList has the rows:
        | MinLevel | MinPlantfoodPerFlagWave | MaxPlantfoodPerFlagWave |
        | 1        | 2                       | 9                       |
        | 3        | 4                       | 5                       |
        | 4        | 0                       | 0                       |
      And every designer draw is <draw>
      When the plant food of level 3 is planned
      Then the plant-food total is <total>

      Examples:
        | case  | draw | total |
        | least | 0    | 2     |
        | most  | 3    | 5     |
        | wraps | 4    | 2     |

    @case:separate-draws
    Scenario: Two draws of 0..1 are made separately, and added
      Given the setting FlagWaveSetupList has the rows:
        | MinLevel | FlagCount |
        | 1        | 2         |
      And the setting PlantfoodSetupList has the rows:
        | MinLevel | MinPlantfoodPerFlagWave | MaxPlantfoodPerFlagWave |
        | 1        | 0                       | 1                       |
      And 60 tries with the game's generator
      When the plant food of level 1 is planned
      Then over all tries, the plant-food total takes just the values 0, 1 and 2

    @case:whole-level
    Scenario Outline: The plant food of every level <level>
      Given 3 tries with any seeds
      When egypt level <level> is generated
      Then the plant-food total is <total>

      Examples:
        | case | level | total |
        | 16   | 16    | 1     |
        | 56   | 56    | 0     |

  @FOOD-03 @documented
  Rule: Flag waves get plant food first, and the rest goes to random waves
    The flag waves get one unit of the level's plant food each, in order, while units last. Each unit left then goes to
    a random wave, which may have some already; ROSTER-14 gives the draw. A final wave that is not a flag wave has no
    priority. The quota belongs to the wave's roster: the flag zombie's action gets none.

    Source: 07-plant-food-and-loot, "What “eligible setup row” means", revision a3bd049.

    @case:flag-waves
    Scenario Outline: Level <level> puts its plant food on <waves>
      Given every designer draw is <draw>
      When the plant food of level <level> is planned
      Then the plant-food waves are <waves>

      Examples:
        | case         | level | draw | waves    |
        | only-flag    | 1     | 0    | 6        |
        | first-of-two | 11    | 0    | 4        |
        | two-of-three | 46    | 4    | 5 and 10 |

    @case:final
    Scenario: A unit left over seldom goes to a final wave that is no flag wave
      Level 6 has seven waves, and only wave 4 is a flag wave.

      Given the setting FlagWaveSetupList has the rows:
        | MinLevel | FlagCount |
        | 1        | 2         |
      And 100 tries with the game's generator
      When the plant food of level 6 is planned
      Then the plant-food total is 2
      And over all tries, the final wave's quota takes just the values 0 and 1
      And over all tries, the plant-food wave takes just the values 1, 2, 3, 4, 5, 6 and 7

    @case:repeats
    Scenario: Twenty units fit into six waves
      Given the setting FlagWaveSetupList has the rows:
        | MinLevel | FlagCount |
        | 1        | 20        |
      And any seed
      When the plant food of level 1 is planned
      Then the plant-food total is 20

    @case:leftover @inferred
    Scenario: Two units left over go to the wave of index 1
      Given the setting FlagWaveSetupList has the rows:
        | MinLevel | FlagCount |
        | 1        | 3         |
      And every designer draw is 7
      When the plant food of level 1 is planned
      Then the plant-food waves are 2, 2 and 6

    @case:whole-level
    Scenario: Every level 11 has its plant food on the first flag wave
      Given 3 tries with any seeds
      When egypt level 11 is generated
      Then the plant-food waves are 4

  @FOOD-04 @documented
  Rule: The quota goes to the first zombies that can carry it
    In battle, an action's quota of plant food goes to its instructions in order, with no draw. While quota is left, a
    type with `CanSpawnPlantFood` uses up one unit and is asked to carry it. Other types are passed over. Unused quota
    is lost.

    Source: 07-plant-food-and-loot, "A request can consume quota and still fail", revision a3bd049.

    @case:carriers
    Scenario Outline: A quota of <quota> for <types>
      When a plant-food quota of <quota> is handed to <types>
      Then the carriers are <carriers>, in any order
      And the unused quota is <unused>

      Examples:
        | case        | quota | types                                | carriers | unused |
        | in-order    | 2     | cowboy, cowboy_armor2, cowboy_armor1 | 1 and 2  | 0      |
        | passed-over | 1     | eighties_imp, eighties, eighties     | 2        | 0      |
        | one-each    | 3     | cowboy, eighties_imp                 | 1        | 2      |
        | no-quota    | 0     | cowboy                               | none     | 0      |

    @case:battle
    Scenario: In a battle, a quota of 2 makes two zombies drop plant food
      Given any seed
      And a battle in cowboy with the waves:
        | wave | type   | row     |
        | 1    | cowboy | 0, 1, 2 |
        | 3    |        |         |
      And wave 1 brings the plant-food quota 2
      And zombies live for 1 second
      When the battle runs for 17 seconds
      Then the zombies dropping plantfood are 1.1 and 1.2, in any order

  @FOOD-05 @documented
  Rule: A Gargantuar wastes its unit
    A Gargantuar that is asked to carry plant food refuses, and the unit is spent all the same. One whose type lacks
    `CanSpawnPlantFood`, such as `beach_gargantuar_danger`, is never asked, and spends nothing.

    Source: 07-plant-food-and-loot, "A request can consume quota and still fail", revision a3bd049.

    @case:refuses
    Scenario Outline: A quota of <quota> for <giant>, then a cowboy
      When a plant-food quota of <quota> is handed to <giant> and cowboy
      Then the carriers are <carriers>, in any order
      And the unused quota is 0

      Examples:
        | case        | quota | giant                    | carriers |
        | wasted      | 1     | cowboy_gargantuar_danger | none     |
        | second-unit | 2     | cowboy_gargantuar_danger | 2        |
        | not-asked   | 1     | beach_gargantuar_danger  | 2        |

  @FOOD-06 @documented
  Rule: A carrier drops its plant food once, at death or removal
    A zombie that carries plant food drops it when it dies or is removed. Both reach the loot check, where a carrier
    that is allowed to drop yields one `plantfood`, and only once. Carriers are marked before any placement hook of
    their action runs.

    Source: 07-plant-food-and-loot, "A request can consume quota and still fail", revision a3bd049.
    Source: 07-plant-food-and-loot, "The later event requests the pickup", revision a3bd049.

    @case:once
    Scenario Outline: A carrier goes through <moments>
      Given a zombie that carries plant food
      When the zombie goes through <moments>
      Then the drops are plantfood

      Examples:
        | case    | moments           |
        | death   | death             |
        | removal | removal           |
        | both    | death and removal |

    @case:not-allowed
    Scenario: A carrier that is not allowed to drop yields nothing
      Given a zombie that carries plant food
      And a zombie that may not drop plant food
      When the zombie goes through death and removal
      Then the drops are none

    @case:before-hooks
    Scenario: A King that is rejected on arrival was a carrier already
      Given any seed
      And the plant-food quota is set to 1
      And dark_king holds the rows 0, 1, 2, 3, 4
      When a wave in dark spawns:
        | type      |
        | dark_king |
      Then the zombie dropping plantfood is 1.1

  @FOOD-07 @assumed
  Rule: Plant food drops before a coin, and a coin drops once
    A loot check drops the plant food first, and then the coin of LOOT-07. The coin drops only once, and whether or not
    the zombie is allowed to drop plant food.

    Rests on: Our choice. The analysis describes the two drops apart, and not their order.

    @case:order
    Scenario: A carrier with silver dies and is removed
      Given a zombie that carries plant food
      And the loot code is set to 1
      When the zombie goes through death and removal
      Then the drops are plantfood and coin_silver

    @case:coin-anyway
    Scenario: The coin drops although the plant food may not
      Given a zombie that carries plant food
      And a zombie that may not drop plant food
      And the loot code is set to 2
      When the zombie goes through death
      Then the drops are coin_gold

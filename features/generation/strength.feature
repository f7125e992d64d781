@chapter:5
Feature: Strength
  Each instruction has a zombie level, which the displayed level decides, and which scales the zombie's health and bite.
  A leader is stronger again. Settings, multipliers and health are float32, and each product of them is rounded.

  @STRENGTH-01 @documented
  Rule: A level asks for a zombie level in tenths
    Zombies get a tenth of a zombie level stronger with each displayed level, from 1 up to 10. This zombie-level value
    is `v = min(10, F(trunc(F(10·x)) / 10))`, where `x = fma(L, ZombieLevelAdd (0.1), ZombieLevelBase (0.9))`. In
    float32 level 3 falls just short of 1.2, so levels 2 and 3 both give `F(1.1)`. From level 91 on the value is 10.

    Source: 04-zombie-strength, "From the displayed level to an integer request", revision a3bd049.

    @case:value
    Scenario Outline: Level <case> asks for <value>
      When the zombie levels of level <case> are planned
      Then the zombie-level value is <value>

      Examples: Worked examples
        | case | value |
        | 1    | 1     |
        | 2    | 1.1   |
        | 3    | 1.1   |
        | 4    | 1.3   |
        | 11   | 2     |
        | 90   | 9.9   |
        | 91   | 10    |
        | 92   | 10    |
        | 149  | 10    |

      Examples: Like level 3, these differ if the product is rounded before the sum
        | case | value |
        | 7    | 1.6   |
        | 23   | 3.2   |
        | 82   | 9.1   |
        | 87   | 9.6   |

    @case:settings
    Scenario: 2 + 3 times 0.25 is cut to 2.7, not rounded to 2.8
      Given the setting ZombieLevelBase is 2
      And the setting ZombieLevelAdd is 0.25
      When the zombie levels of level 3 are planned
      Then the zombie-level value is 2.7

  @STRENGTH-02 @documented
  Rule: A zombie's level is the level's value, rounded down or up
    A zombie's level is a whole number next to the zombie-level value of the displayed level. The lower and upper zombie
    levels are the floor and the ceiling of that value `v`, each clamped to 1..10. If they are equal, that is every
    instruction's level, and no draw is taken.

    Source: 04-zombie-strength, "From the displayed level to an integer request", revision a3bd049.

    @case:bounds
    Scenario Outline: Level <case> has zombie levels <lower> to <upper>
      When the zombie levels of level <case> are planned
      Then the lower zombie level is <lower>
      And the upper zombie level is <upper>

      Examples:
        | case | lower | upper |
        | 1    | 1     | 1     |
        | 2    | 1     | 2     |
        | 9    | 1     | 2     |
        | 11   | 2     | 2     |
        | 12   | 2     | 3     |
        | 89   | 9     | 10    |
        | 149  | 10    | 10    |

    @case:clamped
    Scenario Outline: A value of <value> still gives level 1
      Given the setting ZombieLevelBase is <value>
      And the setting ZombieLevelAdd is 0
      When the zombie levels of level 1 are planned
      Then the lower zombie level is 1
      And the upper zombie level is 1

      Examples:
        | case | value |
        | zero | 0     |
        | half | 0.5   |

    @case:no-draw
    Scenario: Equal bounds take no draw
      Given every materializer draw is 0
      When 3 instructions of level 11 get their zombie levels
      Then the zombie levels are 2, 2 and 2
      And the materializer stream gave 0 values

    @case:whole-level
    Scenario Outline: The zombies of level <case> have levels <lower> to <upper>
      Given 2 tries with any seeds
      When egypt level <case> is generated
      Then every zombie level is <lower> to <upper>

      Examples:
        | case | lower | upper |
        | 1    | 1     | 1     |
        | 36   | 4     | 5     |
        | 101  | 10    | 10    |

    @case:no-draw-in-a-level
    Scenario: A zombie of a certain level takes no draw
      The only wave reserves the basic type, and has no points for more.
      Given every draw is 0
      And the setting MinWaveCount is 1
      And the setting MaxWaveCount is 1
      And the setting StartingPoints is 60
      And the setting ZombieTypeCount is 0
      When egypt level 1 is generated
      Then every zombie level is 1
      And the materializer stream gave 0 values

  @STRENGTH-03 @documented
  Rule: The fraction is the chance of the upper level
    The fraction of the zombie-level value is the chance that a zombie gets the upper of the two levels. If the two
    differ, each instruction draws from `materializer`, and gets the upper level when `U(100) < F(100·F(v − lower))`. At
    levels 2 and 3 that bound is just above 10, so eleven draws, 0 to 10, succeed. `lower` is the lower level after its
    clamp, so the bound is negative when `v` is below 1.

    Source: 04-zombie-strength, "From the displayed level to an integer request", revision a3bd049.
    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:bound
    Scenario Outline: The bound at level <case> is <bound>
      When the zombie levels of level <case> are planned
      Then the bound for the upper level is <bound>

      Examples:
        | case | bound      |
        | 2    | 10.0000019 |
        | 4    | 29.9999962 |
        | 6    | 50         |
        | 11   | 0          |
        | 12   | 9.99999046 |
        | 49   | 80.0000153 |

    @case:draws
    Scenario Outline: At level <case> the draws <draws> give <levels>
      Given the materializer draws are <draws>
      When 4 instructions of level <case> get their zombie levels
      Then the zombie levels are <levels>

      Examples:
        | case | draws           | levels     |
        | 2    | 0, 10, 11, 99   | 2, 2, 1, 1 |
        | 3    | 10, 11, 19, 110 | 2, 1, 1, 2 |
        | 6    | 49, 50, 99, 100 | 2, 1, 1, 2 |
        | 12   | 0, 9, 10, 11    | 3, 3, 2, 2 |

    @case:whole-level
    Scenario Outline: If every draw is <case>, all of level 2 has zombie level <level>
      Given every draw is <case>
      When egypt level 2 is generated
      Then every zombie level is <level>

      Examples:
        | case | level |
        | 10   | 2     |
        | 11   | 1     |

    @case:every-level
    Scenario Outline: Halfway from zombie level <lower> to <upper>, the draws 0 and 99 give one of each
      Given the materializer draws are 0 and 99
      When 2 instructions of level <case> get their zombie levels
      Then the zombie levels are <upper> and <lower>

      Examples:
        | case | lower | upper |
        | 16   | 2     | 3     |
        | 26   | 3     | 4     |
        | 36   | 4     | 5     |
        | 46   | 5     | 6     |
        | 56   | 6     | 7     |
        | 66   | 7     | 8     |
        | 76   | 8     | 9     |
        | 86   | 9     | 10    |

  @STRENGTH-04 @documented
  Rule: A table gives the multipliers, and a level past its end gets 1
    A zombie's level selects its health and attack multipliers from a table that all types share. They are the
    `HitPointsLevel` and `AttackLevel` in row `level − 1` of `ZombieLevelStats`, counted from 0. By default both are 1,
    2, 3, 4.5 and 5. A missing row gives 1 for both: the last row is not repeated.

    Source: 04-zombie-strength, "Resolve the entity level, then look up its row", revision a3bd049.

    @case:bundled
    Scenario Outline: Level <case> multiplies by <multiplier>
      When a level <case> mummy_armor1 is made
      Then the attack multiplier is <multiplier>
      And the new zombie is:
        | body   | maxBody | helmet   | maxHelmet |
        | <body> | <body>  | <helmet> | <helmet>  |

      Examples:
        | case | multiplier | body | helmet |
        | 1    | 1          | 270  | 370    |
        | 2    | 2          | 540  | 740    |
        | 3    | 3          | 810  | 1110   |
        | 4    | 4.5        | 1215 | 1665   |
        | 5    | 5          | 1350 | 1850   |
        | 6    | 1          | 270  | 370    |
        | 7    | 1          | 270  | 370    |
        | 8    | 1          | 270  | 370    |
        | 9    | 1          | 270  | 370    |
        | 10   | 1          | 270  | 370    |

    @case:two-columns
    Scenario: Health and attack each have their own column
      Given the setting ZombieLevelStats has the rows:
        | HitPointsLevel | AttackLevel |
        | 1              | 1           |
        | 10             | 3           |
      When a level 2 mummy_armor1 is made
      Then the attack multiplier is 3
      And the new zombie is:
        | body | maxBody | helmet | maxHelmet |
        | 2700 | 2700    | 3700   | 3700      |

    @case:ten-rows
    Scenario Outline: With the gameplay profile's health multipliers, level <case> has row <case>
      Given the setting ZombieLevelStats has the rows:
        | HitPointsLevel | AttackLevel |
        | 1              | 1           |
        | 2              | 2           |
        | 3              | 3           |
        | 5              | 4           |
        | 15             | 5           |
        | 50             | 6           |
        | 250            | 7           |
        | 1000           | 8           |
        | 5000           | 9           |
        | 100000         | 10          |
      When a level <case> mummy_armor1 is made
      Then the attack multiplier is <case>
      And the new zombie is:
        | body   | helmet   |
        | <body> | <helmet> |

      Examples:
        | case | body     | helmet   |
        | 5    | 4050     | 5550     |
        | 6    | 13500    | 18500    |
        | 7    | 67500    | 92500    |
        | 8    | 270000   | 370000   |
        | 9    | 1350000  | 1850000  |
        | 10   | 27000000 | 37000000 |

  @STRENGTH-05 @documented
  Rule: The health multiplier scales body and helmet
    A zombie's body health is its type's `Hitpoints` times the health multiplier, and its helmet health is the type's
    `HelmHitpoints` times the same. Those are also its maximums.

    Source: 04-zombie-strength, "Health and chewing use different calculations", revision a3bd049.

    @case:scaled
    Scenario Outline: A level <level> <type>
      When a level <level> <type> is made
      Then the new zombie is:
        | body   | maxBody | helmet   | maxHelmet |
        | <body> | <body>  | <helmet> | <helmet>  |

      Examples:
        | case     | type         | level | body   | helmet |
        | cone     | mummy_armor1 | 5     | 1350   | 1850   |
        | fraction | pharaoh      | 4     | 1822.5 | 5400   |

  @STRENGTH-06 @documented
  Rule: The first leader mark doubles health, for good
    Being marked as a leader doubles a zombie's health, once. The first mark multiplies body and helmet health by
    `LeaderStrengthenRate` (2), and makes the results their maximums. A second mark changes nothing, and nor does an
    unmark. The level and the attack multiplier stay as they are.

    Source: 04-zombie-strength, "Leader marking changes current and maximum health", revision a3bd049.

    @case:marks
    Scenario Outline: After <marks>
      Given the leader changes are set to <marks>
      When a level 5 mummy_armor1 is made
      Then the new zombie is:
        | body   | maxBody | helmet   | maxHelmet |
        | <body> | <body>  | <helmet> | <helmet>  |
      And the attack multiplier is 5
      And the zombie level is 5

      Examples:
        | case     | marks              | body | helmet |
        | once     | mark               | 2700 | 3700   |
        | twice    | mark, mark         | 2700 | 3700   |
        | unmarked | mark, unmark       | 2700 | 3700   |
        | remarked | mark, unmark, mark | 2700 | 3700   |
        | never    | unmark             | 1350 | 1850   |

    @case:rate
    Scenario: The setting gives the rate
      Given the setting LeaderStrengthenRate is 1.5
      And the leader changes are set to mark
      When a level 1 mummy_armor1 is made
      Then the new zombie is:
        | body | maxBody | helmet | maxHelmet |
        | 405  | 405     | 555    | 555       |

    @case:every-level
    Scenario Outline: A leader of level <case> has twice <multiplier> times 270 and 370
      Given the leader changes are set to mark
      When a level <case> mummy_armor1 is made
      Then the new zombie is:
        | body   | helmet   |
        | <body> | <helmet> |

      Examples:
        | case | multiplier | body | helmet |
        | 1    | 1          | 540  | 740    |
        | 2    | 2          | 1080 | 1480   |
        | 3    | 3          | 1620 | 2220   |
        | 4    | 4.5        | 2430 | 3330   |
        | 6    | 1          | 540  | 740    |
        | 7    | 1          | 540  | 740    |
        | 8    | 1          | 540  | 740    |
        | 9    | 1          | 540  | 740    |
        | 10   | 1          | 540  | 740    |

  @STRENGTH-07 @documented
  Rule: The first positive rate is the bite rate
    A zombie bites at its type's rate, unless one of three other rates overrides it. The base bite rate is the first
    positive one of: `EatDPSRatio` times the maximum body health, the instance's extra rate, and the instance's base
    rate. Failing those, it is the type's `EatDPS`. All three are 0 unless they are given.

    Source: 04-zombie-strength, "Health and chewing use different calculations", revision a3bd049.

    @case:first-positive
    Scenario Outline: <what>
      Given the EatDPSRatio is set to <ratio>
      And the extra rate is set to <extra>
      And the base rate is set to <base>
      When a level 2 mummy_armor1 bites for 1 second
      Then the base bite rate is about <rate>

      Examples:
        | case     | what                                  | ratio | extra | base | rate |
        | ratio    | The ratio applies to the body's 540   | 0.25  | 30    | 20   | 135  |
        | extra    | The extra rate replaces the base rate | 0     | 30    | 40   | 30   |
        | base     | The base rate replaces the type's     | 0     | 0     | 20   | 20   |
        | type     | The type's rate comes last            | 0     | 0     | 0    | 100  |
        | negative | Negative rates are passed over        | -1    | -30   | -20  | 100  |

    @case:leader
    Scenario: A ratio follows the leader's raised maximum
      Given the EatDPSRatio is set to 0.25
      And the extra rate is set to 0
      And the base rate is set to 0
      And a zombie that is a leader
      When a level 2 mummy_armor1 bites for 1 second
      Then the base bite rate is about 270

  @STRENGTH-08 @documented
  Rule: The level counts twice in a bite
    A zombie's level raises its bite twice: through the attack multiplier, and by a further fifth for each level above
    the first. With `rate` the base bite rate (STRENGTH-07), a bite of `Δt` seconds deals `max(0, rate · attack
    multiplier · attack pace · Δt · (1 + 0.2·(level − 1)))`. The pace is 1 unless it is given. The order of rounding is
    not established, so results are compared within 1e-5 relative.

    Source: 04-zombie-strength, "Health and chewing use different calculations", revision a3bd049.

    @case:damage
    Scenario Outline: A level <level> <type> deals <damage> in <seconds> s
      When a level <level> <type> bites for <seconds> seconds
      Then the bite's damage is about <damage>

      Examples:
        | case       | type         | level | seconds | damage |
        | level-1    | mummy_armor1 | 1     | 1       | 100    |
        | level-5    | mummy_armor1 | 5     | 1       | 900    |
        | past-table | mummy_armor1 | 6     | 1       | 200    |
        | level-2    | mummy_armor1 | 2     | 1       | 240    |
        | level-3    | mummy_armor1 | 3     | 1       | 420    |
        | level-4    | mummy_armor1 | 4     | 1       | 720    |
        | level-7    | mummy_armor1 | 7     | 1       | 220    |
        | level-8    | mummy_armor1 | 8     | 1       | 240    |
        | level-9    | mummy_armor1 | 9     | 1       | 260    |
        | level-10   | mummy_armor1 | 10    | 1       | 280    |
        | short      | dino_armor1  | 2     | 0.25    | 75     |

    @case:leader
    Scenario: A leader bites no harder
      Given a zombie that is a leader
      When a level 5 mummy_armor1 bites for 1 second
      Then the bite's damage is about 900

    @case:pace
    Scenario Outline: An attack pace of <pace> deals <damage>
      Given the attack pace is set to <pace>
      When a level 5 mummy_armor1 bites for 1 second
      Then the bite's damage is about <damage>

      Examples:
        | case     | pace | damage |
        | slowed   | 0.5  | 450    |
        | negative | -1   | 0      |

  @STRENGTH-09 @documented
  Rule: A leader retreats near the house
    A leader that comes near the house retreats. It does so when its `X` is below 232, and its removal is requested 2.3
    seconds later.

    Source: 04-zombie-strength, "Leader marking changes current and maximum health", revision a3bd049.

    @case:below
    Scenario: A leader at X 231 retreats at once, and is removed 2.3 seconds later
      Given the board holds:
        | id | type  | leader | x   |
        | a  | mummy | yes    | 231 |
      When the leaders are followed for 5 seconds
      Then the event retreated comes at about 0 seconds
      And the event removed comes 2.1 to 2.6 seconds after the event retreated

    @case:stays
    Scenario Outline: <who> does not retreat
      Given the board holds:
        | id | type  | leader   | x   |
        | a  | mummy | <leader> | <x> |
      When the leaders are followed for 5 seconds
      Then the event retreated never comes
      And the event removed never comes

      Examples:
        | case      | who                         | leader | x   |
        | on-line   | A leader at exactly X 232   | yes    | 232 |
        | no-leader | An ordinary zombie at X 200 | no     | 200 |

    @case:later
    Scenario: The 2.3 seconds count from the crossing
      Given the board holds:
        | id | type  | leader | x   |
        | a  | mummy | yes    | 500 |
      And at 3 seconds, zombie a is moved to X 231.5
      When the leaders are followed for 8 seconds
      Then the event retreated comes at about 3 seconds
      And the event removed comes 2.1 to 2.6 seconds after the event retreated

  @STRENGTH-10 @assumed
  Rule: Only a living leader retreats, and it stands still meanwhile
    A leader that is dying or removed does not start a retreat. One that retreats walks no further, so it never reaches
    the house.

    Rests on: Our choice. The analysis says neither which leaders qualify nor how one moves while it retreats.

    @case:stands
    Scenario: A leader that one step of 11.84 takes to X 231 stays there
      Given walking is turned on
      And the game runs at 1 update a second
      And the board holds:
        | id | type  | leader | x      |
        | a  | mummy | yes    | 242.84 |
      When the zombies are followed for 2 seconds
      Then the event retreated comes at 0 seconds
      And the zombies on the board are:
        | id | x   |
        | a  | 231 |

    @case:dead
    Scenario: A dying leader does not retreat
      Given the board holds:
        | id | type  | leader | x   | state  |
        | a  | mummy | yes    | 200 | ZS_Die |
      When the zombies are followed for 5 seconds
      Then the event retreated never comes

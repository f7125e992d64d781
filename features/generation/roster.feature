@chapter:4
Feature: The roster
  A level first selects a few zombie types, with draws from the `designer` stream. Each wave then spends its budget on
  them, with draws from the `materializer` stream. The result is the wave's list of instructions, each with a type, a
  zombie level and a leader mark.

  Where a scenario lists the types, they are scanned in the order of its table.

  @ROSTER-01 @documented
  Rule: A level has its basic type and four picks from the pool
    A level uses the world's basic type and a few types picked at random from its pool. The basic type comes first, and
    then `ZombieTypeCount` (4) picks. Each pick is entry `U(entries left)`, counted from 0. It leaves the pool, and the
    other entries keep their order. Weight plays no part. A type that a mod lists twice is two entries.

    Source: 02-choosing-the-roster, "Choose the types first", revision a3bd049.

    @case:picks
    Scenario Outline: <what>
      Given the basic type costs 100, and the pool is:
        | type    | cost | weight |
        | cone    | 200  | 3000   |
        | bucket  | 400  | 4000   |
        | imp     | 100  | 0      |
        | wizard  | 700  | 3500   |
        | juggler | 500  | 1      |
        | king    | 800  | 2000   |
      And the designer draws are <draws>
      When the types of level 1 are planned
      Then the selected types are <types>

      Examples:
        | case       | what                               | draws      | types                             |
        | order-kept | The entries behind a pick move up  | 0, 0, 0, 0 | basic, cone, bucket, imp, wizard  |
        | last       | The last entry can be picked       | 5, 4, 3, 2 | basic, king, juggler, wizard, imp |
        | shrinking  | Each draw is below the number left | 7, 7, 7, 7 | basic, bucket, wizard, king, imp  |

    @case:count
    Scenario: The setting gives the number of picks
      Given the basic type costs 100, and the pool is:
        | type    | cost | weight |
        | cone    | 200  | 3000   |
        | bucket  | 400  | 4000   |
        | imp     | 100  | 0      |
        | wizard  | 700  | 3500   |
        | juggler | 500  | 1      |
        | king    | 800  | 2000   |
      And the setting ZombieTypeCount is 2
      And every designer draw is 1
      When the types of level 1 are planned
      Then the selected types are basic, bucket and imp

    @case:whole-level
    Scenario: A generated level buys from its basic type and four different pool entries
      Given 5 tries with any seeds
      When dino level 21 is generated
      Then the level has 5 selected types
      And the selected types are all different
      And the selected types include dino
      And the selected types are among dino, dino_armor1, dino_armor2, dino_armor3, dino_imp, dino_gargantuar_danger and dino_bully
      And the types used but not selected are none

    @case:order-kept-in-a-level
    Scenario: Draws of 0 pick the first four entries of a world's pool
      Given a mod makes the egypt pool ra, explorer, pharaoh, mummy_armor1 and mummy_armor2
      And every draw is 0
      When egypt level 1 is generated
      Then the selected types are mummy, ra, explorer, pharaoh and mummy_armor1, in any order

  @ROSTER-02 @documented
  Rule: Above level 50 one type costs 1500 or more
    A late level is sure to have a costly type, if its pool has one. Above level `BigZombieSureExistLevel` (50), if no
    selected type costs 1500 or more, the last pick is replaced by a random one of the entries still in the pool that
    do. The test is on the cost, not on the class. ROSTER-14 gives the draw.

    Source: 02-choosing-the-roster, "Choose the types first", revision a3bd049.

    @case:replaced
    Scenario Outline: <what>
      Given the basic type costs 100, and the pool is:
        | type   | cost     | weight |
        | cone   | 200      | 3000   |
        | piano  | <second> | 2000   |
        | bucket | 400      | 4000   |
        | imp    | 100      | 1000   |
        | mech   | 1499     | 4000   |
        | statue | 1500     | 700    |
      And every designer draw is 0
      When the types of level <level> are planned
      Then the selected types are basic, cone, piano, bucket and <last>

      Examples:
        | case      | what                                 | level | second | last   |
        | level-50  | Level 50 is not above 50             | 50    | 500    | imp    |
        | level-51  | At level 51 the last pick gives way  | 51    | 500    | statue |
        | cost-1499 | A pick that costs 1499 is not enough | 51    | 1499   | statue |
        | cost-1500 | A pick that costs 1500 is enough     | 51    | 1500   | imp    |

    @case:among-several @inferred
    Scenario Outline: Among two costly entries, draw <case> gives the <type>
      Given the setting ZombieTypeCount is 1
      And the setting BigZombieSureExistLevel is 10
      And the basic type costs 100, and the pool is:
        | type   | cost | weight |
        | cone   | 200  | 3000   |
        | giant  | 2000 | 3000   |
        | bucket | 400  | 4000   |
        | statue | 2800 | 700    |
      And the designer draws are 0 and <case>
      When the types of level 11 are planned
      Then the selected types are basic and <type>

      Examples:
        | case | type   |
        | 1    | statue |
        | 2    | giant  |

    @case:costly-basic @inferred
    Scenario: A costly basic type is enough
      Given the setting ZombieTypeCount is 1
      And the basic type costs 1500, and the pool is:
        | type  | cost | weight |
        | cone  | 200  | 3000   |
        | giant | 2000 | 3000   |
      And every designer draw is 0
      When the types of level 51 are planned
      Then the selected types are basic and cone

    @case:whole-level
    Scenario Outline: A late level of <case> has one of its costly types
      Given 8 tries with any seeds
      When <case> level 51 is generated
      Then the selected types include <types>

      Examples:
        | case   | types                                                            |
        | egypt  | egypt_gargantuar_danger                                          |
        | kongfu | kongfu_strong_bronze, kongfu_magic_bronze or kongfu_agile_bronze |

    @case:not-at-the-setting
    Scenario: A level that only equals the setting keeps its cheap picks
      Given the setting BigZombieSureExistLevel is 21
      And every draw is 0
      When egypt level 21 is generated
      Then no selected type is egypt_gargantuar_danger

    @case:already-there-in-a-level
    Scenario: A generated level that has picked a high-cost type keeps its last pick
      Given a mod makes the egypt pool egypt_gargantuar_danger, ra, explorer, pharaoh and mummy_armor1
      And a mod gives mummy_armor1 the WavePointCost 1500
      And every draw is 0
      When egypt level 51 is generated
      Then the selected types include pharaoh

  @ROSTER-03 @documented
  Rule: Every selected type is on sale from the first wave
    Only its cost keeps a selected type out of an early wave. That cost is its `WavePointCost`: the game's fields
    `FirstWave` and `Cost` are never read.

    Source: 02-choosing-the-roster, "Choose the types first", revision a3bd049.
    Source: 02-choosing-the-roster, "Cost admits. Weight selects", revision a3bd049.

    @case:first-wave
    Scenario: A first wave with enough points buys a giant
      Given the level's types:
        | type  | cost | weight |
        | basic | 100  | 1000   |
        | giant | 1500 | 3000   |
      And every materializer draw is 2000
      When level 1 fills waves of 1500 and 100 points
      Then wave 1 buys giant

    @case:whole-level
    Scenario: A Gargantuar can open a generated level
      Given the setting StartingPoints is 1500
      And the setting ZombieTypeCount is 1
      And a mod makes the egypt pool egypt_gargantuar_danger
      And every draw is 2000
      When egypt level 1 is generated
      Then wave 1 buys egypt_gargantuar_danger

  @ROSTER-04 @documented
  Rule: A wave buys by weight among what it can afford
    A wave buys one zombie at a time, at random by weight, among the types that it can still afford. Take the types with
    a positive weight whose cost is at most the points left. Draw `U(their total weight)`, and buy the first whose
    running weight exceeds the draw. Pay for it, and repeat with what is still affordable.

    Source: 02-choosing-the-roster, "Cost admits. Weight selects", revision a3bd049.

    @case:running-weight
    Scenario Outline: With 400 points, a steady draw of <case> buys <zombies>
      Given the level's types:
        | type   | cost | weight |
        | flag   | 100  | 0      |
        | basic  | 100  | 1000   |
        | bucket | 400  | 4000   |
        | cone   | 200  | 3000   |
      And every materializer draw is <case>
      When a wave of 400 points is filled
      Then the purchases are <zombies>

      Examples:
        | case | zombies                    |
        | 0    | basic, basic, basic, basic |
        | 999  | basic, basic, basic, basic |
        | 1000 | bucket                     |
        | 4999 | bucket                     |
        | 5000 | cone, cone                 |
        | 7999 | cone, cone                 |
        | 8000 | basic, basic, basic, basic |

    @case:too-dear
    Scenario: A type that costs one point too many is left out of the draw
      Given the level's types:
        | type   | cost | weight |
        | flag   | 100  | 0      |
        | basic  | 100  | 1000   |
        | bucket | 400  | 4000   |
        | cone   | 200  | 3000   |
      And every materializer draw is 1000
      When a wave of 399 points is filled
      Then the purchases are cone and basic

    @case:new-total
    Scenario: The total weight shrinks with the choice, so the same draw buys another type
      Given the level's types:
        | type   | cost | weight |
        | flag   | 100  | 0      |
        | basic  | 100  | 1000   |
        | bucket | 400  | 4000   |
        | cone   | 200  | 3000   |
      And the materializer draws are 4500, 4500 and 1500
      When a wave of 700 points is filled
      Then the purchases are bucket, basic and cone

    @case:exceeds-in-a-level
    Scenario: With two weights of 1, the draws 0 and 1 buy different types
      Given every draw is 0
      And the setting ZombieTypeCount is 1
      And a mod makes the egypt pool ra
      And a mod gives mummy the Weight 1
      And a mod gives ra the Weight 1
      And a try for each of the steady materializer draws 0 and 1
      When egypt level 1 is generated
      Then the rosters differ between the tries

  @ROSTER-05 @documented
  Rule: Filling ends when nothing is affordable
    A wave buys until no type with a positive weight is affordable. The points left over are lost, and do not pass to
    the next wave. The budget limits neither the number of zombies nor their health.

    Source: 02-choosing-the-roster, "Cost admits. Weight selects", revision a3bd049.
    Source: 01-before-the-first-zombie, "What this plan covers", revision a3bd049.

    @case:left-over
    Scenario Outline: <case> points buy <count> and leave <left>
      Given the level's types:
        | type  | cost | weight |
        | basic | 100  | 1000   |
        | flag  | 50   | 0      |
      And any seed
      When a wave of <case> points is filled
      Then the number of purchases is <count>
      And the points left are <left>

      Examples:
        | case  | count | left |
        | 0     | 0     | 0    |
        | 99    | 0     | 99   |
        | 100   | 1     | 0    |
        | 275   | 2     | 75   |
        | 27375 | 273   | 75   |

    @case:lost
    Scenario: Two remainders do not add up to a zombie
      Given the level's types:
        | type  | cost | weight |
        | basic | 100  | 1000   |
        | flag  | 50   | 0      |
      And any seed
      When level 1 fills waves of 170, 170 and 100 points
      Then wave 2 buys basic

    @case:whole-level
    Scenario: A generated level spends each budget down to less than its cheapest type
      Given 3 tries with any seeds
      When dino level 36 is generated
      Then each wave, leaders aside, leaves 0 to 99 of its points at these costs:
        | type                   | cost |
        | dino                   | 100  |
        | dino_imp               | 100  |
        | dino_armor1            | 200  |
        | dino_armor2            | 400  |
        | dino_bully             | 500  |
        | dino_armor3            | 600  |
        | dino_gargantuar_danger | 2000 |

  @ROSTER-06 @documented
  Rule: The final wave first reserves the types not yet seen
    Before the final wave is filled, each selected type that no earlier wave has bought is reserved once, in the order
    of the types, if its cost is strictly below the points left. It is paid for, whatever its weight. A type that is too
    dear is passed over, and the later ones still get their turn. The filling then spends the rest.

    Source: 02-choosing-the-roster, "One last inclusion attempt", revision a3bd049.

    @case:strictly-below
    Scenario Outline: With <case> points and only the basic type seen, the wave reserves <zombies>
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      When a final wave of <case> points makes its reservations, having seen basic
      Then the purchases are <zombies>
      And the points left are <left>

      Examples:
        | case | zombies      | left |
        | 200  | none         | 200  |
        | 201  | cone         | 1    |
        | 600  | cone         | 400  |
        | 601  | cone, bucket | 1    |

    @case:seen
    Scenario: A type that was seen is not reserved, and the basic type can be
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      When a final wave of 1000 points makes its reservations, having seen cone
      Then the purchases are basic and bucket
      And the points left are 500

    @case:passed-over
    Scenario: A type that is too dear does not end the reservation
      Given the level's types:
        | type  | cost | weight |
        | giant | 1500 | 3000   |
        | flag  | 100  | 0      |
      When a final wave of 600 points makes its reservations, having seen none
      Then the purchases are flag

    @case:final-only
    Scenario: Only the final wave reserves, and it fills with what is left
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      And every materializer draw is 0
      When level 1 fills waves of 300 and 600 points
      Then wave 1 buys basic, basic and basic
      And wave 2 buys cone, basic, basic, basic and basic, in any order

    @case:any-earlier-wave
    Scenario: A purchase in any earlier wave counts as seen
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      And every materializer draw is 1000
      When level 1 fills waves of 200, 100 and 401 points
      Then wave 1 buys cone
      And wave 3 buys bucket

    @case:whole-level
    Scenario: With 9875 points in its final wave, a level shows all of its types
      Given 5 tries with any seeds
      When egypt level 49 is generated
      Then the types selected but not used are none
      And the types used but not selected are none

  @ROSTER-07 @documented
  Rule: The filling can buy what the reservation skipped
    A type that the final wave's reservation passes over is still a candidate in the filling that follows. There a cost
    equal to the points left is affordable.

    Source: 02-choosing-the-roster, "One last inclusion attempt", revision a3bd049.

    @case:still-bought
    Scenario: The bucket is not reserved with 400 points left, but it is bought with them
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      And every materializer draw is 4000
      When level 1 fills waves of 100 and 600 points
      Then wave 2 buys cone and bucket, in any order

    @case:whole-level
    Scenario: The second of two types that cost half the points each is not reserved, and the draw decides
      Given every draw is 0
      And the setting MinWaveCount is 1
      And the setting MaxWaveCount is 1
      And the setting StartingPoints is 100
      And the setting ZombieTypeCount is 1
      And a mod makes the egypt pool ra
      And a mod gives mummy the WavePointCost 125
      And a mod gives ra the WavePointCost 125
      And a try for each of the steady materializer draws 0 and 1699
      When egypt level 1 is generated
      Then the rosters differ between the tries

  @ROSTER-08 @assumed
  Rule: Types are scanned in the order of their selection
    Filling, reservation and the leader's draw scan the basic type and then the picks, as they were selected. The game
    orders them by memory address, which no seed determines, so a request may state a `typeOrder`. The selected types
    that it names come first, in its order, and the rest follow as they were selected. A level lists its `types` so.

    Rests on: Our choice. The analysis says that the game orders the types by memory address, which we cannot reproduce.

    @case:as-selected
    Scenario: The basic type comes first, so a draw of 0 buys it
      Given every draw is 0
      When egypt level 1 is generated
      Then the selected types are mummy, camel_onehump, explorer, mummy_armor1 and mummy_armor2
      And wave 4 buys mummy and mummy

    @case:stated
    Scenario: A stated order moves the types that it names to the front
      Given every draw is 0
      And the order of the types in memory is set to mummy_armor1, ra and explorer
      When egypt level 1 is generated
      Then the selected types are mummy_armor1, explorer, mummy, camel_onehump and mummy_armor2
      And wave 4 buys mummy_armor1
      And wave 6 buys explorer, camel_onehump and mummy

  @ROSTER-09 @documented
  Rule: From level 4 on, a level has one attempt at a wealth zombie and one at a leader
    From level 4 on, the level as a whole, not each wave, gets one attempt at a wealth zombie and one at a leader. Their
    chances are `WealthGodProbability` (0) and `LeaderProbability` (0.4). A probability of 0 still takes its draw. If
    both succeed, one more draw cancels one of them. Levels 1 to 3 make no attempt and take no draw.

    Source: 02-choosing-the-roster, "The roster is still a starting point", revision a3bd049.

    @case:attempts
    Scenario Outline: At level <level>, probabilities of <wealth> and <leader> give the extra <extra>
      Given the setting WealthGodProbability is <wealth>
      And the setting LeaderProbability is <leader>
      And every materializer draw is 50
      When the extras of level <level> are planned over 6 waves
      Then the extra is <extra>

      Examples:
        | case    | level | wealth | leader | extra            |
        | level-3 | 3     | 1      | 1      | none             |
        | leader  | 4     | 0      | 1      | leader           |
        | wealth  | 4     | 1      | 0      | wealth           |
        | both    | 4     | 1      | 1      | wealth or leader |

    @case:draws
    Scenario Outline: With probabilities of 0, level <case> takes <count> draws
      Given the setting LeaderProbability is 0
      And every materializer draw is 0
      When the extras of level <case> are planned over 6 waves
      Then the extras are none
      And the materializer stream gave <count> values

      Examples:
        | case | count |
        | 3    | 0     |
        | 4    | 2     |

    @case:whole-level
    Scenario Outline: Level <case> has at most <most> leaders
      Given 10 tries with any seeds
      When egypt level <case> is generated
      Then the level has 0 to <most> leaders

      Examples:
        | case | most |
        | 3    | 0    |
        | 49   | 1    |

    @case:certain
    Scenario: A certain leader comes once in the level, not once in each wave
      Given the setting LeaderProbability is 1
      And every draw is 50
      When egypt level 4 is generated
      Then the level has 1 leader

    @case:draws-in-a-level
    Scenario: A level that draws nothing else still takes a value for each attempt
      The only wave reserves both types, and buys nothing more. At level 11 their zombie level is certain.
      Given the setting MinWaveCount is 1
      And the setting MaxWaveCount is 1
      And the setting StartingPoints is 100
      And the setting ZombieTypeCount is 1
      And a mod makes the egypt pool ra
      And the setting LeaderProbability is 0
      And every draw is 0
      When egypt level 11 is generated
      Then the materializer stream gave at least 2 values

  @ROSTER-10 @documented
  Rule: A leader is drawn among the costlier types, and is free
    A leader is one extra zombie, whose type is drawn by weight among the level's costlier types. The draw is that of
    ROSTER-04, among the selected types with a positive weight that cost more than `LeaderMinWaveCost` (100), affordable
    or not. The leader is appended to its wave after the filling, and is not paid for.

    Source: 02-choosing-the-roster, "The roster is still a starting point", revision a3bd049.

    @case:by-weight
    Scenario Outline: Draw <case> makes the <type> leader
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | flag   | 400  | 0      |
        | cone   | 101  | 3000   |
        | bucket | 400  | 4000   |
      And every materializer draw is <case>
      When a leader's type is drawn
      Then the leader is <type>

      Examples:
        | case | type   |
        | 0    | cone   |
        | 2999 | cone   |
        | 3000 | bucket |
        | 6999 | bucket |
        | 7000 | cone   |

    @case:least-cost
    Scenario: A type that costs exactly the setting cannot lead
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | flag   | 400  | 0      |
        | cone   | 101  | 3000   |
        | bucket | 400  | 4000   |
      And the setting LeaderMinWaveCost is 101
      And any seed
      When a leader's type is drawn
      Then the leader is bucket

    @case:free
    Scenario: A wave of 100 points buys its zombie and gets a leader of 400 as well
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | flag   | 400  | 0      |
        | cone   | 101  | 3000   |
        | bucket | 400  | 4000   |
      And the setting LeaderProbability is 1
      And every materializer draw is 3050
      When level 11 fills waves of 100 points
      Then wave 1 holds:
        | type   | level | leader |
        | basic  | 2     | no     |
        | bucket | 2     | yes    |

    @case:whole-level
    Scenario: The types that cost 100 never lead a generated level
      Given 30 tries with any seeds
      When dino level 6 is generated
      Then no leader is dino or dino_imp

    @case:certain
    Scenario: A level that is sure to have a leader has one of its costlier types
      Given the setting LeaderProbability is 1
      And 5 tries with any seeds
      When dino level 6 is generated
      Then the leader is dino_armor1, dino_armor2, dino_armor3, dino_bully or dino_gargantuar_danger

  @ROSTER-11 @inferred
  Rule: The attempts are the materializer's first draws
    The attempts at a wealth zombie and a leader come before any wave is filled. They are the first draws from
    `materializer`. With `p` its probability as a float32, the wealth attempt succeeds if `U(100) < F(100·p)`, and then
    at once draws its wave index, `U(N)`. The leader's attempt follows in the same way. If both succeeded, `U(100) < 50`
    cancels the leader, and anything else cancels the wealth zombie.

    Rests on: The site's reference model for the leader, and decompiler listings of another build for the wealth zombie.

    @case:leader
    Scenario Outline: The draws <draws> give the leader wave <wave>
      Given the materializer draws are <draws>
      When the extras of level 4 are planned over 6 waves
      Then the wealth zombie's wave is none
      And the leader's wave is <wave>

      Examples:
        | case       | draws     | wave |
        | 39         | 0, 39, 0  | 1    |
        | 40         | 0, 40     | none |
        | last-wave  | 99, 0, 5  | 6    |
        | remainders | 0, 139, 8 | 3    |

    @case:both
    Scenario Outline: Both succeed, and the last draw is <case>
      Given the setting WealthGodProbability is 0.5
      And the materializer draws are 49, 1, 39, 4 and <case>
      When the extras of level 4 are planned over 6 waves
      Then the wealth zombie's wave is <wealth>
      And the leader's wave is <leader>

      Examples:
        | case | wealth | leader |
        | 49   | 2      | none   |
        | 50   | none   | 5      |

    @case:float32
    Scenario Outline: In float32, 100 times <probability> is <what>
      Given the setting LeaderProbability is <probability>
      And every materializer draw is <draw>
      When the extras of level 4 are planned over 6 waves
      Then the wealth zombie's wave is none
      And the leader's wave is <wave>

      Examples:
        | case  | probability | what          | draw | wave |
        | above | 0.3         | just above 30 | 30   | 1    |
        | exact | 0.07        | exactly 7     | 7    | none |

  @ROSTER-12 @inferred
  Rule: A wave draws all its purchases, then their levels, then its extras
    Each wave in turn draws all its purchases, then their zombie levels, and then its extra zombie, if it has one. All
    of that comes from `materializer`, after the attempts of ROSTER-11. The order within a wave is: the reservation,
    which takes no draw; all of the filling, where a lone candidate still takes a draw; the level of each instruction in
    list order, the reserved ones first; in its wave, the wealth zombie `endlesswealth`, appended unpaid, and its level;
    in its wave, the leader's type and then its level. With no candidate type there is no leader, and no draw for
    either.

    Rests on: The site's reference model, and decompiler listings of another build for the wealth zombie.

    Background:
      Given the level's types:
        | type   | cost | weight |
        | basic  | 100  | 1000   |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |

    @case:order
    Scenario: Two failed attempts, two purchases, two levels, and then the final wave
      Given the materializer draws are 99, 99, 1000, 0, 0, 99, 0, 99 and 0
      When level 6 fills waves of 300 and 500 points
      Then wave 1 holds:
        | type  | level | leader |
        | cone  | 2     | no     |
        | basic | 1     | no     |
      And wave 2 holds:
        | type   | level | leader |
        | bucket | 1     | no     |
        | basic  | 2     | no     |

    @case:lone-candidate
    Scenario: The only affordable type is still drawn
      Given every materializer draw is 0
      When a wave of 199 points is filled
      Then the materializer stream gave 1 value

    @case:leader
    Scenario: The leader's type and level follow the levels of its wave
      Given the materializer draws are 99, 0, 0, 0, 99, 3099, 0, 0 and 99
      When level 6 fills waves of 100 and 100 points
      Then wave 1 holds:
        | type   | level | leader |
        | basic  | 1     | no     |
        | bucket | 2     | yes    |
      And wave 2 buys basic

    @case:wealth
    Scenario: The wealth zombie is appended to its wave, with a level of its own
      Given the setting WealthGodProbability is 1
      And the materializer draws are 0, 1, 99, 0, 99, 0, 99 and 0
      When level 6 fills waves of 100 and 100 points
      Then wave 1 buys basic
      And wave 2 holds:
        | type          | level | leader |
        | basic         | 1     | no     |
        | endlesswealth | 2     | no     |

    @case:no-candidate
    Scenario: A successful attempt with no type to lead takes no further draw
      Given the level's types:
        | type  | cost | weight |
        | basic | 100  | 1000   |
        | flag  | 400  | 0      |
      And every materializer draw is 0
      When level 6 fills waves of 100 points
      Then wave 1 buys basic
      And the materializer stream gave 5 values

  @ROSTER-13 @inferred
  Rule: A leader's type does not count as seen
    A leader does not make its type count as bought, so the final wave still reserves that type. Nor does a wealth zombie.

    Rests on: The site's reference model, and decompiler listings of another build for the wealth zombie.

    @case:still-reserved
    Scenario: The cone leads wave 1, and the final wave reserves it all the same
      Given the level's types:
        | type  | cost | weight |
        | basic | 100  | 1000   |
        | cone  | 200  | 3000   |
      And every materializer draw is 0
      When level 11 fills waves of 100 and 300 points
      Then wave 1 holds:
        | type  | level | leader |
        | basic | 2     | no     |
        | cone  | 2     | yes    |
      And wave 2 buys cone and basic, in any order

  @ROSTER-14 @inferred
  Rule: The designer draws plant food, then the picks, then the high-cost type
    A level draws its plant food before it draws its types. The `designer` stream is used in this order: plant food
    (FOOD-01, FOOD-02, FOOD-03), the pool picks, and the high-cost replacement (ROSTER-02). A unit of plant food that
    the flag waves leave over goes to wave index `U(N)`. Picking stops, with no draw, if the pool runs out. The
    replacement is entry `U(their number)` among the entries still in the pool that cost 1500 or more, in the pool's
    order. It takes no draw when no entry qualifies or nothing was picked. A basic type that costs 1500 or more makes it
    needless, but is no pick and is never replaced.

    Rests on: The site's reference model for each draw, and decompiler listings of another build for their order.

    @case:food-first
    Scenario: Two values go to plant food, and the third picks the Gargantuar
      Given every draw is 0
      And the designer draws are 0, 0, 7, 0, 0 and 0
      When egypt level 1 is generated
      Then the selected types are mummy, egypt_gargantuar_danger, camel_onehump, explorer and mummy_armor1, in any order

    @case:replacement-last
    Scenario: The seventh value chooses among the three bronze statues
      Given every draw is 0
      And the designer draws are 0, 0, 0, 0, 0, 0 and 1
      When kongfu level 51 is generated
      Then the selected types are kongfu_basic, kongfu_basic_armor1, kongfu_basic_armor2, kongfu_qigong and kongfu_magic_bronze, in any order

    @case:leftover-food
    Scenario: Of three units, the flag wave takes one, and the draws 1 and 8 place the others before the picks
      Given the setting FlagWaveSetupList has the rows:
        | MinLevel | FlagCount |
        | 1        | 3         |
      And every draw is 0
      And the designer draws are 0, 0, 0, 0, 1, 8, 0, 0, 0 and 0
      When egypt level 1 is generated
      Then the plant-food waves are 2, 3 and 6

    @case:short-pool
    Scenario: A pool of two takes two draws, and leaves nothing to replace the last pick with
      Given the basic type costs 100, and the pool is:
        | type   | cost | weight |
        | cone   | 200  | 3000   |
        | bucket | 400  | 4000   |
      And every designer draw is 1
      When the types of level 51 are planned
      Then the selected types are basic, bucket and cone
      And the designer stream gave 2 values

    @case:no-picks
    Scenario: With no picks there is none to replace
      Given the setting ZombieTypeCount is 0
      And the basic type costs 100, and the pool is:
        | type  | cost | weight |
        | giant | 2000 | 3000   |
      And every designer draw is 0
      When the types of level 51 are planned
      Then the selected types are basic
      And the designer stream gave 0 values

  @ROSTER-15 @inferred
  Rule: Generated instructions ask for a random row
    A generated instruction names no row, so it gets a random one (ROW-01). So does the flag zombie's.

    Rests on: Decompiler listings of another build.

    @case:random
    Scenario Outline: Draws from the <end> of the range put the roster and the flag zombie in row <row>
      Given every draw is <draw>
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
      And wave 1 brings the flag zombie mummy_flag
      When the battle runs for 18 seconds
      Then the events are:
        | event   | zombie | row   |
        | created | 1.1    | <row> |
        | created | 1.flag | <row> |

      Examples:
        | end    | draw       | row |
        | bottom | 1          | 0   |
        | top    | 2147483647 | 4   |

@chapter:17
Feature: Wave health
  When a wave starts, its total health is recorded and a threshold is drawn from it. The wave clock later compares the
  remaining health with that threshold. A zombie's health is its type's, times the multiplier of its level
  (STRENGTH-04): 1, 2, 3, 4.5 or 5.

  @HEALTH-01 @documented
  Rule: The initial health is recorded after all of a wave's actions
    A wave's initial health is the total health of its zombies, recorded after all its actions have run. This `H₀`
    includes Jam's replacements, the leader's raised health and the flag zombie.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:all-actions
    Scenario: A cone of 640, a leader cone of 1280 and a flag zombie of 310
      Given every draw is 0
      When a wave in cowboy spawns:
        | action | type          | leader |
        | 1      | cowboy_armor1 | no     |
        | 1      | cowboy_armor1 | yes    |
        | 2      | cowboy_flag   | no     |
      Then the wave's initial health is 2230

    @case:in-battle @assumed
    Scenario: In a battle, the snapshot follows the flag zombie
      Given every draw is 0
      And a battle in cowboy with the waves:
        | wave | type          | leader |
        | 1    | cowboy_armor1 | yes    |
      And wave 1 brings the flag zombie cowboy_flag
      When the battle runs for 18 seconds
      Then the events are:
        | event    | zombie | body | helmet | leader | marker | total | threshold | fraction |
        | created  | 1.1    | 540  | 740    | yes    | 0      |       |           |          |
        | created  | 1.flag | 270  | 40     | no     | 0      |       |           |          |
        | snapshot |        |      |        |        |        | 1590  | 1113      | 0.7      |

    @case:flag-zombie
    Scenario: The flag zombie is half of its wave's health, so its death brings the next wave on
      Given any seed
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 3    |       |
      And wave 1 brings the flag zombie mummy_flag
      And 6 seconds into wave 1, zombie 1.flag is killed
      When the battle runs for 40 seconds
      Then wave 1 lasts about 6 seconds

  @HEALTH-02 @documented
  Rule: A zombie reports body plus helmet, if its flag 0x2 is set
    A zombie adds its body and its helmet to its wave's health, provided that it has a certain flag. It reports their
    sum if its flag `0x2` is set, and otherwise 0.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:flag
    Scenario: Only the flag 0x2 matters
      Given the board holds:
        | marker | body | helmet | flags |
        | 0      | 1000 | 200    | 2     |
        | 0      | 30   | 4      | 7     |
        | 0      | 5000 | 5000   | 0     |
        | 0      | 7000 | 7000   | 5     |
      When the health of wave marker 0 is recorded
      Then the wave's initial health is 1234

  @HEALTH-03 @documented
  Rule: Only the current wave's zombies count
    Only zombies with the current wave's marker count for the wave's health. That leaves out the survivors of earlier
    waves, and portals' children, whose marker is −5.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:marker
    Scenario: A survivor and a portal's child are left out
      Given the board holds:
        | marker | body |
        | 2      | 4000 |
        | 3      | 270  |
        | -5     | 9000 |
        | 3      | 600  |
      When the health of wave marker 3 is recorded
      Then the wave's initial health is 870

  @HEALTH-04 @documented
  Rule: Eight states do not count
    A zombie that is dying, or otherwise done for, does not count for its wave's health. These excluded states are
    `ZS_Die` (5), `ZS_Electrocute` (6), `ZS_Ash` (7), `ZS_MowedDown` (8), `ZS_FlickedOff` (9), `ZS_Plantify` (15),
    `ZS_CthulhuRevive` (31) and `ZS_Annihilation` (35). Every other state counts, `ZS_StuckInGround` among them.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.
    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:state
    Scenario Outline: A zombie in <state>
      Given the board holds:
        | marker | body | state   |
        | 0      | 100  | ZS_Walk |
        | 0      | 20   | <state> |
      When the health of wave marker 0 is recorded
      Then the wave's initial health is <total>

      Examples:
        | case         | state            | total |
        | die          | ZS_Die           | 100   |
        | electrocute  | ZS_Electrocute   | 100   |
        | ash          | ZS_Ash           | 100   |
        | mowed        | ZS_MowedDown     | 100   |
        | flicked      | ZS_FlickedOff    | 100   |
        | plantify     | ZS_Plantify      | 100   |
        | revive       | ZS_CthulhuRevive | 100   |
        | annihilation | ZS_Annihilation  | 100   |
        | stuck        | ZS_StuckInGround | 120   |
        | eat          | ZS_Eat           | 120   |

  @HEALTH-05 @documented
  Rule: The threshold is a drawn fraction of the initial health
    A wave's threshold, the health at which it has been worn down enough, is a random 70% to 85% of its initial health.
    It is `T = trunc(F(F(H₀)·q))`, with the float32 `q` drawn from `MinNextWaveHealthPercentage` (0.7) to
    `MaxNextWaveHealthPercentage` (0.85). 8,000 health and `q = 0.8` give 6,400.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:threshold
    Scenario Outline: <what>
      Given the threshold's fraction is set to <fraction>
      And the board holds:
        | marker | body     |
        | 0      | <health> |
      When the health of wave marker 0 is recorded
      Then the threshold is <threshold>

      Examples:
        | case      | what                                              | health | fraction | threshold |
        | 8000      | 8,000 health gives a threshold of 6,400           | 8000   | 0.8      | 6400      |
        | truncated | 204.75 is cut to 204                              | 273    | 0.75     | 204       |
        | float32   | The product rounds up to 63, where doubles get 62 | 90     | 0.7      | 63        |

    @case:range
    Scenario Outline: Whatever the draw, <health> of 1000 left <what>
      Given every draw is <draw>
      And a clock for 10 waves of 1000 health, with a flag every 5
      And 6 seconds into wave 1, the wave's health becomes <health>
      When the clock runs for 40 seconds
      Then wave 1 lasts <length> seconds

      Examples:
        | case       | draw       | health | what               | length       |
        | under-low  | 0          | 699    | brings the next on | about 6      |
        | under-high | 2147483647 | 699    | brings the next on | about 6      |
        | over-low   | 0          | 851    | leaves it its time | 19.7 to 25.3 |
        | over-high  | 2147483647 | 851    | leaves it its time | 19.7 to 25.3 |

    @case:middle @inferred
    Scenario Outline: A middling draw makes the fraction 0.775, so <health> of 1000 <what>
      Given every draw is 1073741824
      And a clock for 10 waves of 1000 health, with a flag every 5
      And 6 seconds into wave 1, the wave's health becomes <health>
      When the clock runs for 40 seconds
      Then wave 1 lasts about <length> seconds

      Examples:
        | case  | health | what             | length |
        | under | 773    | is under it      | 6      |
        | over  | 777    | is still over it | 22.5   |

    @case:varies
    Scenario: Of 98 waves with 775 of 1000 left, some are under their threshold and some are not
      Given any seed
      And the game runs at 10 updates a second
      And a clock for 100 waves of 1000 health, with a flag every 100
      And 6 seconds into every wave, the wave's health becomes 775
      When the clock runs for 2700 seconds
      Then the lengths of the other waves include about 6 and at least 19.7

  @HEALTH-06 @documented
  Rule: A rejected newcomer was never part of the wave's health
    A King or Fisherman that is rejected during placement is not in its wave's initial health, and the rejection is not
    counted as damage. 8,000 health plus a rejected 2,000 still gives `H₀ = 8000`, and at `q = 0.8` gives `T = 6400`.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:snapshot
    Scenario: A King that its rejection has put in ZS_Die
      Given the threshold's fraction is set to 0.8
      And the board holds:
        | marker | body | state  |
        | 0      | 8000 |        |
        | 0      | 2000 | ZS_Die |
      When the health of wave marker 0 is recorded
      Then the wave's initial health is 8000
      And the threshold is 6400

    @case:placement
    Scenario: A wave of 8,000 and a King of 2,000 that finds no row
      None has a helmet. The Gargantuar has 3,600, the wizard 2 × 700 and the juggler 5 × 600. The King has 2 × 1,000.
      Given every draw is 0
      And dark_king holds the rows 0, 1, 2, 3, 4
      And the threshold's fraction is set to 0.8
      When a wave in dark spawns:
        | type                   | level |
        | dark_gargantuar_danger | 1     |
        | dark_wizard            | 2     |
        | dark_juggler           | 5     |
        | dark_king              | 2     |
      Then the wave's initial health is 8000
      And the threshold is 6400

    @case:no-damage
    Scenario: Five rejected Kings do not hurry the next wave
      Given any seed
      And a battle in dark with the waves:
        | wave | type        | row |
        | 1    | dark_armor1 | 0   |
        | 1    | dark_king   | 0   |
        | 1    | dark_king   | 1   |
        | 1    | dark_king   | 2   |
        | 1    | dark_king   | 3   |
        | 1    | dark_king   | 4   |
        | 2    |             |     |
        | 3    |             |     |
      When the battle runs for 40 seconds
      Then wave 1 lasts 19.7 to 25.3 seconds

  @HEALTH-07 @documented
  Rule: The remaining health is asked afresh
    A wave's remaining health is added up afresh from its zombies, not derived from point costs or from the damage
    dealt. This `H` falls when a counted zombie dies, vanishes or enters an excluded state. `H₀` and `T` never change.

    Source: 06-timing-and-completion, "Record health after the actions finish", revision a3bd049.

    @case:no-damage-dealt
    Scenario: Of four cones, one dies, one vanishes and one is turned into a plant
      Given the board holds:
        | id | type         |
        | a  | mummy_armor1 |
        | b  | mummy_armor1 |
        | c  | mummy_armor1 |
        | d  | mummy_armor1 |
      And at 1 second, zombie a is killed
      And at 1 second, zombie b is removed
      And at 1 second, zombie c enters the state ZS_Plantify
      When the zombies are followed for 1.5 seconds
      Then the wave's remaining health is 640

    @case:threshold-stays
    Scenario: Two small losses add up against the first threshold
      Given every draw is 1073741824
      And a clock for 10 waves of 1000 health, with a flag every 5
      And 5 seconds into wave 1, the wave's health becomes 860
      And 8 seconds into wave 1, the wave's health becomes 690
      When the clock runs for 40 seconds
      Then wave 1 lasts about 8 seconds

    @case:partial
    Scenario Outline: A cone of 640 that takes <case> damage and lives counts for <health>
      Given the board holds:
        | id | type         |
        | a  | mummy_armor1 |
      And at 1 second, zombie a takes <case> damage
      When the zombies are followed for 2 seconds
      Then the wave's remaining health is <health>

      Examples:
        | case | health |
        | 100  | 540    |
        | 250  | 390    |

    @case:partial-body
    Scenario: A mummy of 270 that takes 100 damage counts for 170
      Given the board holds:
        | id | type  |
        | a  | mummy |
      And at 1 second, zombie a takes 100 damage
      When the zombies are followed for 2 seconds
      Then the wave's remaining health is 170

    @case:in-battle
    Scenario Outline: In a battle, a bucket of 1,370 takes <case> damage
      Given any seed
      And a battle in egypt with the waves:
        | wave | type         |
        | 1    | mummy_armor2 |
        | 3    |              |
      And 6 seconds into wave 1, zombie 1.1 takes <case> damage
      When the battle runs for 40 seconds
      Then wave 1 lasts <length> seconds

      Examples:
        | case | length       |
        | 200  | 19.7 to 25.3 |
        | 420  | about 6      |

  @HEALTH-08 @inferred
  Rule: Reports are truncated, and added in float32
    A wave's health is a whole number, and loses precision when it is large. Each zombie's report is `F(body + helmet)`
    truncated to an integer. The reports are added in float32, in list order, and the sum is truncated.

    Rests on: The later revision of the analysis.
    Source: 06-timing-and-completion, "A large HP report can reach its integer limit", revision 41c7a4d.

    @case:each
    Scenario: Each report loses its fraction before the sum
      Given the board holds:
        | marker | body | helmet |
        | 0      | 10.5 | 0.25   |
        | 0      | 10.5 | 0.75   |
        | 0      | 10.5 | 0.25   |
      When the health of wave marker 0 is recorded
      Then the wave's initial health is 31

    @case:float-sum
    Scenario: 79 zombies of 27,000,000 report 2,133,002,496
      Given the board holds 79 zombies of 27000000 health
      When the health of wave marker 0 is recorded
      Then the wave's initial health is 2133002496

  @HEALTH-09 @inferred
  Rule: Health saturates, and never wraps
    A wave's health stops at the largest 32-bit integer, and never wraps. The truncations of HEALTH-08, and that of the
    threshold, saturate at 2,147,483,647. A saturated `H₀` gives `T = 1717986944` at `q = 0.8`.

    Rests on: The later revision of the analysis.
    Source: 06-timing-and-completion, "A large HP report can reach its integer limit", revision 41c7a4d.

    @case:saturated
    Scenario Outline: <count> of <body>
      Given the threshold's fraction is set to 0.8
      And the board holds <count> zombies of <body> health
      When the health of wave marker 0 is recorded
      Then the wave's initial health is 2147483647
      And the threshold is 1717986944

      Examples:
        | case | count | body       |
        | sum  | 80    | 27000000   |
        | one  | 1     | 5000000000 |

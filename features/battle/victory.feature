@chapter:24
Feature: Victory
  Victory asks another question than the wave clock does: not how much of this wave is left, but whether anything is.

  @WIN-01 @documented
  Rule: A level is won when it has checks and they all pass
    A level is won when at least one completion check is registered and all of them pass. They run in order, and stop at
    the first that fails.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:checks
    Scenario Outline: <what>
      When completion checks are run that would give <checks>
      Then the number of checks run is <ran>
      And the level <is> won

      Examples:
        | case  | what                           | checks        | ran | is     |
        | none  | With no check, it is never won | none          | 0   | is not |
        | one   | One passing check wins         | yes           | 1   | is     |
        | all   | All of them run when all pass  | yes, yes, yes | 3   | is     |
        | stops | The first failure ends the run | yes, no, yes  | 2   | is not |

  @WIN-02 @documented
  Rule: The clock must be finished and the board clear
    An ordinary level is won only once the wave clock is finished and the board is clear. Those are two of its
    completion checks, in no stated order.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:both
    Scenario: A finished clock and an empty board win
      Given the wave clock has finished
      When victory is checked
      Then the level is won

    @case:clock-running
    Scenario: An empty board is not enough
      When victory is checked
      Then the level is not won

    @case:zombie-left
    Scenario: A finished clock is not enough
      Given the board holds:
        | type  | x   |
        | mummy | 500 |
      And the wave clock has finished
      When victory is checked
      Then the level is not won

    @case:in-battle
    Scenario: A battle is won once both hold: the board is clear after 2 seconds of the final wave, and the clock needs 4
      Given every draw is 1073741824
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And 2 seconds into wave 1, zombie 1.1 is removed
      And 2 seconds into wave 2, zombie 2.1 is removed
      When the battle runs
      Then the level is won
      And the clock is finished
      And the event won comes 4 ± 0.6 seconds into wave 2

  @WIN-03 @documented
  Rule: Any wave's zombie keeps the board from being clear
    The board is clear when no qualifying zombie of any wave is left, and then no grid item blocks. So a zombie that is
    irrelevant to the health threshold can still prevent victory.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:any-marker
    Scenario: Zombies of every wave block, and so does a portal's child
      Given the board holds:
        | type  | x   | marker |
        | mummy | 500 | 0      |
        | mummy | 500 | 7      |
        | ra    | 500 | -5     |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombies are 1, 2 and 3, in any order
      And the board is not clear
      And the level is not won

    @case:grid-item
    Scenario: A grid item blocks on an otherwise empty board
      Given a portal stands with ra left in its queue
      And the wave clock has finished
      When victory is checked
      Then the level is not won

    @case:survivor
    Scenario: An earlier wave's survivor lets the next wave come, and still prevents victory
      Given every draw is 1073741824
      And a battle in egypt with the waves:
        | wave | type         |
        | 1    | mummy_armor2 |
        | 2    | mummy        |
        | 3    | mummy        |
        | 4    | mummy        |
      And the flag spacing is set to 4
      And 6 seconds into wave 2, zombie 2.1 is killed
      And 1 second into wave 3, zombie 3.1 is killed
      And 1 second into wave 4, zombie 4.1 is killed
      When the battle runs for 100 seconds
      Then wave 2 lasts about 6 seconds
      And the outcome is stopped
      And the clock is finished
      And the obstacle to victory is 1.1

    @case:every-type
    Scenario Outline: Every type of <case> blocks while it is on the lawn
      Given the board holds:
        | type                 | x   |
        | every type of <case> | 500 |
      And the wave clock has finished
      When victory is checked
      Then the types that leave the board clear are none

      Examples:
        | case |
        | beach |
        | cowboy |
        | dark |
        | dino |
        | egypt |
        | eighties |
        | future |
        | iceage |
        | kongfu |
        | lostcity |
        | modern |
        | pirate |
        | renai |
        | skycity |
        | steam |
        | tale |

  @WIN-04 @documented
  Rule: Being off the lawn or out of health is no exemption
    A zombie that is off the lawn, or has no body health left, can still prevent victory. Neither is by itself an
    exemption. Dying, being dispatched for removal and being erased are three different moments.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:no-exemption
    Scenario: Zombies off the lawn and one with no health all block
      Given the board holds:
        | type  | x    | y    | body |
        | mummy | 1200 | 374  | 270  |
        | mummy | 500  | -400 | 270  |
        | mummy | 500  | 374  | 0    |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombies are 1, 2 and 3, in any order
      And the board is not clear
      And the level is not won

    @case:three-moments
    Scenario: A zombie dies, is dispatched for removal later, and is then erased
      Given dying takes 2 seconds
      And the board holds:
        | id | type  |
        | a  | mummy |
      And at 1 second, zombie a is killed
      When the zombies are followed for 10 seconds
      Then the events are:
        | event   | time    |
        | died    | about 1 |
        | removed | 3 ± 0.6 |
        | erased  |         |

  @WIN-05 @documented
  Rule: Toxic water and the witch never block
    Two types never prevent victory. They are those named exactly `renai_toxicwater` or `witch`.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:exact-names
    Scenario: The Tale's witch is not `witch`
      Given the board holds:
        | type             | x   |
        | renai_toxicwater | 500 |
        | witch            | 500 |
        | fairy_tale_witch | 500 |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombie is 3
      And the board is not clear
      And the level is not won

  @WIN-06 @documented
  Rule: Obstacles are skipped only while they are off the lawn
    Barrels, statues and encased zombies prevent victory only while they are on the lawn. The classes
    `ZombiePirateBarrel` and `ZombieStatue`, and zombies under `stoneblocked`, `icecubed` or `present_boxed`, are
    skipped only while they are outside columns 0..8 or rows 0..4.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:off-lawn
    Scenario Outline: <class><condition> blocks on the lawn alone
      Given the board holds:
        | type  | class   | conditions  | x    | y   |
        | mummy | <class> | <condition> | 500  | 374 |
        | mummy | <class> | <condition> | 1200 | 374 |
        | mummy | <class> | <condition> | 500  | 900 |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombie is 1
      And the board is not clear
      And the level is not won

      Examples:
        | case    | class              | condition     |
        | barrel  | ZombiePirateBarrel |               |
        | statue  | ZombieStatue       |               |
        | stone   |                    | stoneblocked  |
        | ice     |                    | icecubed      |
        | present |                    | present_boxed |

    @case:pusher
    Scenario: The zombie that pushes a barrel is no barrel
      Given the board holds:
        | type         | x    |
        | barrelroller | 1200 |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombie is 1
      And the board is not clear
      And the level is not won

    @case:edges @inferred
    Scenario: The lawn runs from X 200 to just short of 776, and from Y 160 to just short of 540
      Given the board holds:
        | type  | conditions | x     | y     |
        | mummy | icecubed   | 200   | 160   |
        | mummy | icecubed   | 775.5 | 539.5 |
        | mummy | icecubed   | 199.5 | 374   |
        | mummy | icecubed   | 776   | 374   |
        | mummy | icecubed   | 500   | 159.5 |
        | mummy | icecubed   | 500   | 540   |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombies are 1 and 2, in any order
      And the board is not clear
      And the level is not won

  @WIN-07 @documented
  Rule: Three conditions are skipped anywhere
    Three conditions keep a zombie from preventing victory, wherever it is. They are `squidified`, `devouring` and the
    unnamed condition `0xa0`.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:anywhere
    Scenario: They are skipped in the middle of the lawn, and another condition is not
      Given the board holds:
        | type  | x   | conditions       |
        | mummy | 500 | squidified       |
        | mummy | 500 | chill, devouring |
        | mummy | 500 | 0xa0             |
        | mummy | 500 | chill            |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombie is 4
      And the board is not clear
      And the level is not won

  @WIN-08 @documented
  Rule: A dead zombie flung high above the lawn is skipped
    A dead zombie that was flung high above the lawn does not prevent victory, if it has a certain flag. A zombie with
    the flag `0x1000` is skipped when its body health is at most 0 and its `Y` is strictly below −300.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:all-three
    Scenario: It takes the flag (4098 is 0x1002), the health and the height together
      Given the board holds:
        | type  | x   | flags | body | y      |
        | mummy | 500 | 4098  | 0    | -300.5 |
        | mummy | 500 | 4098  | -10  | -400   |
        | mummy | 500 | 4098  | 0    | -300   |
        | mummy | 500 | 4098  | 1    | -400   |
        | mummy | 500 | 2     | 0    | -400   |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombies are 3, 4 and 5, in any order
      And the board is not clear
      And the level is not won

  @WIN-09 @assumed
  Rule: A zombie with the flag 0x2 blocks until it is erased
    A zombie prevents victory until it is erased, even while it is dying. The gate of the scan for such zombies is the
    entity flag `0x2`: one that has it, and that WIN-05 to WIN-08 do not skip, blocks. Portals are the only grid items
    that block.

    Rests on: Our choice. The analysis mentions a gate on the entity's flags, and does not say which flag.

    @case:gate
    Scenario: Dying and removed zombies block, and one without the flag does not
      Given the board holds:
        | type  | flags | state  | removed |
        | mummy | 2     | ZS_Die | no      |
        | mummy | 3     | ZS_Ash | yes     |
        | mummy | 5     |        | no      |
      And the wave clock has finished
      When victory is checked
      Then the blocking zombies are 1 and 2, in any order
      And the board is not clear
      And the level is not won

    @case:other-grid-items
    Scenario: Smoke and pipes do not block
      Given every draw is 0
      And a battle in steam with the waves:
        | wave | type |
        | 1    |      |
      And a smoke hole with a start time of 5 seconds
      And a pipe in row 0, from column 6 to column 4
      When the battle runs
      Then the level is won

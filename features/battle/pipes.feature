@chapter:23
Feature: Pipes
  A pipe of Steam carries small zombies underground, from its entrance to its exit. Pipes are numbered from 0. Unless a
  scenario says otherwise, a pipe runs from column 6 to column 4, and deals its blockers 30 damage a second.

  @PIPE-01 @documented
  Rule: A zombie enters within half a unit of the entrance
    A zombie enters a pipe when it stands almost exactly on the entrance. It must be in the entrance's cell, and
    strictly less than 0.5 from the entrance in `X`.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:distance
    Scenario Outline: A zombie in row <row> at X <x>, and an entrance in row 1 at X 616
      When a pipe with its entrance in row 1 at X 616 meets:
        | type         | row   | x   | launchable |
        | steam_worker | <row> | <x> | yes        |
      Then the zombie <is> let in

      Examples:
        | case       | row | x       | is     |
        | on         | 1   | 616     | is     |
        | near-right | 1   | 616.375 | is     |
        | near-left  | 1   | 615.625 | is     |
        | half-right | 1   | 616.5   | is not |
        | half-left  | 1   | 615.5   | is not |
        | other-row  | 2   | 616     | is not |

    @case:cell @inferred
    Scenario Outline: An entrance at the left edge of column 6 (DATA-06), and a zombie a quarter to its <case>
      When a pipe with its entrance in row 1 at X 584 meets:
        | type         | row | x   | launchable |
        | steam_worker | 1   | <x> | yes        |
      Then the zombie <is> let in

      Examples:
        | case  | x      | is     |
        | left  | 583.75 | is not |
        | right | 584.25 | is     |

    @case:every-row
    Scenario Outline: The pipe of row <case> takes a zombie too
      When a pipe with its entrance in row <case> at X 616 meets:
        | type         | row    | x   | launchable |
        | steam_worker | <case> | 616 | yes        |
      Then the zombie is let in

      Examples:
        | case |
        | 0    |
        | 2    |
        | 3    |
        | 4    |

  @PIPE-02 @documented
  Rule: Only small zombies that can be launched enter
    Only a small zombie that plants can launch enters a pipe. It must be of the runtime size `small`, have
    `CanBeLaunchedByPlants`, and be in a qualifying state. `steam_coal_miner` (`mid`) and `steam_gargantuar_danger`
    (`big`) walk past.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:who
    Scenario Outline: <what>
      When a pipe with its entrance in row 1 at X 616 meets:
        | type   | row | x   | size   | launchable   |
        | <type> | 1   | 616 | <size> | <launchable> |
      Then the zombie <is> let in

      Examples:
        | case       | what                                  | type                    | size  | launchable | is     |
        | small      | A small zombie enters                 | steam_stove             |       | yes        | is     |
        | mid        | The coal miner walks past             | steam_coal_miner        |       | yes        | is not |
        | big        | The Gargantuar walks past             | steam_gargantuar_danger |       | yes        | is not |
        | shrunk     | The runtime size counts               | steam_coal_miner        | small | yes        | is     |
        | unlaunched | One that cannot be launched stays out | steam_worker            |       | no         | is not |

    @case:every-type
    Scenario Outline: Steam's other small types enter too: <type>
      When a pipe with its entrance in row 1 at X 616 meets:
        | type   | row | x   | launchable |
        | <type> | 1   | 616 | yes        |
      Then the zombie is let in

      Examples:
        | case      | type            |
        | cone      | steam_armor1    |
        | bucket    | steam_armor2    |
        | imp       | steam_imp       |
        | gentleman | steam_gentleman |
        | flag      | steam_flag      |

  @PIPE-03 @documented
  Rule: Entry sets deadlines 1, 2 and 3 seconds ahead
    The way through an ordinary pipe of two columns takes three seconds, in three stages. Entry at `t` sets three
    deadlines: `t + 1` (submerged), `t + 2` (underground) and `t + 3` (completion).

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:deadlines
    Scenario: A zombie that enters at 4 seconds
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 700 | yes        |
      And at 4 seconds, zombie a is moved to X 616
      When the pipes run for 5 seconds
      Then the events are:
        | event        | time    | submerged | underground | completion |
        | pipe-entered | about 4 | 5 ± 0.6   | 6 ± 0.6     | 7 ± 0.6    |
      And the times from the entry to the deadlines are about 1, 2 and 3

  @PIPE-04 @documented
  Rule: A zombie takes the exit underground, and is free strictly after completion
    A zombie in a pipe takes the exit's position at its underground deadline (PIPE-03). It is free only strictly after
    its completion deadline.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:exit
    Scenario: At 32 updates a second, it is at the exit at 2 and still inside at 3
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 32 updates a second
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 616 | yes        |
      When the pipes run for 5 seconds
      Then the events are:
        | event     | time    | x   |
        | moved     | 2 ± 0.6 | 488 |
        | pipe-left | 3 ± 0.6 | 488 |
      And the journeys through pipes are:
        | underground | free    |
        | about 2     | about 3 |

    @case:strictly
    Scenario: An update that falls exactly on the completion deadline does not free it
      It enters in update 11 of 32 a second, whose time is exact in binary. At any other rate the case is unsupported.
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 32 updates a second
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 700 | yes        |
      And at 0.34375 seconds, zombie a is moved to X 616
      When the pipes run for 5 seconds
      Then the time from the completion deadline to the release is above 0

    @case:exact @assumed
    Scenario: At 2 updates a second, it is moved at 2 and free at 3.5
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 2 updates a second
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 616 |
      When the pipes run for 6 seconds
      Then the events are:
        | event     | time | cause | pipe |
        | moved     | 2    | pipe  |      |
        | pipe-left | 3.5  |       | 0    |

    @case:own-row
    Scenario: It comes out in the row of its pipe
      Given a pipe in row 3, from X 616 to X 488
      And the board holds:
        | id | type         | row | x   | launchable |
        | a  | steam_worker | 3   | 616 | yes        |
      When the pipes run for 5 seconds
      Then the zombies on the board are:
        | x   | row |
        | 488 | 3   |

  @PIPE-05 @documented
  Rule: A pipe is not a queue
    Any number of zombies can be in one pipe at once.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:together
    Scenario: Zombies that arrive while another is inside do not wait
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 616 | yes        |
        | b  | steam_worker | 616 | yes        |
        | c  | steam_worker | 700 | yes        |
      And at 1 second, zombie c is moved to X 616
      When the pipes run for 10 seconds
      Then the event pipe-left comes at 3 ± 0.6, 3 ± 0.6 and 4 ± 0.6 seconds

  @PIPE-06 @documented
  Rule: A blocker can hold a zombie back by 12 seconds
    A plant that blocks a pipe can keep a zombie inside for 12 seconds more. This blocker, `flattenedshroom`, can put
    off the underground and completion deadlines (PIPE-03) by its `BlockTime` of 12 seconds.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:twelve
    Scenario: Of zombies that enter before and after a blocker is planted, some are 12 seconds late
      Given a pipe in row 0, from X 616 to X 488
      And a pipe in row 1, from X 616 to X 488
      And the board holds:
        | id | type         | row | x   | launchable |
        | a  | steam_worker | 0   | 616 | yes        |
        | b  | steam_worker | 1   | 616 | yes        |
        | c  | steam_worker | 0   | 700 | yes        |
        | d  | steam_worker | 1   | 700 | yes        |
      And at 0.5 seconds, a blocker is planted on the exit of pipe 0
      And at 0.5 seconds, a blocker is planted on the entry of pipe 1
      And at 1 second, zombie c is moved to X 616
      And at 1 second, zombie d is moved to X 616
      When the pipes run for 40 seconds
      Then the journeys through pipes include:
        | underground | free     |
        | about 14    | about 15 |

  @PIPE-07 @documented
  Rule: A blocker is harmed once an update, however many zombies push
    A plant that blocks a pipe is harmed at a steady rate, however many zombies there are. While the pipe holds a
    reference to any zombie, each blocker takes the pipe's damage per second times `Δt`, once an update.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:damage
    Scenario Outline: <what>
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x        | launchable |
        | a  | steam_worker | <first>  | yes        |
        | b  | steam_worker | <others> | yes        |
        | c  | steam_worker | <others> | yes        |
      And at 0.5 seconds, a blocker is planted on the exit of pipe 0
      When the pipes run for 2.5 seconds
      Then the damage to the blocker is about <damage>

      Examples:
        | case  | what                                     | first | others | damage |
        | empty | An empty pipe does no harm               | 700   | 700    | 0      |
        | one   | One zombie deals 30 a second             | 616   | 700    | 60     |
        | three | Three zombies deal no more than one does | 616   | 616    | 60     |

    @case:both-ends
    Scenario: Each blocker takes the full damage
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 616 | yes        |
      And at 0.5 seconds, a blocker is planted on the exit of pipe 0
      And at 0.5 seconds, a blocker is planted on the entry of pipe 0
      When the pipes run for 2.5 seconds
      Then the damage to the blockers is about 60 and 60

    @case:own-damage
    Scenario: The pipe of a late level deals 100 a second
      Given a pipe in row 0, from X 616 to X 488
      And the damage of smoke and pipes is set to 100
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 616 | yes        |
      And at 0.5 seconds, a blocker is planted on the exit of pipe 0
      When the pipes run for 2.5 seconds
      Then the damage to the blocker is 200 ± 30

  @PIPE-08 @documented
  Rule: A transported zombie is the same zombie
    A zombie that a pipe transports is the same entity, with the same level and wave marker. Its state,
    `ZS_StuckInGround`, still counts for the wave's health.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:inside @assumed
    Scenario: A zombie in a pipe is in that state (PIPE-10), and still counts
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | level | launchable |
        | a  | steam_worker | 616 | 2     | yes        |
      When the pipes run for 1.5 seconds
      Then the zombies on the board are:
        | id | state            |
        | a  | ZS_StuckInGround |
      And the wave's remaining health is 540

    @case:after
    Scenario: It comes out with its level and its marker
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | level | marker | launchable |
        | a  | steam_worker | 616 | 3     | 4      | yes        |
      When the pipes run for 4 seconds
      Then the zombies on the board are:
        | id | x   | level | marker |
        | a  | 488 | 3     | 4      |

    @case:holds-the-wave @assumed
    Scenario: A zombie in a blocked pipe holds the wave's health up
      Given every draw is 0
      And a battle in steam with the waves:
        | wave | type         | row |
        | 1    | steam_armor2 | 0   |
        | 1    | steam_worker | 1   |
        | 2    | steam_worker | 1   |
        | 3    | steam_worker | 1   |
      And a pipe in row 0, from column 6 to column 4
      And 1 second into wave 1, zombie 1.1 is moved to X 616
      And 1.5 seconds into wave 1, a blocker is planted on the exit of pipe 0
      And 2 seconds into wave 1, zombie 1.2 is killed
      When the battle runs for 40 seconds
      Then the event pipe-left comes at about 28 seconds
      And wave 1 lasts about 20 seconds

    @case:counts
    Scenario Outline: After <seconds> seconds in a pipe, a zombie of 2 × 270 health still counts
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | level | launchable |
        | a  | steam_worker | 616 | 2     | yes        |
      When the pipes run for <seconds> seconds
      Then the event pipe-entered comes at about 0 seconds
      And the wave's remaining health is 540

      Examples:
        | case     | seconds |
        | entering | 1.5     |
        | leaving  | 2.7     |

  @PIPE-09 @inferred
  Rule: Planting a blocker delays those who are inside then
    A blocker delays the zombies that are inside the pipe when it is planted, and no others. Planting one on either end
    adds `BlockTime` (PIPE-06) once to each zombie that is then in transit. Later entrants get none, and removing the
    blocker takes none back.

    Rests on: Decompiler listings of another build.

    @case:who-is-delayed
    Scenario Outline: A blocker on the <case> delays the zombie inside, but not one that is out or one that comes later
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id     | type         | x   | launchable |
        | out    | steam_worker | 616 | yes        |
        | inside | steam_worker | 700 | yes        |
        | later  | steam_worker | 700 | yes        |
      And at 4 seconds, zombie inside is moved to X 616
      And at 4.5 seconds, a blocker is planted on the <case> of pipe 0
      And at 6 seconds, zombie later is moved to X 616
      And at 10 seconds, a blocker is removed from the <case> of pipe 0
      When the pipes run for 25 seconds
      Then the events are:
        | event          | time      | zombie | end    | underground | completion |
        | pipe-left      | about 3   | out    |        |             |            |
        | pipe-blocked   | about 4.5 |        | <case> |             |            |
        | pipe-delayed   | about 4.5 | inside |        | about 18    | about 19   |
        | pipe-left      | about 9   | later  |        |             |            |
        | pipe-unblocked | about 10  |        | <case> |             |            |
        | pipe-left      | about 19  | inside |        |             |            |

      Examples:
        | case  |
        | entry |
        | exit  |

    @case:when-they-leave
    Scenario: The zombie inside leaves after one that came later
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id     | type         | x   | launchable |
        | inside | steam_worker | 700 | yes        |
        | later  | steam_worker | 700 | yes        |
      And at 4 seconds, zombie inside is moved to X 616
      And at 4.5 seconds, a blocker is planted on the exit of pipe 0
      And at 6 seconds, zombie later is moved to X 616
      When the pipes run for 25 seconds
      Then the events are:
        | event     | time     | zombie |
        | pipe-left | about 9  | later  |
        | pipe-left | about 19 | inside |

  @PIPE-10 @assumed
  Rule: A pipe's ends are at its columns' centres
    A pipe's entrance and exit are at their columns' centres. A pipe of `d` columns has the deadlines `t + 1`, `t + d`
    and `t + d + 1`. The qualifying states of PIPE-02 are those that HEALTH-04 counts, less `ZS_StuckInGround`. A zombie
    is in that state from its entry until it is free, and is not moved if it dies inside.

    Rests on: Our choice. The analysis gives only the pipe of two columns, and no list of the qualifying states.

    @case:long-pipe
    Scenario: A pipe of five columns
      Given a pipe in row 3, from column 7 to column 2
      And the board holds:
        | id | type         | row | x   |
        | a  | steam_worker | 3   | 680 |
      When the pipes run for 7 seconds
      Then the events are:
        | event        | time | x   | row | submerged | underground | completion |
        | pipe-entered | 0    | 680 | 3   | 1         | 5           | 6          |
        | moved        | 5    | 360 | 3   |           |             |            |

    @case:states
    Scenario Outline: A zombie in <state>
      When a pipe with its entrance in row 1 at column 6 meets:
        | type         | row | x   | state   |
        | steam_worker | 1   | 616 | <state> |
      Then the zombie <is> let in

      Examples:
        | case   | state            | is     |
        | eating | ZS_Eat           | is     |
        | ash    | ZS_Ash           | is not |
        | stuck  | ZS_StuckInGround | is not |

    @case:dies-inside
    Scenario: A zombie that dies inside stays at the entrance
      Given a pipe in row 0, from column 6 to column 4
      And dying takes 10 seconds
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 616 |
      And at 1 second, zombie a is killed
      When the pipes run for 5 seconds
      Then the zombies on the board are:
        | id | x   | state  |
        | a  | 616 | ZS_Die |

  @PIPE-11 @inferred
  Rule: A pipe holds on to its zombies until they are erased
    A pipe holds its reference to a zombie until that zombie is erased, even once it is free. Only after a blocker is
    removed does the pipe drop its freed zombies, one an update.

    Rests on: Decompiler listings of another build.

    @case:held
    Scenario: A zombie that left long ago wears a new blocker down, until it is erased
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | launchable |
        | a  | steam_worker | 616 | yes        |
        | b  | steam_worker | 616 | yes        |
      And at 10 seconds, a blocker is planted on the exit of pipe 0
      And at 11 seconds, zombie a is removed
      And at 12 seconds, zombie b is removed
      When the pipes run for 20 seconds
      Then the damage to the blocker is about 60

    @case:one-erased @assumed
    Scenario: An erased zombie is dropped at once, and takes no turn from a freed one
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 1 update a second
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 616 |
        | b  | steam_worker | 616 |
      And at 4 seconds, zombie a is removed
      And at 5 seconds, a blocker is planted on the exit of pipe 0
      And at 6 seconds, a blocker is removed from the exit of pipe 0
      And at 7 seconds, a blocker is planted on the exit of pipe 0
      When the pipes run for 11 seconds
      Then the damage to the blocker is about 0

    @case:dropped @assumed
    Scenario Outline: Three freed zombies, and a blocker that is away for <what>
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 1 update a second
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 616 |
        | b  | steam_worker | 616 |
        | c  | steam_worker | 616 |
      And at 5 seconds, a blocker is planted on the exit of pipe 0
      And at 6 seconds, a blocker is removed from the exit of pipe 0
      And at <back> seconds, a blocker is planted on the exit of pipe 0
      When the pipes run for 11 seconds
      Then the damage to the blocker is about <damage>

      Examples:
        | case  | what          | back | damage |
        | two   | two updates   | 8    | 120    |
        | three | three updates | 9    | 0      |

  @PIPE-12 @assumed
  Rule: A pipe drops, carries, admits and then harms
    A pipe's update drops references, carries its zombies, admits new ones, and then harms its blockers. A blocker's
    damage is the float32 sum of `F(damage · Δt)`. An end holds one blocker. The dropping of freed zombies (PIPE-11),
    oldest first, lasts until the next blocker is planted, and spares those in transit. A freed zombie returns to the
    state that it had before.

    Rests on: Our choice. The analysis does not give the order within a pipe's update.

    @case:same-update
    Scenario: A blocker is harmed in the update that admits a zombie
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 1 update a second
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 700 |
      And at 0 seconds, a blocker is planted on the exit of pipe 0
      And at 2 seconds, zombie a is moved to X 616
      And at 3 seconds, a blocker is removed from the exit of pipe 0
      When the pipes run for 7 seconds
      Then the events are:
        | event          | time | damage |
        | pipe-unblocked | 3    | 30     |
        | pipe-left      | 6    |        |

    @case:one-blocker
    Scenario: A second blocker on the same end, or the removal of one that is not there, does nothing
      Given a pipe in row 0, from X 616 to X 488
      And the board holds:
        | id | type         | x   | state  |
        | a  | steam_worker | 616 | ZS_Eat |
      And at 0.5 seconds, a blocker is planted on the exit of pipe 0
      And at 1 second, a blocker is planted on the exit of pipe 0
      And at 2 seconds, a blocker is removed from the entry of pipe 0
      When the pipes run for 16.5 seconds
      Then the event pipe-left comes at about 15 seconds
      And the damage to the blocker is about 480
      And the zombies on the board are:
        | id | state  |
        | a  | ZS_Eat |

    @case:two-ends
    Scenario: Removing one end's blocker leaves the other's
      Given a pipe in row 0, from X 616 to X 488
      And the game runs at 1 update a second
      And the board holds:
        | id | type         | x   |
        | a  | steam_worker | 616 |
      And at 1 second, a blocker is planted on the entry of pipe 0
      And at 1 second, a blocker is planted on the exit of pipe 0
      And at 2 seconds, a blocker is removed from the entry of pipe 0
      When the pipes run for 4 seconds
      Then the damage to the blocker is about 120

@chapter:20
Feature: The initial rush
  The preference `HasStartRushOnScreen` hurries new zombies towards the lawn. A zombie's pace is 2 while it rushes, and
  otherwise 1.

  @RUSH-01 @documented
  Rule: A hasty zombie starts at twice its pace
    The player can have new zombies hurry to the lawn at twice their pace. With the preference `HasStartRushOnScreen`
    on, a newly created zombie rushes if its type is `HastyOnStart`.

    Source: 06-timing-and-completion, "Initial approach speed is a separate option", revision a3bd049.

    @case:on
    Scenario: With the option on
      Given the board holds:
        | id | type     | x   |
        | a  | explorer | 900 |
      And the rush is turned on
      When the rush runs for 1 second
      Then the zombies on the board are:
        | id | pace |
        | a  | 2    |

    @case:off
    Scenario: With the option off
      Given the board holds:
        | id | type     | x   |
        | a  | explorer | 900 |
      When the rush runs for 1 second
      Then the zombies on the board are:
        | id | pace |
        | a  | 1    |

    @case:distance @assumed
    Scenario: A Speed of 0.25 covers 32 in a second
      Given the board holds:
        | id | type     | x   |
        | a  | explorer | 900 |
      And the rush is turned on
      And walking is turned on
      And the game runs at 4 updates a second
      When the rush runs for 0.75 seconds
      Then the zombies on the board are:
        | id | x   |
        | a  | 868 |

    @case:twice-as-far
    Scenario: It walks twice as far as one of its own type that does not rush
      The other is a portal's child (RUSH-02). How fast either walks is left open.
      Given the board holds:
        | id    | type     | x    | marker |
        | far   | explorer | 5000 | 0      |
        | child | explorer | 5000 | -5     |
      And the rush is turned on
      And walking is turned on
      When the rush runs for 20 seconds
      Then the ratio of the two zombies' walks is 2 ± 0.1

    @case:leader
    Scenario: A leader rushes too, and so does a zombie of a high level
      Given any seed
      And the rush is turned on
      When a wave in egypt spawns:
        | type         | level | leader |
        | mummy_armor1 | 1     | yes    |
        | mummy        | 10    | no     |
      Then the types created without a rush are none

  @RUSH-02 @documented
  Rule: Four types and portals' children never rush
    Four types never rush, as they are not hasty: `cannon`, `swashbuckler`, `west_bull` and `lostcity_relichunter`. Nor
    do portals' children.

    Source: 06-timing-and-completion, "Initial approach speed is a separate option", revision a3bd049.

    @case:who
    Scenario: Only the mummy of a wave rushes
      Given the rush is turned on
      And the board holds:
        | id      | type                 | x   | marker |
        | cannon  | cannon               | 900 | 0      |
        | swinger | swashbuckler         | 900 | 0      |
        | bull    | west_bull            | 900 | 0      |
        | hunter  | lostcity_relichunter | 900 | 0      |
        | child   | mummy                | 900 | -5     |
        | mummy   | mummy                | 900 | 0      |
      When the rush runs for 1 second
      Then the zombies on the board are:
        | id      | pace |
        | cannon  | 1    |
        | swinger | 1    |
        | bull    | 1    |
        | hunter  | 1    |
        | child   | 1    |
        | mummy   | 2    |

    @case:every-type
    Scenario Outline: Every type of <case> rushes, but for <exceptions>
      Given any seed
      And the rush is turned on
      When a wave in <case> spawns:
        | type                 | row |
        | every type of <case> | 3   |
      Then the types created without a rush are <exceptions>

      Examples:
        | case | exceptions |
        | beach | none |
        | cowboy | west_bull |
        | dark | none |
        | dino | none |
        | egypt | none |
        | eighties | none |
        | future | none |
        | iceage | none |
        | kongfu | none |
        | lostcity | lostcity_relichunter |
        | modern | none |
        | pirate | cannon and swashbuckler |
        | renai | none |
        | skycity | none |
        | steam | none |
        | tale | none |

  @RUSH-03 @documented
  Rule: The rush ends at X 792, for good
    A zombie stops rushing just before it reaches the lawn, and being knocked back does not restart the rush. It ends at
    `X ≤ 792`.

    Source: 06-timing-and-completion, "Initial approach speed is a separate option", revision a3bd049.

    @case:end
    Scenario: One zombie reaches 792, one stops short, and one is knocked back
      Given the rush is turned on
      And the board holds:
        | id    | type  | x   |
        | on    | mummy | 900 |
        | short | mummy | 900 |
        | back  | mummy | 900 |
      And at 1 second, zombie on is moved to X 792
      And at 1 second, zombie short is moved to X 792.25
      And at 2 seconds, zombie back is moved to X 700
      And at 3 seconds, zombie back is moved to X 900
      When the rush runs for 5 seconds
      Then the zombies on the board are:
        | id    | pace |
        | on    | 1    |
        | short | 2    |
        | back  | 1    |
      And the event rush-ended comes at about 1 and 2 seconds

  @RUSH-04 @documented
  Rule: The rush changes nothing else
    The rush changes neither the level's types, nor its budgets, nor the speed of the game clock.

    Source: 06-timing-and-completion, "Initial approach speed is a separate option", revision a3bd049.

    @case:clock
    Scenario: The same zombies come at the same times
      Given every draw is 1431655765
      And a try without the rush, and one with it
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | ra    |
        | 3    | mummy |
      When the battle runs for 45 seconds
      Then the events are:
        | event   | time         | type  |
        | created | about 12     | mummy |
        | created | 31.4 to 37.6 | ra    |
      And the times of creation are the same in every try

    @case:generated
    Scenario: A generated level buys the same zombies
      In Pirate the rows give the types away (ROW-05), and their number gives the budgets away.
      Given every draw is 1431655765
      And a try without the rush, and one with it
      And zombies live for 1 second
      And the game runs at 10 updates a second
      When pirate is played from a stored progress of 20, and the server's replies are none
      Then the rows given in the first level are the same in every try

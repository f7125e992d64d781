@chapter:16
Feature: King and Fisherman
  These two stand in the last column, at most one of a class to a row. Each scans the board's list for a row as it
  arrives. In a scenario, one that "arrives" does so at X 900.

  @KING-01 @documented
  Rule: A King rules out its own row
    A King never keeps a valid row that it arrived in, because it finds itself there. As it arrives, a `dark_king` rules
    out every row that holds a zombie of its class, itself included.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:lone
    Scenario Outline: A lone King leaves the row it arrived in (every draw is <draw>)
      Given every library draw is <draw>
      When a dark_king arrives in row 2
      Then the newcomer's row is 0, 1, 3 or 4

      Examples:
        | case | draw |
        | 0    | 0    |
        | 1    | 1    |

    @case:last-row
    Scenario: A King that arrives in the one empty row is rejected
      Given every library draw is 0
      And dark_king holds the rows 0, 1, 3, 4
      When a dark_king arrives in row 2
      Then the newcomer is rejected

    @case:other-class
    Scenario: Zombies of other classes hold no row
      Given every library draw is 0
      And dark_king holds the rows 0, 1, 3
      And beach_fisherman holds the rows 4
      And dark holds the rows 4
      When a dark_king arrives in row 2
      Then the newcomer's row is 4

    @case:every-row
    Scenario Outline: A lone King that arrives in row <case> leaves it
      Given every library draw is 0
      When a dark_king arrives in row <case>
      Then the newcomer's row is <rows>

      Examples:
        | case | rows         |
        | 0    | 1, 2, 3 or 4 |
        | 1    | 0, 2, 3 or 4 |
        | 3    | 0, 1, 2 or 4 |
        | 4    | 0, 1, 2 or 3 |

  @KING-02 @documented
  Rule: A Fisherman keeps a free row
    A Fisherman keeps the row that it arrived in, unless another Fisherman is there. As it arrives, a `beach_fisherman`
    rules out the rows of the other zombies of its class, and does not count itself.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:rows
    Scenario Outline: <what>
      Given every library draw is 0
      And beach_fisherman holds the rows <held>
      When a beach_fisherman arrives in row 2
      Then the newcomer's row is <row>

      Examples:
        | case  | what                                   | held       | row |
        | lone  | A lone Fisherman stays                 | none       | 2   |
        | last  | He stays in the one empty row          | 0, 1, 3, 4 | 2   |
        | taken | He leaves a row that another one holds | 0, 1, 2, 3 | 4   |

    @case:every-row
    Scenario Outline: A lone Fisherman that arrives in row <case> keeps it
      Given every library draw is 0
      When a beach_fisherman arrives in row <case>
      Then the newcomer's row is <case>

      Examples:
        | case |
        | 0    |
        | 1    |
        | 3    |
        | 4    |

  @KING-03 @documented
  Rule: The scan sees the rest of the batch
    When a King or Fisherman scans for a row, it sees the rest of its batch where it stands now, even zombies that have
    not been placed yet.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:unplaced
    Scenario: The first of two Fishermen in a row gives way to the second
      Given every draw is 0
      And beach_fisherman holds the rows 0, 2, 3
      When a wave in beach spawns:
        | type            | row |
        | beach_fisherman | 1   |
        | beach_fisherman | 1   |
      Then the events are:
        | event | zombie | row |
        | moved | 1.1    | 4   |
        | moved | 1.2    | 1   |

    @case:six-kings
    Scenario Outline: <what>
      Given every draw is 0
      When a wave in dark spawns:
        | type      | row    |
        | dark_king | <rows> |
      Then the rejected zombies are <rejected>

      Examples:
        | case      | what                                            | rows             | rejected                     |
        | one-row   | Of six Kings in one row, four find a place      | 0, 0, 0, 0, 0, 0 | 1.5, 1.6                     |
        | every-row | Six Kings that cover every row are all rejected | 0, 1, 2, 3, 4, 0 | 1.1, 1.2, 1.3, 1.4, 1.5, 1.6 |

  @KING-04 @documented
  Rule: The dead hold their rows
    When a King or Fisherman scans for a row, it also sees zombies that are dead or awaiting removal. They hold their
    rows until they are erased from the board's list.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:dead
    Scenario: A dead King and a removed one leave only one row
      Given every library draw is 0
      And the board holds:
        | type      | row | state  | removed |
        | dark_king | 0   | ZS_Die | no      |
        | dark_king | 1   |        | yes     |
        | dark_king | 3   | ZS_Ash | no      |
      When a dark_king arrives in row 2
      Then the newcomer's row is 4

    @case:until-erased @assumed
    Scenario Outline: A dead Fisherman who takes <dying> seconds to go
      Given every draw is 1073741824
      And a battle in beach with the waves:
        | wave | type            | row |
        | 1    | beach_fisherman | 1   |
        | 2    | beach_fisherman | 1   |
        | 3    |                 |     |
      And dying takes <dying> seconds
      And 1 second into wave 1, zombie 1.1 is killed
      When the battle runs for 20 seconds
      Then the events include, in this order:
        | event | zombie | fromRow | row   |
        | moved | 2.1    | 1       | <row> |

      Examples:
        | case   | dying | row          |
        | there  | 10    | 0, 2, 3 or 4 |
        | erased | 1     | 1            |

    @case:dead-king
    Scenario: A dead King still holds its row against the next wave's King
      Given every draw is 1073741824
      And a battle in dark with the waves:
        | wave | type      | row |
        | 1    | dark_king | 0   |
        | 1    | dark_king | 0   |
        | 1    | dark_king | 0   |
        | 1    | dark_king | 0   |
        | 2    | dark_king | 0   |
        | 3    |           |     |
      And dying takes 10 seconds
      And 5 seconds into wave 1, every zombie is killed
      When the battle runs for 20 seconds
      Then the rejected zombies are 2.1

  @KING-05 @documented
  Rule: A newcomer whose row is ruled out takes a free one, at X 744
    If a King's or Fisherman's row is ruled out, the rows still free are shuffled and it takes one. Any successful
    placement ends in the last column, at `X = 744`.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:last-column
    Scenario Outline: A <type> that <what> stands in the last column
      Given every library draw is 0
      When a <type> arrives in row 2
      Then the newcomer's X is 744

      Examples:
        | case  | type            | what  |
        | moves | dark_king       | moves |
        | stays | beach_fisherman | stays |

    @case:free
    Scenario: The new row is one of the free ones
      Given any seed
      And dark_king holds the rows 0, 4
      When a dark_king arrives in row 2
      Then the newcomer's row is 1 or 3

    @case:shuffled
    Scenario: It is not always the same one of four free rows
      Given 16 tries with any seeds
      When a dark_king arrives in row 2
      Then the newcomer's row differs between the tries

  @KING-06 @documented
  Rule: With no row left the newcomer is rejected
    A King or Fisherman that finds no free row is rejected. A King enters the state `ZS_Die`, and a Fisherman has its
    removal dispatched at once.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:rejected
    Scenario Outline: A sixth <type>
      Given every library draw is 0
      And <type> holds the rows 0, 1, 2, 3, 4
      When a <type> arrives in row 2
      Then the newcomer is:
        | rejected | state   | removed   |
        | yes      | <state> | <removed> |

      Examples:
        | case      | type            | state  | removed |
        | king      | dark_king       | ZS_Die | no      |
        | fisherman | beach_fisherman |        | yes     |

  @KING-07 @documented
  Rule: A rejection evicts nobody and refunds nothing
    The rejection of a King or Fisherman evicts no older zombie, is not retried and refunds nothing. The rejected zombie
    still goes through the loot checks, and so drops what it carries (FOOD-06).

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.
    Source: 07-plant-food-and-loot, "A request can consume quota and still fail", revision a3bd049.

    @case:no-eviction
    Scenario: The five older Kings stay
      Given every library draw is 0
      And dark_king holds the rows 0, 1, 2, 3, 4
      When a dark_king arrives in row 2
      Then the newcomer is rejected
      And the rows of the older zombies left alive are 0, 1, 2, 3, 4

    @case:drops
    Scenario Outline: A rejected <type> is missing from the snapshot, and still drops its plant food
      It comes first and can carry plant food, so it takes the one unit. That leaves the cone, with 270 + 370 health.
      Given every draw is 0
      And <type> holds the rows 0, 1, 2, 3, 4
      And the plant-food quota is set to 1
      When a wave in dark spawns:
        | type        | row |
        | <type>      | 2   |
        | dark_armor1 | 2   |
      Then the events are:
        | event    | zombie | item      |
        | created  | 1.1    |           |
        | created  | 1.2    |           |
        | rejected | 1.1    |           |
        | dropped  | 1.1    | plantfood |
      And the wave's initial health is 640

      Examples:
        | case      | type            |
        | king      | dark_king       |
        | fisherman | beach_fisherman |

  @KING-08 @inferred
  Rule: The free rows are shuffled, and the first is taken
    A King or Fisherman that must change rows takes the first of the free rows after a shuffle. They go into the shuffle
    in ascending order, and it draws from `library` (RNG-08). Keeping a row and being rejected take no draw. `Y` becomes
    that of the new row.

    Rests on: Decompiler listings of another build.

    @case:shuffle
    Scenario: Of the rows 0, 1, 3 and 4, a first draw of 2 brings row 3 to the front
      Given the library draws are 2, 0, 0
      When a dark_king arrives in row 2
      Then the newcomer is:
        | row | y   |
        | 3   | 450 |
      And the library stream gave 3 values

    @case:no-draw
    Scenario Outline: A Fisherman who <case> takes no draw
      Given every library draw is 0
      And beach_fisherman holds the rows <held>
      When a beach_fisherman arrives in row 2
      Then the library stream gave 0 values

      Examples:
        | case  | held          |
        | stays | none          |
        | goes  | 0, 1, 2, 3, 4 |

  @KING-09 @inferred
  Rule: An idle King dies when nobody else is left
    An idle King dies once the wave clock has finished and no hostile zombie of another class is left.

    Rests on: Decompiler listings of another build.

    @case:last
    Scenario: Two Kings outlive their last subject, but not for long
      Given the wave clock has finished
      And dying takes 0 seconds
      And the board holds:
        | id      | type      | row |
        | one     | dark_king | 0   |
        | two     | dark_king | 1   |
        | subject | dark      | 2   |
      And at 5 seconds, zombie subject is killed
      When the zombies are followed for 10 seconds
      Then the events are:
        | event | time    | cause  |
        | died  | about 5 | script |
        | died  | about 5 | idle   |
        | died  | about 5 | idle   |

    @case:clock-running
    Scenario: A lone King lives while the clock runs
      Given the board holds:
        | id  | type      |
        | one | dark_king |
      When the zombies are followed for 5 seconds
      Then the event died never comes

    @case:not-hostile @assumed
    Scenario: A squidified zombie keeps no King alive, and a King in a pipe is not idle
      Given the wave clock has finished
      And the board holds:
        | id    | type      | conditions | state            |
        | idle  | dark_king |            |                  |
        | stuck | dark_king |            | ZS_StuckInGround |
        | squid | dark      | squidified |                  |
      When the zombies are followed for 5 seconds
      Then the events are:
        | event | zombie |
        | died  | idle   |

  @KING-10 @assumed
  Rule: The placement goes by class
    A zombie places itself if its class is `ZombieDarkKing` or `ZombieBeachFisherman`, whatever its name. A rejected newcomer
    stays where it stood. Only a row that exists on the board can be free, and a disabled one can.

    Rests on: Our choice. The analysis names only the two types, and does not say where a rejected one stands.

    @case:class
    Scenario: A mod's King follows the rule, and is left where it was rejected
      Given every library draw is 0
      And a mod gives mummy the ZombieClass ZombieDarkKing
      And dark_king holds the rows 0, 1, 3, 4
      When a mummy arrives in row 2
      Then the newcomer is:
        | rejected | row | x   |
        | yes      | 2   | 900 |

    @case:others
    Scenario: Any other zombie stays put
      Given every library draw is 0
      When a dark_wizard arrives in row 2
      Then the newcomer is:
        | rejected | row | x   |
        | no       | 2   | 900 |

    @case:short-board
    Scenario Outline: On a board of <case> rows, with row 2 disabled, a King arrives in row 0 and another holds row 1
      Given every draw is 0
      And the number of rows is set to <case>
      And the disabled rows are set to 2
      And dark_king holds the rows 1
      When a wave in dark spawns:
        | type      | row |
        | dark_king | 0   |
      Then the events are:
        | event   | row   |
        | <event> | <row> |

      Examples:
        | case | event    | row |
        | 2    | rejected | 0   |
        | 3    | moved    | 2   |

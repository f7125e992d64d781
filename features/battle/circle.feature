@chapter:15
Feature: The Ghost Horse circle
  The Ghost Horse plant lays a circle that takes arriving zombies to one place. A `costume` circle has the costume
  effect, and a `plain` one does not. In a scenario, a zombie that "arrives" does so in row 0 at X 900.

  @CIRCLE-01 @documented
  Rule: A circle moves an arriving zombie to column 8 of row 2
    An active circle moves an eligible zombie (CIRCLE-03) to the right end of the middle row, when that zombie is
    announced to the board. That place is (744, 374), column 8 of row 2. The horse's own position is irrelevant, so no
    request states one.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:destination
    Scenario Outline: A zombie that arrives in row <row> at X <x>
      When a plain circle hears of:
        | type  | row   | x   |
        | mummy | <row> | <x> |
      Then the newcomer is:
        | moved | x   | y   | row |
        | yes   | 744 | 374 | 2   |

      Examples:
        | case     | row | x    |
        | right    | 0   | 1200 |
        | left     | 4   | 400  |
        | above    | 1   | 900  |
        | same-row | 2   | 900  |
        | below    | 3   | 900  |

    @case:activated
    Scenario: A zombie that arrives before a horse has acted stays, and one that arrives afterwards is moved
      Given the circle's opening takes 1 second
      And at 1 second, a mummy arrives as zombie before
      And at 3 seconds, a plain circle is activated
      And at 6 seconds, a mummy arrives as zombie after
      When the circle runs for 8 seconds
      Then the zombies on the board are:
        | id     | x   | y   | row |
        | before | 900 | 222 | 0   |
        | after  | 744 | 374 | 2   |

    @case:wave
    Scenario: A circle takes every zombie of a wave, from every row
      Given any seed
      And a plain circle is on the board
      When a wave in egypt spawns:
        | type  | row           |
        | mummy | 0, 1, 2, 3, 4 |
      Then the zombies on the board are:
        | x   | y   | row |
        | 744 | 374 | 2   |
        | 744 | 374 | 2   |
        | 744 | 374 | 2   |
        | 744 | 374 | 2   |
        | 744 | 374 | 2   |

  @CIRCLE-02 @documented
  Rule: A circle acts on a zombie only as it arrives
    A circle acts on a zombie only when that zombie is announced to the board. It never pulls zombies that were already
    there, nor pulls a captured one back.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.
    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:once
    Scenario: An older zombie stays, and a captured one that is knocked away is not fetched
      Given the board holds:
        | id  | type  | row | x   |
        | old | mummy | 2   | 760 |
      And the circle's opening takes 1 second
      And at 1 second, a plain circle is activated
      And at 5 seconds, a mummy arrives as zombie new
      And at 6 seconds, zombie new is moved to X 800
      When the circle runs for 10 seconds
      Then the zombies on the board are:
        | id  | x   | row |
        | old | 760 | 2   |
        | new | 800 | 2   |

  @CIRCLE-03 @documented
  Rule: Only ordinary small and mid zombies are moved
    A circle moves only zombies whose runtime size is `small` or `mid`. Zombosses, elites, elite-immune zombies and
    those with an excluded state or flag are not eligible. Being a leader makes no difference.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:who
    Scenario Outline: <what>
      When a plain circle hears of:
        | type   | size   | leader   | zomboss   | elite   | eliteImmune |
        | <type> | <size> | <leader> | <zomboss> | <elite> | <immune>    |
      Then the newcomer is:
        | moved   |
        | <moved> |

      Examples:
        | case    | what                       | type                   | size  | leader | zomboss | elite | immune | moved |
        | mid     | A mid zombie is moved      | dark_wizard            |       |        |         |       |        | yes   |
        | big     | A big one is not           | dark_gargantuar_danger |       |        |         |       |        | no    |
        | shrunk  | The runtime size counts    | dark_gargantuar_danger | small |        |         |       |        | yes   |
        | leader  | A leader is moved          | dark                   |       | yes    |         |       |        | yes   |
        | zomboss | A Zomboss is not           | dark                   |       |        | yes     |       |        | no    |
        | elite   | An elite is not            | dark                   |       |        |         | yes   |        | no    |
        | immune  | An elite-immune one is not | dark                   |       |        |         |       | yes    | no    |

    @case:every-type
    Scenario Outline: The size decides, and not the type: every type of <case> is moved if it is small
      Given any seed
      And a plain circle is on the board
      When a wave in <case> spawns:
        | type                 | row | size  |
        | every type of <case> | 3   | small |
      Then every position of the zombies on the board is 744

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

  @CIRCLE-04 @documented
  Rule: The board has one circle
    The board has one circle, however many horses there are. Its first creation fixes whether it has the costume effect.

    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:first-wins
    Scenario Outline: A <first> circle stays <first> when a <second> horse activates it
      Given the circle's opening takes 1 second
      And at 1 second, a <first> circle is activated
      And at 4 seconds, a <second> circle is activated
      And at 8 seconds, a mummy arrives as zombie new
      When the circle runs for 10 seconds
      Then the event circle-created comes at about 1 second
      And the zombies on the board are:
        | id  | x   | stunned   |
        | new | 744 | <stunned> |

      Examples:
        | case    | first   | second  | stunned |
        | plain   | plain   | costume | no      |
        | costume | costume | plain   | yes     |

  @CIRCLE-05 @documented
  Rule: The costume effect tracks and stuns
    A circle with the costume effect also tracks each zombie that it moves, and asks for it to be stunned. One that is
    immune to stun is moved but not stunned.

    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:stun
    Scenario Outline: <what>
      When a <circle> circle hears of:
        | type  | stunImmune |
        | mummy | <immune>   |
      Then the newcomer is:
        | moved | tracked   | stunned   |
        | yes   | <tracked> | <stunned> |

      Examples:
        | case    | what                            | circle  | immune | tracked | stunned |
        | plain   | A plain circle only moves       | plain   |        | no      | no      |
        | costume | A costume circle also stuns     | costume |        | yes     | yes     |
        | immune  | An immune zombie is not stunned | costume | yes    | yes     | no      |

  @CIRCLE-06 @documented
  Rule: Another activation restarts the 15 seconds
    The circle's timed loop lasts 15 seconds, between its opening and closing animations. Another activation restarts the
    loop at 15 seconds rather than adding to it, and keeps the tracked zombies and the costume effect.

    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:life
    Scenario: The loop starts when the opening ends
      Given the circle's opening takes 2 seconds
      And the circle's closing takes 3 seconds
      And at 1 second, a plain circle is activated
      When the circle runs for 30 seconds
      Then the events are:
        | event          | time     |
        | circle-looping | 3 ± 0.6  |
        | circle-closing | 18 ± 0.9 |
        | circle-removed | 21 ± 1.2 |
      And the event circle-closing comes about 15 seconds after the event circle-looping

    @case:restart
    Scenario: An activation at 10 makes the loop end at 25, not at 33
      Given the circle's opening takes 2 seconds
      And the circle's closing takes 3 seconds
      And at 1 second, a costume circle is activated
      And at 5 seconds, a mummy arrives as zombie early
      And at 10 seconds, a plain circle is activated
      When the circle runs for 40 seconds
      Then the event circle-closing comes at 25 ± 0.6 seconds
      And the events are:
        | event     | zombie |
        | stunned   | early  |
        | unstunned | early  |

  @CIRCLE-07 @documented
  Rule: Cleanup lifts the stun and moves nobody
    When a circle ends, its cleanup lifts the stun from the tracked zombies, and moves none of them.

    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:cleanup
    Scenario: A captured zombie wakes where the circle put it, and a later one is left alone
      Given the circle's opening takes 1 second
      And the circle's closing takes 1 second
      And at 1 second, a costume circle is activated
      And at 5 seconds, a mummy arrives as zombie caught
      And at 20 seconds, a mummy arrives as zombie late
      When the circle runs for 25 seconds
      Then the zombies on the board are:
        | id     | x   | row | stunned |
        | caught | 744 | 2   | no      |
        | late   | 900 | 0   | no      |

    @case:gone @assumed
    Scenario: There is no stun to lift from an immune zombie or an erased one
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  | stunImmune |
        | 1    | mummy | yes        |
        | 1    | mummy |            |
        | 1    | mummy |            |
        | 2    | mummy |            |
      And at 10 seconds, a costume circle is activated
      And at 26 seconds, zombie 1.2 is removed
      When the battle runs for 30 seconds
      Then the events are:
        | event          | time | zombie | costume |
        | circle-created | 10   |        | yes     |
        | unstunned      | 27   | 1.3    |         |

    @case:several
    Scenario: Each of three captured zombies is stunned, and each wakes
      Given the circle's opening takes 1 second
      And the circle's closing takes 1 second
      And at 1 second, a costume circle is activated
      And at 5 seconds, a mummy arrives as zombie a
      And at 6 seconds, a mummy arrives as zombie b
      And at 7 seconds, a mummy arrives as zombie c
      When the circle runs for 25 seconds
      Then the event stunned comes at about 5, 6 and 7 seconds
      And the event unstunned comes at 18 ± 1.2, 18 ± 1.2 and 18 ± 1.2 seconds

  @CIRCLE-08 @documented
  Rule: A King or Fisherman has the last word
    A King's or Fisherman's own placement comes after the circle's move, and can override it.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.
    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:king
    Scenario: The circle takes a King to row 2, and the King leaves for the one free row
      Given every draw is 0
      And a plain circle is on the board
      And dark_king holds the rows 1, 3, 4
      When a wave in dark spawns:
        | type      | row |
        | dark_king | 0   |
      Then the events are:
        | event | cause     | row |
        | moved | circle    | 2   |
        | moved | placement | 0   |

    @case:fisherman
    Scenario Outline: <what>
      Given every draw is 0
      And a plain circle is on the board
      And beach_fisherman holds the rows <held>
      When a wave in beach spawns:
        | type            | row | size  |
        | beach_fisherman | 0   | small |
      Then the events are:
        | event | cause     | row   |
        | moved | circle    | 2     |
        | moved | placement | <row> |

      Examples:
        | case   | what                                                     | held       | row |
        | stays  | A Fisherman keeps the circle's row, not the one he drew  | 4          | 2   |
        | leaves | He leaves the circle's row if another Fisherman holds it | 0, 1, 2, 4 | 3   |

  @CIRCLE-09 @assumed
  Rule: A circle is active from its creation to its cleanup
    The circle is active from its creation to its cleanup, at the close of the end animation. Its excluded states are those
    of HEALTH-04, and it needs the flag `0x2` set. An activation during an animation starts the loop at once. Elite status
    and immunities are inputs.

    Rests on: Our choice. The analysis lists neither the excluded states nor what the circle does during its animations.

    @case:animations
    Scenario: It captures during both animations
      Given at 1 second, a plain circle is activated
      And at 1.5 seconds, a mummy arrives as zombie opening
      And at 17.5 seconds, a mummy arrives as zombie closing
      When the circle runs for 20 seconds
      Then the events are:
        | event          | time | zombie  | deadline |
        | moved          | 1.5  | opening |          |
        | circle-looping | 2    |         | 17       |
        | circle-closing | 17   |         |          |
        | moved          | 17.5 | closing |          |
        | circle-removed | 18   |         |          |

    @case:reactivated
    Scenario: An activation cuts either animation short
      Given at 1 second, a plain circle is activated
      And at 1.5 seconds, a plain circle is activated
      And at 17 seconds, a plain circle is activated
      When the circle runs for 20 seconds
      Then the event circle-looping comes at 1.5 and 17 seconds
      And the event circle-removed never comes

    @case:excluded
    Scenario Outline: A zombie in <state> with the flags <flags>
      When a plain circle hears of:
        | type  | state   | flags   |
        | mummy | <state> | <flags> |
      Then the newcomer is:
        | moved   |
        | <moved> |

      Examples:
        | case    | state            | flags | moved |
        | dying   | ZS_Plantify      | 2     | no    |
        | no-flag | ZS_Walk          | 5     | no    |
        | counted | ZS_StuckInGround | 3     | yes   |

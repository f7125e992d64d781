@chapter:21
Feature: Portals
  A portal of Modern opens, lets out its family's four zombies one by one, and closes. The first portal is `p1`, and its
  children are `p1.1`, `p1.2` and so on.

  Under RNG-05, draws of 0 make a portal due at once, and every interval 10 seconds. A draw of 1073741824 is the
  middle of a float's range: it makes every interval 11 seconds, and the first wait 5.5.

  @PORTAL-01 @documented
  Rule: A portal's queue is its whole family, shuffled
    A portal's queue is its family's whole list of four slots, shuffled from the `library` stream. A type that fills two
    slots comes twice.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:slots
    Scenario Outline: The <family> family's queue holds all four slots
      Given every draw is 0
      When a <family> portal draws its queue
      Then the queue is <types>, in any order

      Examples:
        | case     | family   | types                                                                          |
        | pirate   | pirate   | seagull, pirate_captain, pirate_captain, barrelroller                          |
        | egypt    | egypt    | ra, explorer, explorer, pharaoh                                                |
        | eighties | eighties | eighties_8bit_armor1, eighties_boombox, eighties_8bit_armor2, eighties_boombox |
        | dino     | dino     | dino_imp, dino_bully, dino_imp, dino_armor3                                    |
        | lostcity | lostcity | lostcity_bug, lostcity_excavator, lostcity_bug, lostcity_crystalskull          |
        | iceage   | iceage   | iceage_dodo, iceage_weaselhoarder, iceage_dodo, iceage_armor3                  |
        | beach    | beach    | beach_snorkel, beach_surfer, beach_surfer, beach_octopus                       |
        | dark     | dark     | dark_juggler, dark_wizard, dark_juggler, dark_armor3                           |
        | future   | future   | future_jetpack, future_protector, future_jetpack, mech_cone                    |
        | west     | west     | poncho, chicken_farmer, poncho, piano                                          |

    @case:list
    Scenario: Before the shuffle, Egypt's slots are in the game's order
      When the family egypt is looked up
      Then the slots are ra, explorer, explorer and pharaoh

    @case:modded
    Scenario: A mod's family replaces the game's
      Given a mod makes the egypt family mummy and ra
      When the family egypt is looked up
      Then the slots are mummy and ra

    @case:shuffled @inferred
    Scenario: The queue is the list as the shuffle leaves it
      Given the library draws are 3, 1, 1
      When a west portal draws its queue
      Then the queue is piano, poncho, poncho and chicken_farmer

    @case:varies
    Scenario: The queue is not always in the same order
      Given 10 tries with any seeds
      When an egypt portal draws its queue
      Then the queue differs between the tries

  @PORTAL-02 @documented
  Rule: The first child is due within one interval, and intervals are 10 to 12 seconds
    A portal's children are due 10 to 12 seconds apart, and the first at a random moment within one such interval. That
    is, a portal created at `t` is first due at a random point from `t` to `t` plus one interval. Each interval is a
    float drawn between 10 and 12 seconds.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:at-once @inferred
    Scenario: A portal can be due as soon as it is created
      Given every draw is 0
      And the portal's time of creation is set to 20
      When an egypt portal runs for 35 seconds
      Then the portal's first deadline is 20
      And the portal's second deadline is 30

    @case:middle @inferred
    Scenario: Middling draws put the first child half an interval after the creation
      Given every draw is 1073741824
      And the portal's time of creation is set to 20
      When an egypt portal runs for 40 seconds
      Then the event portal-emitted comes at about 25.5 and 36.5 seconds

    @case:any-draws
    Scenario: Whatever the draws, the deadlines keep their bounds
      Given any seed
      When an egypt portal runs for 70 seconds
      Then the portal's first deadline is 0 to 12.3
      And every portal interval is 11 ± 1.001

    @case:ends @inferred
    Scenario Outline: The <case> draws give the <case> deadlines
      Given every global draw is <draw>
      And every library draw is 0
      When an egypt portal runs for 13 seconds
      Then the portal's first deadline is <first>
      And the portal's second deadline is <second>

      Examples:
        | case    | draw       | first | second |
        | lowest  | 0          | 0     | 10     |
        | highest | 2147483647 | 12    | 24     |

    @case:from-creation
    Scenario: The first wait counts from the creation, and is mostly less than a whole interval
      Given 10 tries with any seeds
      And the portal's time of creation is set to 20
      When an egypt portal runs for 21 seconds
      Then the portal's first deadline is 19.7 to 32.3
      And in at least 1 try, the portal's first deadline is below 30

    @case:varies
    Scenario: Neither the first wait nor an interval keeps to one end of its range
      Given 14 tries with any seeds
      And a portal's opening takes 1 second
      When an egypt portal runs for 13 seconds
      Then in at least 1 try, the portal's first deadline is above 2
      And in at least 1 try, the portal's first interval is above 10.4
      And in at least 1 try, the portal's first interval is below 11.6

  @PORTAL-03 @documented
  Rule: Nothing comes out until the portal has opened
    A portal emits nothing until its opening animation has finished, even if it is due before that.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:waits
    Scenario: A portal that is due within 12 seconds waits for an opening that ends at 15
      Given any seed
      And a portal's opening takes 15 seconds
      When an egypt portal runs for 17 seconds
      Then the event portal-opened comes at about 15 seconds
      And the event portal-emitted comes about 0 seconds after the event portal-opened

  @PORTAL-04 @documented
  Rule: A portal's next deadline counts from its last one
    A portal's next deadline is its old deadline plus a new interval, however late the emission was.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:late
    Scenario: All four deadlines have passed when a portal opens at 50, so no child waits for another interval
      Given any seed
      And a portal's opening takes 50 seconds
      When an egypt portal runs for 55 seconds
      Then the event portal-emitted comes at 50 ± 0.6, 50 ± 0.9, 50 ± 1.2 and 50 ± 1.5 seconds
      And every portal interval is 11 ± 1.001

  @PORTAL-05 @documented
  Rule: A child belongs to no wave
    A portal's child belongs to no wave, and has the wave marker −5. It is outside the wave's health and the rush, and
    counts for victory and for loss like any other zombie.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:marker
    Scenario: Every child has the marker −5
      Given any seed
      And the rush is turned on
      When an egypt portal runs for 52 seconds
      Then the portal's children are:
        | marker | pace |
        | -5     | 1    |
        | -5     | 1    |
        | -5     | 1    |
        | -5     | 1    |

    @case:blocks-victory
    Scenario: A child lets the next wave come, and still prevents victory
      Given any seed
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
        | 2    | tutorial |
        | 3    | tutorial |
      And wave 1 opens an egypt portal in row 2, column 6
      And 15 seconds into wave 1, zombie 1.1 is killed
      And 1 second into wave 2, zombie 2.1 is killed
      And 1 second into wave 3, zombie 3.1 is killed
      When the battle runs for 100 seconds
      Then wave 1 lasts about 15 seconds
      And the outcome is stopped
      And the clock is finished
      And the obstacles to victory are p1.1, p1.2, p1.3 and p1.4, in any order

  @PORTAL-06 @documented
  Rule: A child's level is chosen by a float draw
    A portal's child has one of the same two zombie levels as the level's other zombies, but another kind of draw
    chooses between them. The bounds are those of STRENGTH-02. The draw is a float from `global`, not the `U(100)` that
    an instruction takes.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.
    Source: 04-zombie-strength, "From the displayed level to an integer request", revision a3bd049.

    @case:float-draw
    Scenario Outline: <what>
      Given a try for each of the steady global draws <draws>
      When a portal's child at level 6 is drawn
      Then the zombie level is 1 or 2
      And over all tries, the number of different zombie levels is <levels>

      Examples:
        | case  | what                                                              | draws                                            | levels |
        | apart | Draws that are far apart as floats differ, although all end in 00 | 0, 123456100, 357913900, 536870200, 715827800, 987654300, 1234567400, 1431655700, 1618033500, 1789569600, 1999999900, 2147483600 | 2      |

      @inferred
      Examples:
        | case  | what                                               | draws | levels |
        | close | Draws that are close as floats give the same level | 0, 99 | 1      |

    @case:equal-bounds
    Scenario: At level 21 every child has level 3
      Given a try for each of the steady global draws 0, 1073741824, 2147483647
      When a portal's child at level 21 is drawn
      Then the zombie level is 3

    @case:every-level
    Scenario Outline: At level <case> a child has level <lower> or <upper>
      Given a try for each of the steady global draws 0 and 2147483647
      When a portal's child at level <case> is drawn
      Then the zombie level is <lower> or <upper>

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
        | 149  | 10    | 10    |

    @case:both-levels
    Scenario: At level 86 some children have level 9, and some 10
      Given 32 tries with any seeds
      When a portal's child at level 86 is drawn
      Then over all tries, the zombie level takes just the values 9 and 10

    @case:in-battle
    Scenario: In a battle of level 21, a child is created with level 3
      Given any seed
      And a battle in modern with the waves:
        | wave | type |
        | 3    |      |
      And the displayed level is set to 21
      And wave 1 opens an egypt portal in row 2, column 6
      When the battle runs for 30 seconds
      Then the events include, in this order:
        | event   | zombie | level |
        | created | p1.1   | 3     |

  @PORTAL-07 @documented
  Rule: A portal closes in three steps
    A portal stays open for one more interval after its last child. The last emission still sets a deadline. The check
    at that deadline finds the queue empty, and starts the closing animation. The end of that animation removes the
    portal.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:three-steps
    Scenario: The closing starts an interval after the last child, and the portal is gone when it ends
      Given any seed
      And a portal's opening takes 2 seconds
      And a portal's closing takes 3 seconds
      When an egypt portal runs for 70 seconds
      Then the number of portal intervals is 4
      And the event portal-closing comes 9.7 to 12.3 seconds after the event portal-emitted
      And the event portal-removed comes about 3 seconds after the event portal-closing

    @case:lowest-draws @inferred
    Scenario: The last child leaves at 30, the closing starts at 40, and the portal is gone at 43
      Given every draw is 0
      And a portal's opening takes 2 seconds
      And a portal's closing takes 3 seconds
      When an egypt portal runs for 60 seconds
      Then the event portal-emitted comes at about 2, 10, 20 and 30 seconds
      And the event portal-closing comes at about 40 seconds
      And the event portal-removed comes at 43 ± 0.6 seconds

  @PORTAL-08 @documented
  Rule: A portal blocks victory until it is removed
    A portal blocks victory until it is removed, even with an empty queue. Its children block on their own, before and
    after that.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:empty-queue
    Scenario: A portal with nothing left to emit still blocks
      Given a portal stands with none left in its queue
      And the wave clock has finished
      When victory is checked
      Then the level is not won

    @case:until-removed
    Scenario Outline: At <seconds> seconds the portal is <case>
      Whatever the draws, the closing starts between 40 and 60 seconds. Under RNG-05 these start it at 40.
      Given every draw is 0
      And a portal's closing takes 30 seconds
      When an egypt portal runs for <seconds> seconds
      Then the portal <is> an obstacle to victory

      Examples:
        | case    | seconds | is     |
        | closing | 65      | is     |
        | removed | 95      | is not |

      @inferred
      Examples:
        | case  | seconds | is |
        | empty | 35      | is |

    @case:in-battle @assumed
    Scenario: An empty portal lets the waves go on, and still prevents victory
      Given every draw is 1073741824
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
        | 2    | tutorial |
        | 3    | tutorial |
      And wave 1 opens an egypt portal in row 2, column 6
      And zombies live for 1 second
      And a portal's closing takes 100 seconds
      When the battle runs for 100 seconds
      Then the outcome is stopped
      And the clock is finished
      And the obstacle to victory is p1

    @case:one-of-two @assumed
    Scenario: The removal of one portal leaves a later one standing
      Given every draw is 1073741824
      And the game runs at 4 updates a second
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
        | 2    | tutorial |
        | 3    | tutorial |
      And wave 1 opens an egypt portal in row 2, column 6
      And wave 3 opens an egypt portal in row 3, column 6
      And zombies live for 1 second
      And a portal's closing takes 100 seconds
      When the battle runs for 165 seconds
      Then the outcome is stopped
      And the clock is finished
      And the obstacle to victory is p2

  @PORTAL-09 @inferred
  Rule: Creation draws an interval, and then a point within it
    A new portal draws an interval, and then a point within it for its first child. That point is `R(interval)`, and
    both draws are from `global`. The first deadline is the time of creation plus the second. The queue is shuffled
    later, in the portal's first update.

    Rests on: Decompiler listings of another build.

    @case:order
    Scenario: The highest draw and then a middling one give half of 12 seconds
      Given the global draws are 2147483647, 1073741824
      And every library draw is 0
      When an egypt portal runs for 2 seconds
      Then the portal's first deadline is 6
      And the global stream gave 2 values

    @case:shuffle-later
    Scenario: The shuffle waits until the wave's actions have all run
      Given every draw is 1073741824
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
      And wave 1 opens an egypt portal in row 2, column 6
      When the battle runs for 20 seconds
      Then the events are:
        | event           | portal | queue                           |
        | portal-created  | p1     |                                 |
        | snapshot        |        |                                 |
        | portal-shuffled | p1     | ra, explorer, explorer, pharaoh |

  @PORTAL-10 @inferred
  Rule: An open portal emits one child an update, from the front of its queue
    An open portal emits at most one child an update, from the front of its queue. It is due when `t ≥ deadline`. It
    draws the child's level, places the child, and then draws the next interval. With `lower` the lower level of
    STRENGTH-02, the level is the upper one when `R(1) < F(v − lower)`, and equal bounds take no draw. The check that
    finds the queue empty draws nothing.

    Rests on: The site's reference model for the pace, and decompiler listings of another build for the draws.

    @case:one-an-update
    Scenario: A portal that opens late catches up by one child an update
      Given every draw is 0
      And the game runs at 2 updates a second
      And a portal's opening takes 25 seconds
      When an egypt portal runs for 45 seconds
      Then the events are:
        | event          | time | zombie | type     |
        | portal-emitted | 25   | p1.1   | ra       |
        | portal-emitted | 25.5 | p1.2   | explorer |
        | portal-emitted | 26   | p1.3   | explorer |
        | portal-emitted | 30   | p1.4   | pharaoh  |
        | portal-closing | 40   |        |          |
      And the global stream gave 6 values

    @case:level-first
    Scenario: The level is drawn before the next interval
      Given the global draws are 0, 0, 0, 2147483647
      And every library draw is 0
      And the displayed level is set to 6
      When an egypt portal runs for 2 seconds
      Then the portal's children are:
        | level |
        | 2     |
      And the portal's first deadline is 0
      And the portal's second deadline is 12

    @case:upper
    Scenario Outline: At level 6, a draw <what> gives level <level>
      Given a try for each of the steady global draws <draw>
      When a portal's child at level 6 is drawn
      Then the zombie level is <level>

      Examples:
        | case  | what              | draw       | level |
        | below | just below a half | 1073741760 | 2     |
        | half  | of exactly a half | 1073741824 | 1     |

    @case:fraction
    Scenario Outline: At level 19, whose zombie-level value is 2.8, a draw of <share> gives level <level>
      Given a try for each of the steady global draws <draw>
      When a portal's child at level 19 is drawn
      Then the zombie level is <level>

      Examples:
        | case  | share | draw       | level |
        | under | 0.75  | 1610612736 | 3     |
        | over  | 0.875 | 1879048192 | 2     |

  @PORTAL-11 @inferred
  Rule: A child appears 20 left of its portal's centre
    A portal's child appears in the portal's row, 20 left of the centre of the portal's column (DATA-06), with no row
    draw and no jitter. Its placement hook runs.

    Rests on: Decompiler listings of another build.

    @case:position
    Scenario: A portal in row 2, column 6 lets its child out at X 596
      Given every draw is 1073741824
      When an egypt portal runs for 10 seconds
      Then the portal's children are:
        | id   | row | x   |
        | p1.1 | 2   | 596 |

    @case:hook
    Scenario: A circle captures a child
      Given every draw is 1073741824
      And a battle in modern with the waves:
        | wave | type |
        | 1    |      |
      And wave 1 opens an egypt portal in row 4, column 5
      And 2 seconds into wave 1, a plain circle is activated
      When the battle runs for 25 seconds
      Then the events are:
        | event  | zombie | x   | row | cause  |
        | placed | p1.1   | 532 | 4   |        |
        | moved  | p1.1   | 744 | 2   | circle |

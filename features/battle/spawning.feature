@chapter:14
Feature: Spawning
  A wave is a list of actions, and an action creates a batch of zombies. The second zombie of a wave's first action is
  `1.2`. In a table, "852 to 881" includes both ends.

  @SPAWN-01 @documented
  Rule: An action creates its whole batch before it places any of it
    An action first creates all its zombies, in order, and only then spaces and places them. The whole batch is on the board
    before the first placement hook runs.

    Source: 05-zombie-placement, "A batch becomes a spatial queue", revision a3bd049.
    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:two-passes
    Scenario: Three creations, and then three placements
      Given every draw is 7
      When a wave in egypt spawns:
        | type     | row |
        | mummy    | 1   |
        | ra       | 2   |
        | explorer | 3   |
      Then the events are:
        | event   | zombie | type     |
        | created | 1.1    | mummy    |
        | created | 1.2    | ra       |
        | created | 1.3    | explorer |
        | placed  | 1.1    |          |
        | placed  | 1.2    |          |
        | placed  | 1.3    |          |

  @SPAWN-02 @documented
  Rule: Zombies in a row enter 80 apart
    Zombies enter to the right of the lawn, and those of one action that share a row queue up 80 apart, with a little
    jitter. A zombie enters at `X = 820 + stage offset + hit width + 80·k + J` and `Y = 222 + 76·row`. The jitter `J` is
    0..29, and `k` counts the action's earlier zombies that were assigned that row, wherever they are now.

    Source: 05-zombie-placement, "A batch becomes a spatial queue", revision a3bd049.

    @case:spacing
    Scenario Outline: Mummies are 32 wide, and only those in the same row queue up (every draw is <draw>)
      Given every draw is <draw>
      And the stage offset is set to 100
      When a wave in egypt spawns:
        | type  | row |
        | mummy | 0   |
        | mummy | 4   |
        | mummy | 0   |
        | mummy | 0   |
      Then the zombies on the board are:
        | x            | y   |
        | 952 to 981   | 222 |
        | 952 to 981   | 526 |
        | 1032 to 1061 | 222 |
        | 1112 to 1141 | 222 |

      Examples:
        | case | draw |
        | 0    | 0    |
        | 29   | 29   |
        | 30   | 30   |

    @case:moved-away
    Scenario: A zombie that the circle has taken still counts for its row
      Given every draw is 7
      And the stage offset is set to 0
      And a plain circle is on the board
      When a wave in egypt spawns:
        | type                    | row |
        | mummy                   | 0   |
        | egypt_gargantuar_danger | 0   |
      Then the zombies on the board are:
        | x          | row |
        | 744        | 2   |
        | 942 to 971 | 0   |

    @case:every-row
    Scenario: Each row has its Y, and a queue of six does not stop growing
      Given any seed
      And the stage offset is set to 0
      When a wave in egypt spawns:
        | type  | row           |
        | mummy | 0, 1, 2, 3, 4 |
        | mummy | 2, 2, 2, 2, 2 |
      Then the zombies on the board are:
        | x            | y   |
        | 852 to 881   | 222 |
        | 852 to 881   | 298 |
        | 852 to 881   | 374 |
        | 852 to 881   | 450 |
        | 852 to 881   | 526 |
        | 932 to 961   | 374 |
        | 1012 to 1041 | 374 |
        | 1092 to 1121 | 374 |
        | 1172 to 1201 | 374 |
        | 1252 to 1281 | 374 |

    @case:jitter
    Scenario: The same wave does not enter at the same places twice
      Given 3 tries with any seeds
      When a wave in egypt spawns:
        | type  | row           |
        | mummy | 0, 1, 2, 3, 4 |
      Then the positions of the zombies on the board differ between the tries

    @case:long-queue
    Scenario: The twentieth of a row enters 19 × 80 behind the first
      Given any seed
      And the stage offset is set to 0
      When a wave in egypt spawns:
        | type  | row                                                        |
        | mummy | 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 |
      Then the positions of the zombies on the board include 852 to 881 and 2372 to 2401

  @SPAWN-03 @documented
  Rule: Each action starts its own queue
    Each action queues its own zombies only, so the flag zombie does not queue behind the roster. That is, `k` in
    SPAWN-02 counts from 0 in each action.

    Source: 05-zombie-placement, "A batch becomes a spatial queue", revision a3bd049.

    @case:flag-zombie
    Scenario: The flag zombie enters beside the roster's first zombie
      Given every draw is 7
      And the stage offset is set to 0
      When a wave in egypt spawns:
        | action | type       | row |
        | 1      | mummy      | 1   |
        | 1      | mummy      | 1   |
        | 2      | mummy_flag | 1   |
      Then the zombies on the board are:
        | x          |
        | 852 to 881 |
        | 932 to 961 |
        | 852 to 881 |

  @SPAWN-04 @documented
  Rule: Width can put a later zombie ahead
    A wide zombie enters so far to the right that the next one in its row can be ahead of it. A first
    `air_missile_launcher`, which is 270 wide, enters at 1090..1119. A `skycity` after it in the same row enters at
    942..971, and so is nearer the lawn.

    Source: 05-zombie-placement, "A batch becomes a spatial queue", revision a3bd049.

    @case:launcher
    Scenario: The second zombie is ahead of the first
      Given any seed
      And the stage offset is set to 0
      When a wave in skycity spawns:
        | type                 | row |
        | air_missile_launcher | 2   |
        | skycity              | 2   |
      Then the zombies on the board are:
        | x            |
        | 1090 to 1119 |
        | 942 to 971   |

  @SPAWN-05 @documented
  Rule: In Dark, a gravestone can be a shortcut
    In the dark world, zombies can enter at a gravestone instead of the lawn's edge. A qualifying gravestone shortcut's
    `X` minus 50 then replaces `820 + stage offset` in SPAWN-02. An ordinary Dark level starts with no such gravestone.

    Source: 05-zombie-placement, "A batch becomes a spatial queue", revision a3bd049.

    @case:shortcut
    Scenario Outline: <what>
      Given every draw is 7
      And the stage offset is set to 100
      And the gravestone shortcuts in row 1 are at X <graves>
      When a wave in <world> spawns:
        | type | row |
        | dark | 1   |
      Then the zombies on the board are:
        | x   |
        | <x> |

      Examples:
        | case  | what                                     | world | graves | x          |
        | grave | A zombie 42 wide enters by the shortcut  | dark  | 500    | 492 to 521 |
        | none  | Without one it enters at the usual place | dark  | none   | 962 to 991 |
        | egypt | Another world has no shortcuts           | egypt | 500    | 962 to 991 |

  @SPAWN-06 @documented
  Rule: The hook announces a zombie before the zombie places itself
    A zombie's placement hook runs right after its position is set. It first announces the zombie to the board, and only
    then runs the zombie's own placement.

    Source: 05-zombie-placement, "The base event runs before the subclass finishes", revision a3bd049.

    @case:order
    Scenario: The circle hears of a King before the King moves, and both come before the next zombie
      Given every draw is 0
      And a plain circle is on the board
      When a wave in dark spawns:
        | type                   | row |
        | dark_king              | 0   |
        | dark_gargantuar_danger | 4   |
      Then the events are:
        | event  | zombie | cause     |
        | placed | 1.1    |           |
        | moved  | 1.1    | circle    |
        | moved  | 1.1    | placement |
        | placed | 1.2    |           |

  @SPAWN-07 @inferred
  Rule: An action draws all its rows, and then each jitter
    An action draws the rows of all its zombies, in order, before it draws any jitter. It then draws `J = U(30)` for
    each zombie, running one's hook before the next one's draw. All these draws are from `wave`. A zombie that is moved
    or rejected has already used its `J` and its place in the row. Until its turn, a zombie stands in its assigned row
    at the `X` of SPAWN-02, without `80·k + J`.

    Rests on: Decompiler listings of another build.

    @case:draws
    Scenario: Two rows, and then jitters of 29 and 8
      Given every draw is 0
      And the wave draws are 1073741824, 2000000000, 29, 38
      When a wave in egypt spawns:
        | type  |
        | mummy |
        | mummy |
      Then the events are:
        | event   | row | x   |
        | created | 2   | 852 |
        | created | 4   | 852 |
        | placed  | 2   | 881 |
        | placed  | 4   | 860 |

    @case:rejected
    Scenario: A rejected King has used a jitter and a place
      Given every draw is 0
      And the wave draws are 1, 2
      And dark_king holds the rows 0, 1, 2, 3, 4
      When a wave in dark spawns:
        | type      | row |
        | dark_king | 0   |
        | dark      | 0   |
      Then the events are:
        | event    | x   |
        | placed   | 853 |
        | rejected |     |
        | placed   | 944 |

  @SPAWN-08 @inferred
  Rule: The stage offset is 0, and the leftmost shortcut of a row counts
    No standard world shifts the place where its zombies enter: the stage offset of SPAWN-02 is 0. A gravestone shortcut
    (SPAWN-05) serves its own row, and of several the leftmost counts.

    Rests on: Decompiler listings of another build.

    @case:shortcuts
    Scenario: Three shortcuts in row 1, and none in row 2
      Given every draw is 0
      And the gravestone shortcuts in row 1 are at X 600, 400, 500
      When a wave in dark spawns:
        | type | row |
        | dark | 1   |
        | dark | 2   |
      Then the zombies on the board are:
        | x   |
        | 392 |
        | 862 |

  @SPAWN-09 @assumed
  Rule: A wave runs its roster, its dinosaurs, its portals and its flag zombie
    A wave's actions run in this order: the roster, the dinosaurs, the portals, and then the flag zombie.

    Rests on: Our choice. The analysis says only that these are separate actions.

    @case:order
    Scenario: A wave that has all four
      Given every draw is 0
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
      And wave 1 brings the flag zombie tutorial_flag
      And wave 1 opens an egypt portal in row 1, column 5
      And wave 1 brings a stego in row 3
      When the battle runs for 17.5 seconds
      Then the events are:
        | event          | zombie | type  | row |
        | placed         | 1.1    |       |     |
        | dinosaur       |        | stego | 3   |
        | portal-created |        |       | 1   |
        | placed         | 1.flag |       |     |

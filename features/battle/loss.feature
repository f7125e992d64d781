@chapter:25
Feature: Loss and progression
  A level is lost when a zombie gets far enough to the left. After a victory, the server decides what comes next.

  @LOSS-01 @documented
  Rule: The level is lost at X 120
    The level is lost when a qualifying zombie (LOSS-02) gets 80 past the lawn's left edge. The test is
    `X − 200 ≤ ZombieWinPositionX` (−80), that is `X ≤ 120`.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:boundary
    Scenario Outline: A zombie at X <x>
      Given the board holds:
        | type  | x   | canTriggerWin |
        | mummy | 500 | yes           |
        | mummy | <x> | yes           |
      When loss is checked
      Then the level <is> lost

      Examples:
        | case   | x      | is     |
        | past   | 60     | is     |
        | on     | 120    | is     |
        | before | 120.25 | is not |

    @case:setting
    Scenario: The setting moves the boundary
      Given the setting ZombieWinPositionX is 16
      And a try with a mummy at each of X 216 and 216.25
      When loss is checked
      Then the level is lost up to X 216

    @case:in-battle
    Scenario: A battle ends there and then
      Given every draw is 1073741824
      And a battle in egypt with the waves:
        | wave | type  | canTriggerWin |
        | 1    | mummy | yes           |
        | 2    | mummy | yes           |
      And 2 seconds into wave 1, zombie 1.1 is moved to X 100
      When the battle runs
      Then the level is lost
      And the events are:
        | event        | zombie |
        | wave-started |        |
        | lost         | 1.1    |

    @case:every-row
    Scenario Outline: A zombie of row <case> loses the level
      Given any seed
      And a battle in egypt with the waves:
        | wave | type  | row    | canTriggerWin |
        | 1    | mummy | <case> | yes           |
        | 3    |       |        |               |
      And 2 seconds into wave 1, zombie 1.1 is moved to X 120
      When the battle runs for 16 seconds
      Then the level is lost

      Examples:
        | case |
        | 0    |
        | 1    |
        | 2    |
        | 3    |
        | 4    |

  @LOSS-02 @documented
  Rule: Only a zombie with CanTriggerZombieWin loses the level
    A zombie can lose the player the level only if it has `CanTriggerZombieWin`. A negative wave marker, such as a
    portal's child has, does not exempt it.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:who
    Scenario Outline: <what>
      Given the board holds:
        | type  | x  | canTriggerWin | marker   |
        | mummy | 60 | <can>         | <marker> |
      When loss is checked
      Then the level <is> lost

      Examples:
        | case   | what                             | can | marker | is     |
        | cannot | One without it passes harmlessly | no  | 0      | is not |
        | child  | A portal's child loses the level | yes | -5     | is     |

  @LOSS-03 @documented
  Rule: A board flag moves the boundary by 30
    A flag on the board can move the boundary at which the level is lost (LOSS-01) by 30.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:thirty
    Scenario: With the flag, the boundary is 30 to one side of 120
      Given the flag that moves the boundary is turned on
      And a try with a mummy at each of X 90, 90.25, 150 and 150.25
      When loss is checked
      Then the level is lost up to X 90 or 150

  @LOSS-04 @inferred
  Rule: That flag moves the boundary to X 150
    The board flag that moves the boundary makes the level lost sooner, not later. With the flag of LOSS-03, the level
    is lost at `X ≤ 150`.

    Rests on: Decompiler listings of another build.

    @case:earlier
    Scenario: The level is lost sooner, not later
      Given the flag that moves the boundary is turned on
      And a try with a mummy at each of X 150 and 150.25
      When loss is checked
      Then the level is lost up to X 150

  @LOSS-05 @assumed
  Rule: A zombie that does not count for health does not lose the level
    A zombie that does not count for a wave's health, by its state or its flags, cannot lose the player the level. The
    loss check's gates are those of HEALTH-02 and HEALTH-04.

    Rests on: Our choice. The analysis mentions gates on state and flags, and does not list them.

    @case:gates
    Scenario Outline: A zombie past the boundary, in <state> with the flags <flags>
      Given the board holds:
        | type  | x  | state   | flags   |
        | mummy | 60 | <state> | <flags> |
      When loss is checked
      Then the level <is> lost

      Examples:
        | case    | state            | flags | is     |
        | dying   | ZS_MowedDown     | 2     | is not |
        | no-flag | ZS_Walk          | 5     | is not |
        | counted | ZS_StuckInGround | 3     | is     |

  @PROGRESS-01 @documented
  Rule: The server's reply decides the progress
    After a victory the client sends its end-of-level request, and adopts the progress in the reply. It does not add one by
    itself, and does not go on without a reply.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:reply
    Scenario Outline: <what>
      When a level is won with a stored progress of 10, and the server's reply is <reply>
      Then the stored progress is <progress>
      And the next level is <next>

      Examples:
        | case   | what                          | reply | progress | next |
        | usual  | The usual reply is one more   | 11    | 11       | 12   |
        | same   | The server can repeat a level | 10    | 10       | 11   |
        | jump   | The server can skip ahead     | 40    | 40       | 41   |
        | silent | Without a reply, play stops   | none  | 10       | none |

    @case:run
    Scenario Outline: A run from level <first> ends with <case>
      Given every draw is 1073741824
      And the game runs at 4 updates a second
      And zombies live for 1 second
      When egypt is played from a stored progress of <from>, and the server's replies are <replies>
      Then the levels played are <levels>
      And the stored progress is <progress>
      And the end of the run is <case>

      Examples:
        | case       | first | from | replies | levels  | progress |
        | no-reply   | 1     | 0    | 2, 1    | 1, 3, 2 | 1        |
        | boss       | 4     | 3    | 4, 5    | 4       | 4        |
        | last-level | 1     | 0    | 149, 1  | 1       | 149      |

    @case:no-victory @assumed
    Scenario: A lost level asks the server nothing
      Given every draw is 1073741824
      And the game runs at 4 updates a second
      And walking is turned on
      When egypt is played from a stored progress of 0, and the server's replies are 1
      Then the levels played are 1
      And the stored progress is 0
      And the end of the run is loss

  @PROGRESS-02 @documented
  Rule: Play goes on while the progress is at most 148
    Play goes on to the next level only while the progress that the server returns is at most 148.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:last
    Scenario Outline: A reply of <reply>
      When a level is won with a stored progress of 147, and the server's reply is <reply>
      Then the stored progress is <reply>
      And the next level is <next>

      Examples:
        | case | reply | next |
        | 148  | 148   | 149  |
        | 149  | 149   | none |

  @PROGRESS-03 @documented
  Rule: Nothing of the battlefield is saved
    No battlefield is saved: waves, zombies and row history are not restored. The loot records are saved separately.

    Source: 06-timing-and-completion, "Loss and continuation inspect different state again", revision a3bd049.

    @case:fresh-board
    Scenario: The same level with the same draws gives the same rows again
      Given every draw is 214748364
      And the game runs at 4 updates a second
      And zombies live for 1 second
      When egypt is played from a stored progress of 0, and the server's replies are 0, 0
      Then the number of levels played is 3
      And the number of rows given in the first level is at least 1
      And the number of different sequences of rows is 1

    @case:loot-records
    Scenario: The loot records grow from level to level
      Given every draw is 1073741824
      And the game runs at 4 updates a second
      And zombies live for 1 second
      And a player with no loot records yet
      When egypt is played from a stored progress of 20, and the server's replies are 21
      Then the lengths played are about 4 and 8

  @PROGRESS-04 @assumed
  Rule: The streams run on from level to level
    In a run of levels no stream is seeded again: each level goes on from where the one before it stopped. The game
    itself seeds its streams again for each level.

    Rests on: Our convention, so that one request can play several levels.

    @case:run-on
    Scenario: The same level played twice spends twice the draws
      Given every draw is 1073741824
      And the game runs at 4 updates a second
      And zombies live for 1 second
      When egypt is played from a stored progress of 0, and the server's replies are 0
      Then the designer stream gave 12 values

    @case:rows
    Scenario: Level 1's budgets buy 1, 1, 1, 2, 2 and 6 mummies, which with the flag zombie take 14 rows
      Given every draw is 1073741824
      And the setting ZombieTypeCount is 0
      And the game runs at 4 updates a second
      And zombies live for 1 second
      When egypt is played from a stored progress of 0, and the server's replies are 149
      Then the number of rows given in the first level is 14

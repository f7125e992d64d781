@chapter:26
Feature: Running a whole battle
  The evidence covers neither plants' attacks, nor walking, nor the length of animations. These conventions stand in for
  them, so that the other rules can run together. Wave 3's second instruction creates the zombie `3.2`.

  @BATTLE-01 @assumed
  Rule: Time advances in equal updates
    A battle's time advances in equal updates, by default 100 a second. With `tickRate` that rate, update `n`, counted
    from 0, has `t = F(n / tickRate)` and `Δt = F(1 / tickRate)`. A timer ends in the first update with
    `t ≥ F(start + length)`. So an animation of length 0 ends in the update in which it starts, but for a roar, as a
    hole takes one step an update (SMOKE-08).

    Rests on: Our convention. The analysis gives no rate of updates.

    @case:default-rate
    Scenario: By default an update is a hundredth of a second
      Given zombies live for 0.125 seconds
      And the board holds:
        | id | type  |
        | a  | mummy |
      When the zombies are followed for 1 second
      Then the event died comes at 0.13 seconds

    @case:timer
    Scenario Outline: At 4 updates a second, a timer of <length> from 1 ends at <end>
      Given the game runs at 4 updates a second
      And dying takes <length> seconds
      And the board holds:
        | id | type  |
        | a  | mummy |
      And at 1 second, zombie a is killed
      When the zombies are followed for <end> seconds
      Then the event removed comes at <end> seconds

      Examples:
        | case    | length | end  |
        | exact   | 0.5    | 1.5  |
        | at-once | 0      | 1    |
        | between | 0.6    | 1.75 |

    @case:time-limit
    Scenario: A battle stops with the last update within its time limit
      Given every draw is 0
      And the game runs at 4 updates a second
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
      When the battle runs for 2.6 seconds
      Then the outcome is stopped
      And the time of the last update is 2.5
      And the clock is not finished

    @case:portal-at-once
    Scenario: A portal's animations of no length take no update
      Given every draw is 0
      And the game runs at 2 updates a second
      And a portal's opening takes 0 seconds
      And a portal's closing takes 0 seconds
      When an egypt portal runs for 45 seconds
      Then the events are:
        | event          | time |
        | portal-opened  | 0    |
        | portal-closing | 40   |
        | portal-removed | 40   |

    @case:circle-at-once
    Scenario: Nor do the circle's
      Given the game runs at 2 updates a second
      And the circle's opening takes 0 seconds
      And the circle's closing takes 0 seconds
      And at 1 second, a plain circle is activated
      When the circle runs for 20 seconds
      Then the events are:
        | event          | time |
        | circle-looping | 1    |
        | circle-closing | 16   |
        | circle-removed | 16   |

  @BATTLE-02 @assumed
  Rule: An update has a fixed order
    Every update takes the parts of a battle in the same order. It runs the script's entries other than taps; the wave
    clock; taps; portals, smoke holes and pipes, each in order of creation; the circle; the zombies in list order
    (lifetime, walking, end of the rush, retreat); erasures; loss; and victory. The page docs/update-order.md gives the
    events of each step.

    Rests on: Our convention. The analysis describes each part, and not their order.

    @case:order
    Scenario: Everything that falls due at 10 seconds
      Given every draw is 0
      And the game runs at 1 update a second
      And the countdown takes 6 seconds
      And a battle in steam with the waves:
        | wave | type         | row |
        | 1    | steam_armor2 | 1   |
        | 1    | steam_worker | 0   |
        | 1    | steam_worker | 2   |
        | 2    |              |     |
        | 3    |              |     |
      And wave 1 opens an egypt portal in row 4, column 6
      And a portal's opening takes 4 seconds
      And a smoke hole with a start time of 10 seconds
      And a pipe in row 0, from column 6 to column 4
      And at 9 seconds, a plain circle is activated
      And at 10 seconds, the player taps the button
      And at 10 seconds, zombie 1.1 is killed
      And dying takes 0 seconds
      And at 10 seconds, zombie 1.2 is moved to X 616
      And at 10 seconds, zombie 1.3 is moved to X 100
      When the battle runs
      Then the events include, in this order:
        | event          | time | zombie |
        | died           | 10   | 1.1    |
        | wave-started   | 10   |        |
        | portal-opened  | 10   |        |
        | smoke-roar     | 10   |        |
        | pipe-entered   | 10   | 1.2    |
        | circle-looping | 10   |        |
        | removed        | 10   | 1.1    |
        | erased         | 10   | 1.1    |
        | lost           | 10   | 1.3    |

    @case:tap-after-clock
    Scenario: A tap comes after the clock, and so finds the button that the same update showed
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And at 0 seconds, the player taps the button
      When the battle runs for 1 second
      Then the event wave-started comes at 0 seconds

    @case:loss-before-victory
    Scenario: A zombie that does not block victory loses the level in the update that would have won it
      Given every draw is 0
      And the game runs at 1 update a second
      And a battle in egypt with the waves:
        | wave | type  | conditions |
        | 1    | mummy | squidified |
      And 20 seconds into wave 1, zombie 1.1 is moved to X 100
      When the battle runs
      Then the events are:
        | event    | time |
        | finished | 37   |
        | lost     | 37   |
      And the level is lost

  @BATTLE-03 @assumed
  Rule: The script does what plants would
    A battle has no plants that fight, so the request's script does what they would. Harm, changes of state, moves,
    blockers, clearings and the circle's activations all come from it. An optional lifetime kills each zombie that long
    after its creation.

    Rests on: Our convention. The analysis does not cover plants' attacks.

    @case:script
    Scenario: A script harms, changes and moves zombies
      Given the board holds:
        | id | type  | row | x   |
        | a  | mummy | 1   | 700 |
        | b  | mummy | 2   | 600 |
      And at 1 second, zombie a takes 70 damage
      And at 2 seconds, zombie a enters the state ZS_Eat
      And at 3 seconds, zombie a comes under icecubed
      And at 4 seconds, zombie a is moved to X 500
      And at 5 seconds, zombie b is moved to row 4
      And at 6 seconds, every zombie is killed
      When the zombies are followed for 6 seconds
      Then the events are:
        | event   | time | zombie | body | state  | conditions | fromX | fromRow | x   | row | cause  |
        | harmed  | 1    | a      | 200  |        |            |       |         |     |     |        |
        | changed | 2    | a      |      | ZS_Eat | none       |       |         | 700 | 1   |        |
        | changed | 3    | a      |      | ZS_Eat | icecubed   |       |         |     |     |        |
        | moved   | 4    | a      |      |        |            | 700   | 1       | 500 | 1   | script |
        | moved   | 5    | b      |      |        |            | 600   | 2       | 600 | 4   | script |
        | died    | 6    | a      |      | ZS_Die |            |       |         |     |     | script |
        | died    | 6    | b      |      | ZS_Die |            |       |         |     |     | script |

    @case:portal-child
    Scenario: A script can name a portal's child
      Given every draw is 1073741824
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
        | 2    | tutorial |
      And wave 1 opens an egypt portal in row 2, column 6
      And at 40 seconds, zombie p1.1 is killed
      When the battle runs for 40 seconds
      Then the events are:
        | event | time | zombie |
        | died  | 40   | p1.1   |

    @case:in-a-pipe
    Scenario: A script cannot change the state of a zombie inside a pipe, or remove one twice
      Given the board holds:
        | id | type  | state            |
        | a  | mummy | ZS_StuckInGround |
      And at 1 second, zombie a enters the state ZS_Eat
      And at 2 seconds, zombie a is removed
      And at 2 seconds, zombie a is removed
      When the zombies are followed for 3 seconds
      Then the event changed never comes
      And the event removed comes at 2 seconds

    @case:lifetime
    Scenario: A lifetime runs from each zombie's own creation
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
        | 3    | mummy |
      And zombies live for 6 seconds
      And the game runs at 2 updates a second
      When the battle runs for 25 seconds
      Then the events are:
        | event | time | zombie | cause    |
        | died  | 18   | 1.1    | lifetime |
        | died  | 24.5 | 2.1    | lifetime |

  @BATTLE-04 @assumed
  Rule: A free zombie walks at 64 times its Speed
    If walking is on, a free zombie walks left at a steady speed. Its `X` falls by `64 · Speed · pace · Δt` an update.
    Kings, Fishermen and retreating leaders stand still. Free, like idle in KING-09, means not stunned, in a pipe or
    dying. In a pipe means in the state `ZS_StuckInGround`, however it came to be so. Hostile means blocking under
    WIN-03.

    Rests on: Our convention. The analysis does not cover walking.

    @case:speed
    Scenario: In four updates of a quarter second, a Speed of 0.25 covers 16
      Given walking is turned on
      And the game runs at 4 updates a second
      And the board holds:
        | id      | type            | x   | state            | leader |
        | walker  | explorer        | 700 |                  |        |
        | king    | dark_king       | 700 |                  |        |
        | angler  | beach_fisherman | 700 |                  |        |
        | dying   | explorer        | 700 | ZS_Die           |        |
        | in-pipe | explorer        | 700 | ZS_StuckInGround |        |
        | leader  | explorer        | 234 |                  | yes    |
      When the zombies are followed for 0.75 seconds
      Then the zombies on the board are:
        | id      | x   |
        | walker  | 684 |
        | king    | 700 |
        | angler  | 700 |
        | dying   | 700 |
        | in-pipe | 700 |
        | leader  | 230 |

    @case:off
    Scenario: By default nobody walks
      Given the board holds:
        | id | type     | x   |
        | a  | explorer | 700 |
      When the zombies are followed for 5 seconds
      Then the zombies on the board are:
        | id | x   |
        | a  | 700 |

    @case:stunned
    Scenario: A stunned zombie stands still
      Given every draw is 0
      And walking is turned on
      And a battle in egypt with the waves:
        | wave | type     |
        | 1    | explorer |
        | 2    | explorer |
      And at 10 seconds, a costume circle is activated
      When the battle runs for 20 seconds
      Then the zombies on the board are:
        | id  | x   |
        | 1.1 | 744 |

  @BATTLE-05 @assumed
  Rule: Animations take 1 second unless the request says otherwise
    Animation lengths are inputs, 1 second each by default: a portal's opening and closing, a roar, the circle's start and
    end, and the time from death to removal. A removed zombie stops counting for the wave's health at once, and is erased at
    the end of that update.

    Rests on: Our convention. The analysis does not give the length of animations.

    @case:death
    Scenario: A zombie is removed and erased 1 second after it dies
      Given the board holds:
        | id | type  |
        | a  | mummy |
        | b  | mummy |
      And at 2 seconds, zombie a is killed
      When the zombies are followed for 5 seconds
      Then the events are:
        | event   | time | zombie |
        | died    | 2    | a      |
        | removed | 3    | a      |
        | erased  | 3    | a      |

    @case:portal
    Scenario: A portal takes 1 second to open and 1 to close
      Given every draw is 0
      When an egypt portal runs for 45 seconds
      Then the events are:
        | event          | time |
        | portal-opened  | 1    |
        | portal-closing | 40   |
        | portal-removed | 41   |

    @case:removed
    Scenario: A removed zombie stops counting before it is erased
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And 1 second into wave 1, zombie 1.1 is removed
      When the battle runs for 14 seconds
      Then the events are:
        | event   | time | health |
        | removed | 13   |        |
        | health  | 13   | 0      |
        | erased  | 13   |        |

  @BATTLE-06 @assumed
  Rule: Script entries run earliest first, and then as listed
    A script's entry runs in the update nearest to its time. That is update `round(seconds · tickRate)`, halves rounding
    up. The entries that are due run earliest first, and then as listed. One that is timed from a wave lapses if the
    next wave starts first. One whose zombie is not on the board does nothing, and is reported as skipped. So is one for
    `all` when the board is empty.

    Rests on: Our convention, as scripts are ours.

    @case:order
    Scenario: Entries listed out of order, two of them for the same update
      Given the game runs at 2 updates a second
      And the board holds:
        | id | type  |
        | a  | mummy |
      And at 3 seconds, zombie a is moved to X 300
      And at 1.25 seconds, zombie a is moved to X 500
      And at 1.5 seconds, zombie a is moved to X 400
      When the zombies are followed for 5 seconds
      Then the events are:
        | event | time | x   |
        | moved | 1.5  | 500 |
        | moved | 1.5  | 400 |
        | moved | 3    | 300 |

    @case:absent
    Scenario: An entry that comes too early is skipped, and one that comes too late lapses
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
        | 3    | mummy |
      And 25 seconds into wave 1, zombie 1.1 is killed
      And at 5 seconds, zombie 1.1 is killed
      And at 38 seconds, zombie 2.1 is killed
      When the battle runs for 39 seconds
      Then the events are:
        | event   | time | entry | zombie |
        | skipped | 5    | 1     |        |
        | died    | 38   |       | 2.1    |

    @case:all-on-empty-board
    Scenario: An entry for every zombie is skipped while there is none
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
      And at 5 seconds, every zombie is killed
      When the battle runs for 6 seconds
      Then the events are:
        | event   | time | entry |
        | skipped | 5    | 0     |

  @BATTLE-07 @assumed
  Rule: Damage takes the helmet, then the body
    Damage comes off the helmet and then the body, and a zombie whose body reaches 0 dies. Entering any state that HEALTH-04
    excludes is a death, with its loot check and its removal after the death animation. A dying zombie takes no damage and
    no new state, and its rush does not end. A zombie's update ends with KING-09 and then its removal timer. A step of
    walking is `F(64 · F(Speed) · pace · Δt)`.

    Rests on: Our convention. The analysis does not cover harm to zombies.

    @case:helmet-first
    Scenario: A cone of 370 over a body of 270
      Given the board holds:
        | id | type         |
        | a  | mummy_armor1 |
      And at 1 second, zombie a takes 300 damage
      And at 2 seconds, zombie a takes 339 damage
      And at 3 seconds, zombie a takes 500 damage
      And at 3.5 seconds, zombie a takes 1 damage
      When the zombies are followed for 3.5 seconds
      Then the events are:
        | event  | time | helmet | body | cause  |
        | harmed | 1    | 70     | 270  |        |
        | harmed | 2    | 0      | 1    |        |
        | harmed | 3    | 0      | 0    |        |
        | died   | 3    |        |      | script |

    @case:excluded-state
    Scenario: Turning to ash is a death, and nothing changes it afterwards
      Given the rush is turned on
      And the board holds:
        | id | type  |
        | a  | mummy |
      And at 1 second, zombie a enters the state ZS_Ash
      And at 1.25 seconds, zombie a enters the state ZS_Walk
      And at 1.5 seconds, zombie a is killed
      And at 1.75 seconds, zombie a is moved to X 700
      When the zombies are followed for 3 seconds
      Then the events are:
        | event   | time | state  | cause  |
        | died    | 1    | ZS_Ash | script |
        | removed | 2    |        |        |
      And the event changed never comes
      And the event rush-ended never comes

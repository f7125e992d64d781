@chapter:22
Feature: Smoke
  A smoke hole of Steam alerts, roars, and then harms the plants around it until its smoke is cleared. Holes and plants
  are numbered from 0, in the order given. In a scenario, the holes stand in column 5 from row 1 down, and a pass deals
  30 damage.

  @SMOKE-01 @documented
  Rule: A hole alerts after 3 seconds, and roars at its start time
    A smoke hole has two timers, one for its alert and one for its roar, and neither waits for the other. A hole started
    at `t` alerts at `t + 3`. Its roar is due at `t` plus its start time (STEAM-04), whenever the alert comes.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:timers
    Scenario Outline: A start time of <start> is not counted from the alert
      Given a smoke hole with a start time of <start> seconds
      When the smoke runs for 35 seconds
      Then the event smoke-alert comes at about 3 seconds
      And the event smoke-roar comes at about <start> seconds

      Examples:
        | case | start |
        | 15   | 15    |
        | 30   | 30    |

    @case:early-roar
    Scenario: The roar does not wait for the alert
      Given a smoke hole with a start time of 2 seconds
      When the smoke runs for 5 seconds
      Then the event smoke-roar comes at about 2 seconds

  @SMOKE-02 @documented
  Rule: Smoke becomes active when the roar ends
    A hole's smoke becomes active when its roar animation ends, not when it begins.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:after-roar
    Scenario: A roar of 4 seconds from 15 makes the smoke active at 19
      Given a smoke hole with a start time of 15 seconds
      And a roar takes 4 seconds
      When the smoke runs for 19.7 seconds
      Then the event smoke-active comes about 4 seconds after the event smoke-roar
      And the event smoke-pass never comes

  @SMOKE-03 @documented
  Rule: Smoke deals a pass whenever it has gathered more than a second
    Active smoke harms plants about once a second. It accumulates the time of each update. When the total is strictly
    above 1, the smoke deals one pass of its damage and subtracts 1.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:passes
    Scenario Outline: <what>
      When active smoke is given steps of <steps> seconds
      Then the passes of the steps are <passes>
      And the time left over is <left>

      Examples:
        | case      | what                        | steps                  | passes     | left |
        | exactly-1 | Exactly 1 is not enough     | 0.5, 0.5               | 0, 0       | 1    |
        | above-1   | Just above 1 is             | 0.5, 0.5, 0.25         | 0, 0, 1    | 0.25 |
        | remainder | What is above 1 is not lost | 0.75, 0.75, 0.75, 0.75 | 0, 1, 1, 0 | 1    |

    @case:damage
    Scenario: A pass deals the hole's damage, and one comes every second
      Given a smoke hole with a start time of 15 seconds
      And a roar takes 1 second
      When the smoke runs for 21 seconds
      Then the events include, in this order:
        | event      | hole | damage |
        | smoke-pass | 0    | 30     |
        | smoke-pass | 0    | 30     |
        | smoke-pass | 0    | 30     |
      And the event smoke-pass comes about 1 second after the event smoke-active
      And every time between smoke passes is about 1

    @case:own-damage
    Scenario: The smoke of a late level deals its own damage
      Given a smoke hole with a start time of 5 seconds
      And the damage of smoke and pipes is set to 65
      When the smoke runs for 12 seconds
      Then the events include, in this order:
        | event      | damage |
        | smoke-pass | 65     |

  @SMOKE-04 @documented
  Rule: A pass hits one plant a cell, in the 3 × 3 block
    A pass of smoke hits at most one plant in each cell of the 3 × 3 block around the hole, however many are stacked
    there.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:block
    Scenario: The eight neighbours and the hole's own cell are hit once each, and nothing farther away
      Given these plants stand on the lawn:
        | row | column |
        | 1   | 4      |
        | 1   | 5      |
        | 1   | 6      |
        | 2   | 4      |
        | 2   | 5      |
        | 2   | 5      |
        | 2   | 5      |
        | 2   | 6      |
        | 3   | 4      |
        | 3   | 5      |
        | 3   | 6      |
        | 0   | 5      |
        | 4   | 5      |
        | 2   | 3      |
        | 2   | 7      |
      When smoke from row 2, column 5 makes one pass
      Then the cells of the plants hit are:
        | row | column |
        | 1   | 4      |
        | 1   | 5      |
        | 1   | 6      |
        | 2   | 4      |
        | 2   | 5      |
        | 2   | 6      |
        | 3   | 4      |
        | 3   | 5      |
        | 3   | 6      |

    @case:edges
    Scenario Outline: Smoke from row <case> reaches one row up and one down, as far as the lawn goes
      Given these plants stand on the lawn:
        | row | column |
        | 0   | 5      |
        | 1   | 5      |
        | 2   | 5      |
        | 3   | 5      |
        | 4   | 5      |
      When smoke from row <case>, column 5 makes one pass
      Then the plants hit are <plants>, in any order

      Examples:
        | case | plants     |
        | 0    | 0 and 1    |
        | 1    | 0, 1 and 2 |
        | 3    | 2, 3 and 4 |
        | 4    | 3 and 4    |

    @case:other-column
    Scenario: The block goes with the hole's column
      Given these plants stand on the lawn:
        | row | column |
        | 2   | 0      |
        | 2   | 2      |
        | 2   | 3      |
        | 2   | 5      |
      When smoke from row 2, column 1 makes one pass
      Then the plants hit are 0 and 1, in any order

  @SMOKE-05 @documented
  Rule: Smoke never expires
    Active smoke has no time limit. It ends only when a clearing, such as `blow_off` or `absorb`, completes.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:lasts
    Scenario: Smoke still deals damage after a minute
      Given a smoke hole with a start time of 5 seconds
      And a roar takes 1 second
      When the smoke runs for 66.5 seconds
      Then the number of smoke passes is 59 to 61

    @case:cleared
    Scenario: A clearing ends it
      Given a smoke hole with a start time of 5 seconds
      And a roar takes 1 second
      And at 10 seconds, the smoke of hole 0 is cleared
      When the smoke runs for 16 seconds
      Then the number of smoke passes is at least 2
      And no smoke pass is above 10.3

  @SMOKE-06 @documented
  Rule: After a clearing, the alert comes in 5 seconds and the roar in 8
    A hole whose smoke was cleared alerts again after 5 seconds, and roars 3 seconds after that. So a clearing at `t`
    puts the next alert at `t + 5` and the next roar at `t + 8`. The start time is not used again. An extra delay can
    put them off: SMOKE-09 says how.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:cooldown
    Scenario Outline: A clearing at 20 with an extra delay of <extra>
      Given a smoke hole with a start time of 15 seconds
      And a roar takes 1 second
      And at 20 seconds, the smoke of hole 0 is cleared with an extra delay of <extra> seconds
      When the smoke runs for 40 seconds
      Then the event smoke-alert comes at about 3 and <alert> seconds
      And the event smoke-roar comes at about 15 and <roar> seconds

      Examples:
        | case  | extra | alert | roar |
        | plain | 0     | 25    | 28   |

      @assumed
      Examples:
        | case    | extra | alert | roar |
        | delayed | 4     | 29    | 32   |

  @SMOKE-07 @documented
  Rule: Every hole hears of a clearing
    The clearing of one hole's smoke is broadcast to every hole, with no word of which hole's smoke it was.

    Source: 03-world-modifiers, "Steam: fixed board systems and separate clocks", revision a3bd049.

    @case:broadcast
    Scenario: Two smoking holes cannot tell whose smoke was cleared
      Given a smoke hole with a start time of 15 seconds
      And a smoke hole with a start time of 15 seconds
      And a roar takes 1 second
      And at 20 seconds, the smoke of hole 1 is cleared
      When the smoke runs for 30 seconds
      Then the event smoke-cleared comes at about 20 and 20 seconds
      And the event smoke-roar comes at about 15, 15, 28 and 28 seconds

  @SMOKE-08 @inferred
  Rule: A hole takes one step an update, and any hole restarts on a clearing
    Every hole restarts its cooldown (SMOKE-06) when any smoke is cleared, whatever its own state. A hole's deadlines
    are inclusive. An update makes at most one change of state and at most one pass. The accumulator starts from 0 at
    each activation.

    Rests on: Decompiler listings of another build, and the site's reference model for the passes.

    @case:one-pass
    Scenario: Steps of 1, 3 and 0 seconds give 0, 1 and 2 passes in all
      When active smoke is given steps of 1, 3, 0 seconds
      Then the passes of the steps are 0, 1, 1
      And the time left over is 2

    @case:waiting-hole
    Scenario: A hole that was still waiting roars early after another's clearing
      Given a smoke hole with a start time of 5 seconds
      And a smoke hole with a start time of 30 seconds
      And at 10 seconds, the smoke of hole 0 is cleared
      When the smoke runs for 35 seconds
      Then the event smoke-roar comes at about 5, 18 and 18 seconds

    @case:one-change @assumed
    Scenario: Deadlines are inclusive, and a roar of no length still takes an update
      Given a smoke hole with a start time of 5 seconds
      And the game runs at 2 updates a second
      And a roar takes 0 seconds
      When the smoke runs for 6 seconds
      Then the events are:
        | event        | time |
        | smoke-alert  | 3    |
        | smoke-roar   | 5    |
        | smoke-active | 5.5  |

    @case:fresh-accumulator
    Scenario: Time gathered before a clearing is forgotten
      Given a smoke hole with a start time of 5 seconds
      And a roar takes 1 second
      And at 6.75 seconds, the smoke of hole 0 is cleared
      When the smoke runs for 17.25 seconds
      Then the event smoke-pass comes at about 16.75 seconds

  @SMOKE-09 @assumed
  Rule: Holes start with the battle
    Smoke holes start with the battle, and do not wait for the first wave. That is at `t = 0`. Time accumulates from the
    update after the activation. A clearing's moment of completion and its extra delay are inputs. The delay is added to
    both timers of SMOKE-06, which round twice: they end at `F(F(t + 5) + F(delay))` and `F(F(t + 8) + F(delay))`.

    Rests on: Our choice. The analysis says neither when the holes start nor what the extra delay applies to.

    @case:first-pass
    Scenario: At 2 updates a second, smoke that is active at 6 first deals damage at 7.5
      Given a smoke hole with a start time of 5 seconds
      And the game runs at 2 updates a second
      When the smoke runs for 8 seconds
      Then the event smoke-active comes at 6 seconds
      And the event smoke-pass comes at 7.5 seconds

    @case:in-battle
    Scenario: In a battle, the holes do not wait for the first wave
      Given every draw is 0
      And a battle in steam with the waves:
        | wave | type         |
        | 1    | steam_worker |
      And a smoke hole with a start time of 5 seconds
      When the battle runs for 6 seconds
      Then the event smoke-roar comes at 5 seconds

  @SMOKE-10 @assumed
  Rule: The first plant listed is hit, and an alert comes before a roar
    Of the plants stacked in a cell, a pass of smoke hits the first listed. An alert is a change of state: it comes
    before a roar that is due in the same update, and it still comes if the roar was earlier. Within an update, a pass
    comes first.

    Rests on: Our choice. The analysis says neither which plant of a stack is hit nor what comes first in an update.

    @case:first-listed
    Scenario: Of two plants in a cell, the first is hit
      Given a smoke hole with a start time of 5 seconds
      And these plants stand on the lawn:
        | row | column |
        | 4   | 0      |
        | 1   | 5      |
        | 1   | 5      |
        | 2   | 6      |
      When the smoke runs for 7.5 seconds
      Then the events are:
        | event      | plants |
        | smoke-pass | 1, 3   |

    @case:alert
    Scenario Outline: With a start time of <start>, the roar is at <roar> and the alert still at 3
      Given a smoke hole with a start time of <start> seconds
      And the game runs at 2 updates a second
      When the smoke runs for 5 seconds
      Then the event smoke-alert comes at 3 seconds
      And the event smoke-roar comes at <roar> seconds

      Examples:
        | case    | start | roar |
        | tie     | 3     | 3.5  |
        | earlier | 1     | 1    |

@chapter:18
Feature: The wave clock
  The wave clock decides when the next wave starts. A wave is large if it is a flag wave or the final one. Wave 0 is the
  opening countdown.

  A draw of 1073741824 is the middle of a float's range, and makes an ordinary interval 22.5 seconds (RNG-05). "About"
  allows 0.3 seconds either way: three updates at 10 a second, which is room for any rate from there up and any order
  within an update. A time that several timers lead up to allows as much for each, as in "40 ± 0.6". The waves "before a
  large one" and the "other waves" both leave out the final wave. "Every wave" is waves 1 and up.

  @CLOCK-01 @documented
  Rule: The first wave comes after 12 seconds
    The first wave comes after a countdown of 12 seconds, or 5 in conveyor mode. A level or a perk can change the 12.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.

    Background:
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 5

    @case:usual
    Scenario: The usual countdown
      When the clock runs for 20 seconds
      Then the event wave-started comes at about 12 seconds

    @case:conveyor
    Scenario: Conveyor mode
      Given conveyor mode is turned on
      When the clock runs for 20 seconds
      Then the event wave-started comes at about 5 seconds

    @case:changed
    Scenario: A level's own countdown
      Given the countdown takes 18 seconds
      When the clock runs for 20 seconds
      Then the event wave-started comes at about 18 seconds

  @CLOCK-02 @documented
  Rule: A wave has 20 to 25 seconds, or 35 before a large one
    Each wave starts with a deadline, by which the next one is due. It is `D = t₀ + I`. The interval `I` is 20 seconds
    plus a float draw up to 5, or 35 when the next wave is large: a flag wave, or the final wave even if it is no flag
    wave.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.

    @case:intervals @inferred
    Scenario: Waves 1 to 6 of 7, with a flag every 4
      Given every draw is 1073741824
      And a clock for 7 waves of 1000 health, with a flag every 4
      When the clock runs for 180 seconds
      Then wave 1 lasts about 22.5 seconds
      And wave 2 lasts about 22.5 seconds
      And the event announced comes about 35 seconds into wave 3
      And wave 4 lasts about 22.5 seconds
      And the event announced comes about 35 seconds into wave 6

    @case:any-seed
    Scenario: Whatever the draws, an ordinary wave lasts 20 to 25 seconds, and one before a large wave 35
      Given any seed
      And a clock for 7 waves of 1000 health, with a flag every 4
      When the clock runs for 200 seconds
      Then wave 1 lasts 19.7 to 25.3 seconds
      And wave 2 lasts 19.7 to 25.3 seconds
      And the event announced comes about 35 seconds into wave 3
      And wave 4 lasts 19.7 to 25.3 seconds
      And the event announced comes about 35 seconds into wave 6

    @case:every-wave
    Scenario Outline: Each of <case> waves has its interval, with a flag every <spacing>
      Given any seed
      And the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      When the clock runs for 500 seconds
      Then the announced waves are <large>
      And every time to an announcement is about 35
      And every length of the other waves is 19.7 to 25.3

      Examples:
        | case | spacing | large        |
        | 5    | 5       | 5            |
        | 6    | 6       | 6            |
        | 7    | 4       | 4 and 7      |
        | 8    | 4       | 4 and 8      |
        | 9    | 5       | 5 and 9      |
        | 10   | 5       | 5 and 10     |
        | 11   | 6       | 6 and 11     |
        | 12   | 4       | 4, 8 and 12  |
        | 13   | 5       | 5, 10 and 13 |
        | 14   | 5       | 5, 10 and 14 |
        | 15   | 5       | 5, 10 and 15 |

    @case:varies
    Scenario: Of 98 ordinary intervals, some are short and some are long
      Given any seed
      And the game runs at 10 updates a second
      And a clock for 100 waves of 1000 health, with a flag every 100
      When the clock runs for 2700 seconds
      Then the lengths of the other waves include below 21.5 and above 23.5

  @CLOCK-03 @documented
  Rule: Reaching the threshold makes the deadline due
    Once a wave's remaining health is down to its threshold, its deadline moves up to the present. That is, when
    `H ≤ T`, `D` becomes `min(D, t)`.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.

    @case:boundary
    Scenario Outline: With a threshold of 750, <health> health is left after 10 seconds
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 5
      And the setting MinNextWaveHealthPercentage is 0.75
      And the setting MaxNextWaveHealthPercentage is 0.75
      And 10 seconds into wave 1, the wave's health becomes <health>
      When the clock runs for 40 seconds
      Then wave 1 lasts <length> seconds

      Examples:
        | case  | health | length       |
        | equal | 750    | about 10     |
        | above | 751    | 19.7 to 25.3 |

    @case:stays
    Scenario: The deadline does not move back when the health does
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 5
      And 1 second into wave 1, the wave's health becomes 0
      And 2 seconds into wave 1, the wave's health becomes 1000
      When the clock runs for 40 seconds
      Then wave 1 lasts about 4 seconds

    @case:in-battle @assumed
    Scenario: A battle reports each move of the deadline once
      Given every draw is 1073741824
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And 1 second into wave 1, zombie 1.1 is killed
      When the battle runs for 17 seconds
      Then the events are:
        | event    | time | wave | deadline | cause        |
        | deadline | 0    | 0    | 12       | countdown    |
        | deadline | 12   | 1    | 47       | wave         |
        | deadline | 13   | 1    | 13       | health       |
        | deadline | 16   | 1    | 18       | announcement |

    @case:every-wave
    Scenario Outline: In each of <case> waves, losing under a third of the health makes the deadline due
      Given any seed
      And the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 6 seconds into every wave, the wave's health becomes 699
      When the clock runs for 200 seconds
      Then every length of the other waves is about 6
      And every time to an announcement is about 6
      And wave <case> lasts about 6 seconds

      Examples:
        | case | spacing |
        | 5    | 5       |
        | 6    | 6       |
        | 7    | 4       |
        | 8    | 4       |
        | 9    | 5       |
        | 10   | 5       |
        | 11   | 6       |
        | 12   | 4       |
        | 13   | 5       |
        | 14   | 5       |
        | 15   | 5       |

    @case:never-early
    Scenario Outline: In none of <case> waves is a loss of 14.9% enough
      Given any seed
      And the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 6 seconds into every wave, the wave's health becomes 851
      When the clock runs for 500 seconds
      Then every length of the other waves is 19.7 to 25.3
      And every time to an announcement is about 35
      And wave <case> lasts at least 19.7 seconds

      Examples:
        | case | spacing |
        | 13   | 5       |
        | 15   | 5       |

  @CLOCK-04 @documented
  Rule: A wave lasts at least four seconds
    The clock advances to the next wave once the deadline has come and the current wave is four seconds old. This gate
    is `t ≥ D` and `t − t₀ ≥ 4`. The four seconds hold however early the health falls, and when `H₀ = T = 0`.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.

    @case:minimum
    Scenario Outline: A wave that is wiped out after <after> seconds
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 5
      And <after> seconds into wave 1, the wave's health becomes 0
      When the clock runs for 20 seconds
      Then wave 1 lasts about <length> seconds

      Examples:
        | case  | after | length |
        | early | 0.5   | 4      |
        | late  | 5     | 5      |

    @case:no-health
    Scenario: Waves with no health come four seconds apart
      Given any seed
      And a clock for 10 waves of 0 health, with a flag every 5
      When the clock runs for 22 seconds
      Then the event wave-started comes at about 12, 16 ± 0.6 and 20 ± 0.9 seconds
      And wave 1 lasts about 4 seconds
      And wave 2 lasts about 4 seconds

    @case:every-wave
    Scenario Outline: Each of <case> waves is wiped out at once, and still has its four seconds
      Given any seed
      And the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 1 second into every wave, the wave's health becomes 0
      When the clock runs for 150 seconds
      Then every length of the other waves is about 4
      And every time to an announcement is about 4
      And wave <case> lasts about 4 seconds

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

  @CLOCK-05 @documented
  Rule: An announcement adds five seconds to the existing deadline
    A large wave is announced first, and the announcement puts the deadline off by five seconds. If the next wave is
    large, passing the gate of CLOCK-04 starts an announcement instead, and adds `HugeWaveDelay` (5) to the existing
    `D`. It does not start a timer of its own.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.

    Background:
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 2

    @case:triggered
    Scenario Outline: The threshold is reached after <after> seconds
      Given <after> seconds into wave 1, the wave's health becomes 0
      When the clock runs for 40 seconds
      Then the event announced comes about <announced> seconds into wave 1
      And wave 1 lasts <length> ± 0.6 seconds

      Examples:
        | case  | after | announced | length |
        | early | 1     | 4         | 6      |
        | late  | 10    | 10        | 15     |

    @case:untriggered
    Scenario: With no early trigger, the large wave starts after 40 seconds
      When the clock runs for 60 seconds
      Then wave 1 lasts 40 ± 0.6 seconds

    @case:setting
    Scenario: The setting gives the delay
      Given the setting HugeWaveDelay is 8
      When the clock runs for 60 seconds
      Then wave 1 lasts 43 ± 0.6 seconds

    @case:every-wave
    Scenario Outline: Each large wave of <case> comes five seconds after the threshold was reached
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 2 seconds into every wave, the wave's health becomes 699
      When the clock runs for 150 seconds
      Then every length of the waves before a large one is 7 ± 0.6

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

  @CLOCK-06 @documented
  Rule: An announcement has no health test
    During the announcement of a large wave there is no health test and no request for the button. When the gate of
    CLOCK-04 passes again, the wave starts and the normal state returns.

    Source: 06-timing-and-completion, "The deadline can move forward", revision a3bd049.
    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:deaf
    Scenario: A kill during the announcement changes nothing, and one in the next wave does
      Given any seed
      And a clock for 10 waves of 1000 health, with a flag every 2
      And 36 seconds into wave 1, the wave's health becomes 0
      And 6 seconds into wave 2, the wave's health becomes 0
      When the clock runs for 60 seconds
      Then wave 1 lasts 40 ± 0.6 seconds
      And wave 2 lasts about 6 seconds

  @CLOCK-07 @documented
  Rule: The clock finishes by advancing past the final wave
    The clock is finished when it advances past the final wave. Starting the final wave does not finish it.

    Source: 06-timing-and-completion, "Completion is an AND over its registered predicates", revision a3bd049.

    @case:past-final
    Scenario: The final wave starts at 52, and is wiped out 6 seconds later
      Given any seed
      And a clock for 2 waves of 1000 health, with a flag every 5
      And 6 seconds into wave 2, the wave's health becomes 0
      When the clock runs for 100 seconds
      Then the events are:
        | event        | time     | wave |
        | wave-started | about 12 | 1    |
        | wave-started | 52 ± 0.9 | 2    |
        | finished     | 58 ± 1.2 | 2    |
      And wave 2 lasts about 6 seconds

    @case:every-count
    Scenario Outline: A clock for <case> waves starts them all, and then finishes
      Given any seed
      And the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      When the clock runs for 500 seconds
      Then the waves started are <waves>
      And the event finished comes 19.7 to 35.3 seconds into wave <case>

      Examples:
        | case | spacing | waves                                             |
        | 5    | 5       | 1, 2, 3, 4, 5                                     |
        | 6    | 6       | 1, 2, 3, 4, 5, 6                                  |
        | 7    | 4       | 1, 2, 3, 4, 5, 6, 7                               |
        | 8    | 4       | 1, 2, 3, 4, 5, 6, 7, 8                            |
        | 9    | 5       | 1, 2, 3, 4, 5, 6, 7, 8, 9                         |
        | 10   | 5       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10                     |
        | 11   | 6       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11                 |
        | 12   | 4       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12             |
        | 13   | 5       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13         |
        | 14   | 5       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14     |
        | 15   | 5       | 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 |

  @CLOCK-08 @inferred
  Rule: A wave draws its fraction, and then its interval
    A wave draws the fraction for its threshold, and then its interval, once its initial health is recorded. Both `q`
    and `I` come from `wave`. `q` is always drawn, an `I` of 35 takes no draw, and the final wave draws an ordinary `I`.

    Rests on: Decompiler listings of another build.

    @case:count
    Scenario: Three waves take five draws, as the second is followed by a large one
      Given every draw is 0
      And a clock for 3 waves of 1000 health, with a flag every 5
      When the clock runs for 200 seconds
      Then the wave stream gave 5 values

    @case:in-battle @assumed
    Scenario: A battle's events count the two draws as they are spent
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type |
        | 3    |      |
      When the battle runs for 13 seconds
      Then the wave stream had given 0 values at the event wave-started
      And the wave stream had given 1 value at the event snapshot

    @case:fraction-first
    Scenario: The lowest draw and then the highest give a threshold of 700 and 25 seconds
      Given the wave draws repeat 0, 2147483647
      And a clock for 10 waves of 1000 health, with a flag every 5
      And 6 seconds into wave 1, the wave's health becomes 701
      When the clock runs for 40 seconds
      Then wave 1 lasts about 25 seconds

    @case:final
    Scenario: The final wave has an ordinary interval, although the next number would be a flag
      Given every draw is 1073741824
      And a clock for 2 waves of 1000 health, with a flag every 3
      When the clock runs for 100 seconds
      Then wave 2 lasts about 22.5 seconds

  @CLOCK-09 @inferred
  Rule: An update tests the health, then the button, then the gate
    In each update of its normal state, the clock tests the health, then the button, and then whether to advance. Those
    are CLOCK-03, NEXT-01 and the gate of CLOCK-04. The gate's four seconds are `F(t − t₀) ≥ 4`. An update that starts
    an announcement does not also end it. A tap on the hidden button is lost.

    Rests on: Decompiler listings of another build.

    Background:
      Given every draw is 1073741824
      And the game runs at 4 updates a second

    @case:one-update @assumed
    Scenario Outline: A wave that is wiped out after <after> seconds
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And <after> seconds into wave 1, the wave's health becomes 0
      When the clock runs for 20 seconds
      Then the events include, in this order:
        | event        | wave | time     |
        | button-shown | 1    | <button> |
        | wave-started | 2    | <next>   |

      Examples:
        | case  | after | button | next |
        | early | 1     | 13     | 16   |
        | late  | 6     | 18     | 18   |

    @case:no-delay
    Scenario: An announcement of no length still takes an update
      Given a clock for 10 waves of 1000 health, with a flag every 2
      And the setting HugeWaveDelay is 0
      When the clock runs for 50 seconds
      Then the event announced comes at 47 seconds
      And the event wave-started comes at 12 and 47.25 seconds

    @case:hidden
    Scenario: A tap before the button is shown is not saved up
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And 5 seconds into wave 1, the player taps the button
      When the clock runs for 40 seconds
      Then wave 1 lasts about 22.5 seconds

  @CLOCK-10 @inferred
  Rule: The countdown shows the button, and tests no health
    The opening countdown takes no draw and has no health test, and the button is requested from its first update. A large
    first wave is announced like any other.

    Rests on: Decompiler listings of another build.

    @case:countdown
    Scenario: Nothing but the button happens before the first wave
      Given every draw is 1073741824
      And a clock for 10 waves of 0 health, with a flag every 5
      When the clock runs for 11 seconds
      Then the events are:
        | event        | time | wave |
        | button-shown | 0    | 0    |
      And the event wave-started never comes
      And the wave stream gave 0 values

    @case:large-first
    Scenario: A level of one wave announces it
      Given every draw is 1073741824
      And a clock for 1 wave of 1000 health, with a flag every 5
      When the clock runs for 20 seconds
      Then the events are:
        | event        | time     | wave |
        | announced    | about 12 | 0    |
        | wave-started | about 17 | 1    |

  @CLOCK-11 @assumed
  Rule: The countdown is no wave
    The opening countdown can be shorter than a wave: the four seconds of CLOCK-04 do not apply to it. Conveyor mode's 5
    seconds win over a changed countdown.

    Rests on: Our choice. The analysis gives only the lengths of the countdown.

    Background:
      Given every draw is 1073741824
      And a clock for 10 waves of 1000 health, with a flag every 5
      And the countdown takes 2 seconds

    @case:short
    Scenario: A countdown of 2 seconds
      When the clock runs for 10 seconds
      Then the event wave-started comes at 2 seconds

    @case:conveyor
    Scenario: The same in conveyor mode
      Given conveyor mode is turned on
      When the clock runs for 10 seconds
      Then the event wave-started comes at 5 seconds

@chapter:19
Feature: The next-wave button
  The button brings the next wave on at once. The player taps it, or the preference `HasSkipNextWave` does. Times are
  written as in the chapter on the wave clock, where "about" allows 0.3 seconds either way.

  Background:
    Given any seed

  @NEXT-01 @documented
  Rule: The button is shown half an interval before the deadline
    The next-wave button appears halfway through a wave's interval, or as soon as the wave is down to its threshold. The
    clock's normal state asks for it to be shown once `t ≥ D − I/2`, which a health trigger (CLOCK-03) makes true early.
    Advancing hides it.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:halfway
    Scenario: Each wave shows it anew, halfway through its interval
      Given a clock for 10 waves of 1000 health, with a flag every 3
      When the clock runs for 60 seconds
      Then the event button-shown comes halfway through wave 1
      And the event button-shown comes about 17.5 seconds into wave 2

    @case:early
    Scenario: A health trigger shows it before the four seconds are up
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And 2 seconds into wave 1, the wave's health becomes 0
      When the clock runs for 20 seconds
      Then the event button-shown comes about 2 seconds into wave 1

    @case:announcement @inferred
    Scenario: It can still be tapped during an announcement (NEXT-11)
      Given a clock for 10 waves of 1000 health, with a flag every 2
      And 37 seconds into wave 1, the player taps the button
      When the clock runs for 60 seconds
      Then wave 1 lasts about 37 seconds

    @case:every-wave
    Scenario Outline: Each of <case> waves shows it as its threshold is reached
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 2 seconds into every wave, the wave's health becomes 699
      When the clock runs for 150 seconds
      Then every time to the button is about 2

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

  @NEXT-02 @documented
  Rule: A tap advances at once
    A tap on the shown button starts the next wave at once. There is no test of the deadline, the health or the four
    seconds, and no announcement.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:at-once
    Scenario: A tap with the wave at full health
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And 14 seconds into wave 1, the player taps the button
      When the clock runs for 30 seconds
      Then wave 1 lasts about 14 seconds

    @case:no-minimum
    Scenario: A tap within the four seconds, before a flag wave
      Given a clock for 10 waves of 1000 health, with a flag every 2
      And 1 second into wave 1, the wave's health becomes 0
      And 2 seconds into wave 1, the player taps the button
      When the clock runs for 30 seconds
      Then wave 1 lasts about 2 seconds
      And the event announced never comes

    @case:finished @inferred
    Scenario: A tap in wave 1 is heard, and one after the end is not
      Given a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And 20 seconds into wave 1, the player taps the button
      And at 110 seconds, the player taps the button
      When the battle runs for 120 seconds
      Then the waves started are 1 and 2
      And the events are:
        | event     | wave |
        | requested | 1    |
        | finished  | 2    |

    @case:every-wave
    Scenario Outline: A tap ends each of <case> waves, and no large wave is announced
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And 19 seconds into every wave, the player taps the button
      When the clock runs for 350 seconds
      Then every length of the other waves is about 19
      And every length of the waves before a large one is about 19
      And the event announced never comes

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

  @NEXT-03 @documented
  Rule: The preference taps as the button appears
    The player can have the button tapped automatically, the moment that it appears. With the preference
    `HasSkipNextWave` on, the button's change from hidden to shown acts as a tap. With it off, the clock runs as usual.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:on
    Scenario: Waves last half their interval
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      When the clock runs for 40 seconds
      Then wave 1 lasts 9.7 to 13.1 seconds
      And wave 2 lasts 9.7 to 13.1 seconds

    @case:turned-off
    Scenario: Turned off in time, it leaves the wave its whole interval
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      And 5 seconds into wave 1, the player turns automatic next-wave off
      When the clock runs for 40 seconds
      Then wave 1 lasts 19.7 to 25.3 seconds

    @case:no-minimum
    Scenario Outline: In each unguarded wave of <case>, the request does not wait out the four seconds
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And automatic next-wave is turned on
      And 1 second into every wave, the wave's health becomes 699
      When the clock runs for 100 seconds
      Then every length of the other waves is 1 ± 0.6

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

    @case:every-wave
    Scenario Outline: Each unguarded wave of <case> lasts half its interval
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And automatic next-wave is turned on
      When the clock runs for 350 seconds
      Then every length of the other waves is 9.7 to 13.1

      Examples:
        | case | spacing |
        | 6    | 6       |
        | 13   | 5       |
        | 15   | 5       |

  @NEXT-04 @documented
  Rule: The automatic request is suppressed before a flag wave
    The automatic request for the next wave is suppressed before the first wave, and before each flag wave. This guard
    holds when the current one-based wave number modulo `s` is `s − 1`. A player's tap is never suppressed.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:guarded
    Scenario: With a flag every 5, the countdown and waves 4 and 9 run their course
      Given a clock for 13 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      When the clock runs for 200 seconds
      Then the events include, in this order:
        | event        | wave | time     |
        | wave-started | 1    | about 12 |
      And wave 3 lasts 9.7 to 13.1 seconds
      And wave 4 lasts 40 ± 0.6 seconds
      And wave 5 lasts 9.7 to 13.1 seconds
      And wave 9 lasts 40 ± 0.6 seconds

    @case:tap
    Scenario: The player may tap at a guarded wave
      Given a clock for 13 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      And 20 seconds into wave 4, the player taps the button
      When the clock runs for 80 seconds
      Then wave 4 lasts about 20 seconds

    @case:in-battle
    Scenario: In a battle, an unguarded wave makes the request and a guarded one waits for the player
      Given a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
        | 3    | mummy |
        | 4    | mummy |
      And the flag spacing is set to 3
      And automatic next-wave is turned on
      And 30 seconds into wave 2, the player taps the button
      When the battle runs for 60 seconds
      Then wave 1 lasts 9.7 to 13.1 seconds
      And wave 2 lasts about 30 seconds
      And the events are:
        | event     | wave | automatic |
        | requested | 1    | yes       |
        | requested | 2    | no        |

    @case:every-count
    Scenario Outline: With <case> waves, each flag wave is still announced
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And automatic next-wave is turned on
      When the clock runs for 350 seconds
      Then the announced waves include <flags>
      And every time to an announcement is about 35

      Examples:
        | case | spacing | flags        |
        | 5    | 5       | 5            |
        | 6    | 6       | 6            |
        | 7    | 4       | 4            |
        | 8    | 4       | 4 and 8      |
        | 9    | 5       | 5            |
        | 10   | 5       | 5 and 10     |
        | 11   | 6       | 6            |
        | 12   | 4       | 4, 8 and 12  |
        | 13   | 5       | 5 and 10     |
        | 14   | 5       | 5 and 10     |
        | 15   | 5       | 5, 10 and 15 |

  @NEXT-05 @documented
  Rule: The guard does not look at the final wave
    The automatic request is not suppressed before a final wave that is no flag wave. The guard of NEXT-04 looks at the
    flag spacing alone. With a spacing of 5 and 13 waves, wave 4 is guarded and wave 12 is not.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:short-group
    Scenario: The final wave of 13 comes unannounced, halfway through wave 12's 35 seconds
      Given a clock for 13 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      When the clock runs for 260 seconds
      Then wave 12 lasts 17.5 ± 0.6 seconds

    @case:every-count
    Scenario Outline: The final wave of <case> ends a short group, and comes unannounced
      Given the game runs at 10 updates a second
      And a clock for <case> waves of 1000 health, with a flag every <spacing>
      And automatic next-wave is turned on
      When the clock runs for 350 seconds
      Then wave <before> lasts 17.5 ± 0.6 seconds
      And no announced wave is <case>

      Examples:
        | case | spacing | before |
        | 7    | 4       | 6      |
        | 9    | 5       | 8      |
        | 11   | 6       | 10     |
        | 13   | 5       | 12     |
        | 14   | 5       | 13     |

  @NEXT-06 @documented
  Rule: Turning the preference on is no tap
    Turning automatic next-wave on while the button is already shown triggers nothing.

    Source: 06-timing-and-completion, "Automatic next-wave uses a direct request", revision a3bd049.

    @case:when
    Scenario Outline: It is turned on <what> the button is shown
      Given a clock for 10 waves of 1000 health, with a flag every 5
      And <after> seconds into wave 1, the player turns automatic next-wave on
      When the clock runs for 60 seconds
      Then wave 1 lasts <length> seconds
      And wave 2 lasts 9.7 to 13.1 seconds

      Examples:
        | case   | what   | after | length       |
        | before | before | 9     | 9.7 to 13.1  |
        | after  | after  | 14    | 19.7 to 25.3 |

  @NEXT-07 @inferred
  Rule: A tap during an announcement leaves it in force
    A tap during the announcement of a large wave starts that wave, but leaves the announcement state in force. The wave
    then runs to its full deadline, with no health test and no button.

    Rests on: The later revision of the analysis.
    Source: 06-timing-and-completion, "A tap during the warning leaves a different state behind", revision 41c7a4d.

    @case:stuck
    Scenario: A tap at 31 and an interval of 22.5 put the following wave at 53.5, whatever happens to the health
      Given every draw is 1073741824
      And a clock for 10 waves of 1000 health, with a flag every 2
      And 18 seconds into wave 1, the wave's health becomes 0
      And 19 seconds into wave 1, the player taps the button
      And 1 second into wave 2, the wave's health becomes 0
      When the clock runs for 60 seconds
      Then the event wave-started comes at about 12, 31 and 53.5 seconds
      And the event button-shown never comes in wave 2

    @case:any-interval
    Scenario: Whatever its interval, the tapped wave outlasts its zombies
      Given a clock for 10 waves of 1000 health, with a flag every 2
      And 18 seconds into wave 1, the wave's health becomes 0
      And 19 seconds into wave 1, the player taps the button
      And 1 second into wave 2, the wave's health becomes 0
      When the clock runs for 60 seconds
      Then wave 1 lasts about 19 seconds
      And wave 2 lasts 19.7 to 25.3 seconds
      And the event button-shown never comes in wave 2

  @NEXT-08 @inferred
  Rule: After such a tap, the final wave takes one more update to finish
    If a tap started the final wave during its announcement, the clock is finished one update after that wave's
    deadline.

    Rests on: The later revision of the analysis.
    Source: 06-timing-and-completion, "A tap during the warning leaves a different state behind", revision 41c7a4d.

    @case:in-battle
    Scenario: A tap during the final announcement
      Given every draw is 0
      And a battle in egypt with the waves:
        | wave | type  |
        | 1    | mummy |
        | 2    | mummy |
      And the game runs at 2 updates a second
      And 37 seconds into wave 1, the player taps the button
      And 1 second into wave 2, every zombie is killed
      When the battle runs
      Then the time from the last deadline to the finish is 0.5
      And the level is won

    @case:clock
    Scenario: A final wave that starts at 49 has its deadline at 71.5, and the clock finishes at 72
      Given every draw is 1073741824
      And a clock for 2 waves of 1000 health, with a flag every 5
      And the game runs at 2 updates a second
      And 37 seconds into wave 1, the player taps the button
      When the clock runs for 100 seconds
      Then the event finished comes at 72 seconds

  @NEXT-09 @assumed
  Rule: An automatic request takes no time
    An automatic request takes effect within the update that shows the button. The extra update of NEXT-08 does nothing but
    finish.

    Rests on: Our choice. The analysis does not say in which update either takes effect.

    @case:same-update
    Scenario: The button and the next wave share an update
      Given every draw is 1073741824
      And a clock for 10 waves of 1000 health, with a flag every 5
      And the game runs at 4 updates a second
      And automatic next-wave is turned on
      When the clock runs for 30 seconds
      Then the event button-shown comes at 0 and 23.25 seconds
      And the event wave-started comes at 12 and 23.25 seconds

  @NEXT-10 @inferred
  Rule: The final wave has a button too
    The final wave shows the button too, and a request there finishes the clock. A tap does nothing once the clock is
    finished. After a tap during an announcement (NEXT-07), a large wave that follows gets no announcement of its own.

    Rests on: Decompiler listings of another build, and the later revision of the analysis.
    Source: 06-timing-and-completion, "A tap during the warning leaves a different state behind", revision 41c7a4d.

    @case:final-tap
    Scenario: A tap in the final wave finishes the clock
      Given a clock for 2 waves of 1000 health, with a flag every 5
      And 15 seconds into wave 2, the player taps the button
      When the clock runs for 100 seconds
      Then the event finished comes at about 67 seconds

    @case:final-automatic
    Scenario: So does an automatic request, once
      Given a clock for 2 waves of 1000 health, with a flag every 5
      And automatic next-wave is turned on
      And 6 seconds into wave 2, the wave's health becomes 0
      When the clock runs for 100 seconds
      Then the event finished comes at about 35.5 seconds

    @case:unannounced
    Scenario: The final wave follows a tapped flag wave after 35 seconds, not 40
      Given a clock for 3 waves of 1000 health, with a flag every 2
      And 37 seconds into wave 1, the player taps the button
      When the clock runs for 100 seconds
      Then the event announced comes at about 47 seconds
      And wave 2 lasts about 35 seconds

  @NEXT-11 @inferred
  Rule: An announcement leaves the button shown
    Starting the announcement of a large wave does not hide the button, so the player can still tap it.

    Rests on: The later revision of the analysis.
    Source: 06-timing-and-completion, "A tap during the warning leaves a different state behind", revision 41c7a4d.

    @case:tapped
    Scenario: A tap two seconds into an announcement starts the large wave
      Given a clock for 10 waves of 1000 health, with a flag every 2
      And 10 seconds into wave 1, the wave's health becomes 0
      And 12 seconds into wave 1, the player taps the button
      When the clock runs for 30 seconds
      Then the event announced comes about 10 seconds into wave 1
      And wave 1 lasts about 12 seconds

@chapter:6
Feature: Interpolation
  The designers' parameters grow with the displayed level. Each has level bounds, a low-level range and a high-level
  range. The later chapters write one as "1..2 → 5..7 over levels 1..50", where a single number is a range of one value.
  A parameter is interpolated anew each time that it is needed.

  @INTERP-01 @documented
  Rule: Draw both endpoints, then interpolate between them
    A parameter that grows with the level is found by drawing a value for each end of its level bounds, and taking the
    level's point on the line between them. Draw `a` from the low-level range and `b` from the high-level range, both
    inclusive and both from `global`. The value is `trunc(fma(α, b − a, a))`, where `α = F((L − L₀) / (L₁ − L₀))`,
    clamped to 0..1.

    Source: 03-world-modifiers, "Draw endpoints, then interpolate", revision a3bd049.
    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:fixed
    Scenario Outline: <low> → <high> over levels <levels> is <value> at level <level>
      Given any seed
      When <low> → <high> over levels <levels> is interpolated at level <level>
      Then the interpolated value is <value>

      Examples: Growth, truncated
        | case       | low | high | levels | level | value |
        | first      | 2   | 5    | 1..15  | 1     | 2     |
        | short      | 2   | 5    | 1..15  | 5     | 2     |
        | step       | 2   | 5    | 1..15  | 6     | 3     |
        | nearly     | 2   | 5    | 1..15  | 14    | 4     |
        | last       | 2   | 5    | 1..15  | 15    | 5     |
        | falling    | 8   | 5    | 1..30  | 2     | 7     |
        | below-zero | 0   | -5   | 1..3   | 2     | -2    |

      Examples: Outside the bounds
        | case   | low | high | levels | level | value |
        | before | 20  | 50   | 11..21 | 1     | 20    |
        | after  | 20  | 50   | 11..21 | 149   | 50    |

      Examples: Doubles get all three wrong, and two roundings the first
        | case       | low | high | levels | level | value |
        | fused      | 8   | 1    | 1..15  | 9     | 3     |
        | float-down | 0   | 29   | 1..30  | 16    | 14    |
        | float-up   | 0   | 49   | 1..50  | 2     | 1     |

    @case:inclusive
    Scenario Outline: At level <case> the value is a draw from one range, both ends included
      Given a try for each of the steady global draws 0, 1, 2, 3, 4 and 5
      When 1..2 → 5..7 over levels 1..50 is interpolated at level <case>
      Then over all tries, the interpolated values are <values>, in any order

      Examples:
        | case | values           |
        | 1    | 1, 1, 1, 2, 2, 2 |
        | 50   | 5, 5, 6, 6, 7, 7 |

  @INTERP-02 @documented
  Rule: Both endpoints are always drawn
    An interpolation always takes two raw values. It does so also for a range of one value, and also at or beyond its
    level bounds, where `α` is 0 or 1.

    Source: 03-world-modifiers, "Draw endpoints, then interpolate", revision a3bd049.

    @case:two-draws
    Scenario Outline: <low> → <high> takes two values at level <level>
      Given every global draw is 0
      When <low> → <high> over levels 1..50 is interpolated at level <level>
      Then the global stream gave 2 values

      Examples:
        | case       | low  | high | level |
        | ranges     | 1..2 | 5..7 | 25    |
        | fixed-low  | 1    | 5..7 | 25    |
        | fixed-both | 4    | 4    | 25    |
        | first      | 1..2 | 5..7 | 1     |
        | last       | 1..2 | 5..7 | 50    |
        | past       | 1..2 | 5..7 | 149   |

    @case:whole-level
    Scenario: A level too short for a portal spends two values on each interpolation
      The first event's wave index is 4 → 2..3. The subset's size, 1 → 4, may follow it.
      Given the setting MinWaveCount is 4
      And every draw is 0
      When modern level 1 is generated
      Then the global stream gave 2 or 4 values

  @INTERP-03 @documented
  Rule: The results are not evenly spread
    The endpoints are drawn first and interpolated afterwards, which favours the middle values. One draw between
    interpolated limits would spread them evenly. For 1..2 → 5..7 over levels 1..50, the six pairs of endpoints at
    level 25 give 2 once, 3 four times and 4 once.

    Source: 03-world-modifiers, "Draw endpoints, then interpolate", revision a3bd049.

    @case:six-pairs
    Scenario: The steady draws 0 to 5 give each of the six pairs once
      Given a try for each of the steady global draws 0, 1, 2, 3, 4 and 5
      When 1..2 → 5..7 over levels 1..50 is interpolated at level 25
      Then over all tries, the interpolated values are 2, 3, 3, 3, 3 and 4, in any order

  @INTERP-04 @inferred
  Rule: The low-level endpoint is drawn first
    Of an interpolation's two raw values, the first goes to the low-level range, and the second to the high-level range.

    Rests on: The site's reference model.

    @case:order
    Scenario Outline: At level <case> the value comes from the <which> draw
      Given the global draws are 3 and 7
      When 10..19 → 50..59 over levels 1..50 is interpolated at level <case>
      Then the interpolated value is <value>

      Examples:
        | case | which  | value |
        | 1    | first  | 13    |
        | 50   | second | 57    |

  @INTERP-05 @inferred
  Rule: A designer draws its first wave, its subset, and a gap after every event
    Jam, Dinosaur and Modern each start by interpolating the first event's wave index, and then the size of their
    subset. They then choose the subset, which keeps the order in which it was chosen. All of that happens even if no
    event fits into the level. Every event, the last included, ends by interpolating its gap.

    Rests on: The site's reference model for Jam, and decompiler listings of another build for Dinosaur and Modern.

    @case:order
    Scenario: The first index, 3 + 1, the size, two picks, and an event of the first pick
      Given the global draws are 1, 0, 0, 0, 3, 1, 0, 0, 0, 0, 0 and 0
      When the dinosaurs of level 1 are planned over 6 waves
      Then the subset entries are tyranno and stego
      And the event waves are 5

    @case:last-gap
    Scenario Outline: <waves> waves take <count> values
      Given the global draws repeat 0, 0, 0, 0, 0, 1
      When the dinosaurs of level 1 are planned over <waves> waves
      Then the event waves are <events>
      And the global stream gave <count> values

      Examples:
        | case      | waves | events | count |
        | no-event  | 3     | none   | 6     |
        | one-event | 4     | 4      | 12    |
